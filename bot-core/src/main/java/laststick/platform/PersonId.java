package laststick.platform;

/** Who someone is: a platform's name, and that platform's id for them. */
public record PersonId(String platform, String id) {
    /** The platform of those who are known only to the web table. */
    public static final String TABLE = "table";

    /** Begins the id of everyone who came to the table by an invitation's link, with no account. */
    public static final String VISITOR = "visitor-";

    public boolean hasChat() {
        return !platform.equals(TABLE);
    }

    public boolean isVisitor() {
        return !hasChat() && id.startsWith(VISITOR);
    }
}
