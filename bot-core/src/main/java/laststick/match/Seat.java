package laststick.match;

/** The two sides. Red is whoever opened the match, and the bot is always Blue. */
public enum Seat {
    RED("red"),
    BLUE("blue");

    private final String code;

    Seat(String code) {
        this.code = code;
    }

    public static Seat of(String code) {
        return Codes.find(values(), Seat::code, code);
    }

    public String code() {
        return code;
    }

    public Seat rival() {
        return this == RED ? BLUE : RED;
    }
}
