package laststick.testkit.discord;

/** The permissions that a channel can deny the bot, or a role can grant. */
public enum Permission {
    VIEW_CHANNEL(10),
    SEND_MESSAGES(11),
    SEND_MESSAGES_IN_THREADS(38),
    CONNECT(20),
    MANAGE_ROLES(28),
    CREATE_EVENTS(44);

    static final long MANAGE_SERVER = 1L << 5;
    static final long USE_EXTERNAL_APPS = 1L << 50;
    static final long EVERYONE = VIEW_CHANNEL.bit | SEND_MESSAGES.bit | SEND_MESSAGES_IN_THREADS.bit | CONNECT.bit;

    final long bit;

    Permission(int position) {
        this.bit = 1L << position;
    }

    boolean isIn(long bits) {
        return (bits & bit) != 0;
    }
}
