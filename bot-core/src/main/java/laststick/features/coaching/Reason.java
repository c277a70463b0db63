package laststick.features.coaching;

import laststick.rules.nim.Position;
import laststick.rules.nim.Rows;
import laststick.rules.nim.Rules;

/** Why a position is won or lost for the player to move. The tests hold each reason against the solver. */
public enum Reason {
    LAST_WON("why.last.wins", false),
    LAST_LOST("why.last.loses", true),
    OWN_TOKEN("why.token.own", true),
    RIVALS_TOKEN("why.token.rival", false),
    CLEARS("why.clears", true),
    ODD_ONES("why.ones.odd", false),
    EVEN_ONES("why.ones.even", true),
    PAIRED("why.paired", false),
    UNPAIRED("why.unpaired", true);

    private final String key;
    private final boolean moverWins;

    Reason(String key, boolean moverWins) {
        this.key = key;
        this.moverWins = moverWins;
    }

    public static Reason of(Position position, Rules rules) {
        Rows rows = position.rows();
        if (position.isOver()) {
            return rules.lastWins() ? LAST_WON : LAST_LOST;
        }
        if (position.moverHasToken() && !position.rivalHasToken()) {
            return OWN_TOKEN;
        }
        if (position.rivalHasToken() && !position.moverHasToken()) {
            return rules.lastWins() && rules.mostFrom(rows.at(rows.longest())) == rows.total() ? CLEARS : RIVALS_TOKEN;
        }
        BinaryRows parts = new BinaryRows(rows, rules);
        if (!rules.lastWins() && parts.areAllOnes()) {
            return parts.unpaired().isEmpty() ? EVEN_ONES : ODD_ONES;
        }
        return parts.unpaired().isEmpty() ? PAIRED : UNPAIRED;
    }

    String key() {
        return key;
    }

    boolean moverWins() {
        return moverWins;
    }

    /** Whether the 4s, 2s and 1s decide. Where they do not, showing them would mislead. */
    public boolean restsOnParts() {
        return this == ODD_ONES || this == EVEN_ONES || this == PAIRED || this == UNPAIRED;
    }
}
