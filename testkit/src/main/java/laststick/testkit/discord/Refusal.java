package laststick.testkit.discord;

/** An error that Discord answers with. Unless the bot could not have foreseen it, it is also a violation. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    final int status;
    final int code;
    final boolean excused;

    private Refusal(int status, int code, String why, boolean excused) {
        super(why, null, false, false);
        this.status = status;
        this.code = code;
        this.excused = excused;
    }

    static Refusal of(int status, int code, String why) {
        return new Refusal(status, code, why, false);
    }

    Refusal excusedIf(boolean unforeseeable) {
        return new Refusal(status, code, String.valueOf(getMessage()), unforeseeable);
    }

    /** Refuses a body that breaks a rule. */
    static void require(boolean kept, String rule) {
        if (!kept) {
            throw of(400, 50035, rule);
        }
    }

    static void requireLength(String text, int longest, String what) {
        int length = text.codePointCount(0, text.length());
        if (text.isBlank() || length > longest) {
            throw of(400, 50035, what + " has " + length + " characters, and must have 1 to " + longest);
        }
    }
}
