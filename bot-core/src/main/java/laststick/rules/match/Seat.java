package laststick.rules.match;

import laststick.base.Coded;

/** The two sides. Red is whoever opened the match, and the bot is always Blue. */
public enum Seat implements Coded {
    RED,
    BLUE;

    public static Seat of(String code) {
        return Coded.stored(values(), code);
    }

    /** Its place among a scene's seats. */
    public int index() {
        return this == RED ? 0 : 1;
    }

    public static Seat at(int index) {
        return index == 0 ? RED : BLUE;
    }

    public Seat rival() {
        return this == RED ? BLUE : RED;
    }
}
