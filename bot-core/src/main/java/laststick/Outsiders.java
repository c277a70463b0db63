package laststick;

/**
 * Whether the operator lets people play with those from outside their chats.
 *
 * @param strangers whether {@code /find} pairs people who do not know each other
 * @param visitors whether an invitation's link seats someone with no account
 * @param approvedOnly whether only groups that an owner has approved, and the people seen in them, can play
 */
public record Outsiders(boolean strangers, boolean visitors, boolean approvedOnly) {
    public static final Outsiders ADMITTED = new Outsiders(true, true, /* approvedOnly= */ false);

    /** Someone with no account has been seen in no group. */
    public boolean seatsVisitors() {
        return visitors && !approvedOnly;
    }
}
