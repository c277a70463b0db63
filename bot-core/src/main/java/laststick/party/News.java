package laststick.party;

import laststick.codes.Coded;
import laststick.nim.Move;
import org.jspecify.annotations.Nullable;

/** Something that a party's card tells of one seat. */
record News(int seat, Kind kind, Move.@Nullable Take take) {
    enum Kind implements Coded {
        TOOK("took"),
        /** The fuse took for them. */
        BURNT("burnt"),
        /** They took the last stick. */
        LAST("last"),
        /** Their fuse burnt out twice running. */
        STALLED("stalled"),
        LEFT("left");

        private final String code;

        Kind(String code) {
            this.code = code;
        }

        @Override
        public String code() {
            return code;
        }
    }

    /** Reads what {@link #write} writes. */
    static News parse(String text) {
        String[] fields = text.split(":", -1);
        return new News(Integer.parseInt(fields[0]), Coded.stored(Kind.values(), fields[1]), (Move.Take)
                Move.parse(fields[2]).orElse(null));
    }

    String write() {
        return seat + ":" + kind.code + ":" + (take == null ? "" : take.code());
    }

    boolean isExit() {
        return kind != Kind.TOOK && kind != Kind.BURNT;
    }
}
