package laststick;

/**
 * Whether the operator lets people play with those from outside their chats.
 *
 * @param strangers whether {@code /find} pairs people who do not know each other
 * @param visitors whether an invitation's link seats someone with no account
 */
public record Outsiders(boolean strangers, boolean visitors) {
    public static final Outsiders ADMITTED = new Outsiders(true, true);
}
