package laststick.rules.match;

import laststick.base.Coded;

/** The two sides. Red is whoever opened the match, and the bot is always Blue. */
public enum Seat implements Coded {
    RED("red"),
    BLUE("blue");

    private final String code;

    Seat(String code) {
        this.code = code;
    }

    public static Seat of(String code) {
        return Coded.stored(values(), code);
    }

    @Override
    public String code() {
        return code;
    }

    public Seat rival() {
        return this == RED ? BLUE : RED;
    }
}
