package laststick.features.play;

import java.util.Locale;
import java.util.Optional;
import laststick.base.Coded;
import laststick.platform.Scene.Role;

/** What a match's buttons ask for, apart from moves, which go by their own code. The codes are on posted buttons. */
enum MatchAction implements Coded {
    TAKE("take", Role.TAKE),
    PUT_BACK("back", Role.PUT_BACK),
    HINT("hint", Role.HINT),
    UNDO("undo", Role.UNDO),
    I_START("first", Role.I_START),
    RIVAL_STARTS("second", Role.RIVAL_STARTS),
    READY("ready", Role.READY),
    RESIGN("resign", Role.RESIGN),
    CLAIM("claim", Role.CLAIM),
    HELP("help", Role.HELP),
    REMATCH("rematch", Role.REMATCH),
    NEXT_LEVEL("next", Role.NEXT_LEVEL),
    EASIER("easier", Role.OTHER),
    DUEL("duel", Role.OTHER);

    static final String FEATURE = "m";

    /** Goes before a turn's action while the card shows the bot thinking. The stored match is past that by then. */
    static final String BOTS_TURN = "wait ";

    private final String code;
    private final Role role;
    private final String labelKey = "button." + name().toLowerCase(Locale.ROOT);

    MatchAction(String code, Role role) {
        this.code = code;
        this.role = role;
    }

    static Optional<MatchAction> of(String code) {
        return Coded.find(values(), code);
    }

    @Override
    public String code() {
        return code;
    }

    Role role() {
        return role;
    }

    String labelKey() {
        return labelKey;
    }

    boolean needsTheTurn() {
        return switch (this) {
            case TAKE, PUT_BACK, HINT, UNDO, I_START, RIVAL_STARTS -> true;
            case READY, RESIGN, CLAIM, HELP, REMATCH, NEXT_LEVEL, EASIER, DUEL -> false;
        };
    }

    boolean followsTheEnd() {
        return this == REMATCH || this == NEXT_LEVEL || this == EASIER || this == DUEL;
    }
}
