package laststick;

/**
 * Whom the operator lets play.
 *
 * @param strangers whether {@code /find} pairs people who do not know each other
 * @param visitors whether an invitation's link seats someone with no account
 */
public record Access(boolean strangers, boolean visitors) {
    public static final Access OPEN = new Access(true, true);
}
