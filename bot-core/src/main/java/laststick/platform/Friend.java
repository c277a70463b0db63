package laststick.platform;

/** Whom a command names, by a mention, a reply or a menu. */
public sealed interface Friend {
    record Known(Person person) implements Friend {}

    /** A username without the {@code @}. The platform does not say whose it is until they press a button. */
    record ByUsername(String username) implements Friend {}

    /** Accounts that cannot accept a challenge. */
    enum Robot implements Friend {
        THIS_BOT,
        ANOTHER_BOT
    }
}
