package laststick.features.play;

import java.util.Locale;
import java.util.Optional;
import laststick.base.Coded;

/** What a match's buttons ask for, apart from moves, which go by their own code. The codes are on posted buttons. */
enum MatchAction implements Coded {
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
    NEXT_LEVEL("next"),
    EASIER("easier"),
    DUEL("duel"),
    DECIDER("decider");

    static final String FEATURE = "m";

    /** Goes before a turn's action while the card shows the bot thinking. The stored match is past that by then. */
    static final String BOTS_TURN = "wait ";

    private final String code;
    private final String labelKey = "button." + name().toLowerCase(Locale.ROOT);

    MatchAction(String code) {
        this.code = code;
    }

    static Optional<MatchAction> of(String code) {
        return Coded.find(values(), code);
    }

    @Override
    public String code() {
        return code;
    }

    String labelKey() {
        return labelKey;
    }

    boolean needsTheTurn() {
        return switch (this) {
            case TAKE, PUT_BACK, HINT, UNDO, I_START, RIVAL_STARTS -> true;
            case READY, RESIGN, CLAIM, HELP, REMATCH, NEXT_LEVEL, EASIER, DUEL, DECIDER -> false;
        };
    }

    boolean followsTheEnd() {
        return this == REMATCH || this == NEXT_LEVEL || this == EASIER || this == DUEL || this == DECIDER;
    }
}
