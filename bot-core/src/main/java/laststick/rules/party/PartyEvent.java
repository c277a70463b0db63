package laststick.rules.party;

import laststick.base.Coded;
import laststick.rules.nim.Move;
import org.jspecify.annotations.Nullable;

/** Something that a party's card tells of one seat. */
public record PartyEvent(int seat, Kind kind, Move.@Nullable Take take) {
    public enum Kind implements Coded {
        TOOK,
        /** The fuse took for them. */
        BURNT,
        /** They took the last stick. */
        LAST,
        /** Their fuse burnt out twice running. */
        STALLED,
        LEFT
    }

    /** Reads what {@link #write} writes. */
    public static PartyEvent parse(String text) {
        String[] fields = text.split(":", -1);
        return new PartyEvent(Integer.parseInt(fields[0]), Coded.stored(Kind.values(), fields[1]), (Move.Take)
                Move.parse(fields[2]).orElse(null));
    }

    public String write() {
        return seat + ":" + kind.code() + ":" + (take == null ? "" : take.code());
    }

    boolean isExit() {
        return kind != Kind.TOOK && kind != Kind.BURNT;
    }
}
