package laststick.play;

import java.util.Optional;
import laststick.codes.Coded;

/** What a match's buttons ask for, apart from moves, which go by their own code. The codes are on posted buttons. */
enum Action implements Coded {
    TAKE("take"),
    PUT_BACK("back"),
    HINT("hint"),
    UNDO("undo"),
    I_START("first"),
    RIVAL_STARTS("second"),
    READY("ready"),
    RESIGN("resign"),
    CLAIM("claim"),
    HELP("help"),
    REMATCH("rematch"),
    NEXT_LEVEL("next");

    static final String FEATURE = "m";

    private final String code;

    Action(String code) {
        this.code = code;
    }

    static Optional<Action> of(String code) {
        return Coded.find(values(), code);
    }

    @Override
    public String code() {
        return code;
    }

    boolean needsTheTurn() {
        return switch (this) {
            case TAKE, PUT_BACK, HINT, UNDO, I_START, RIVAL_STARTS -> true;
            case READY, RESIGN, CLAIM, HELP, REMATCH, NEXT_LEVEL -> false;
        };
    }

    boolean followsTheEnd() {
        return this == REMATCH || this == NEXT_LEVEL;
    }
}
