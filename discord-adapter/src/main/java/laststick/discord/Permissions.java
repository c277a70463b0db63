package laststick.discord;

import java.util.ArrayList;
import java.util.List;
import net.dv8tion.jda.api.Permission;

/** What a bot or a person may do in one channel. */
record Permissions(long bits) {
    static final String VIEW_CHANNEL = "View Channel";
    static final String SEND_MESSAGES = "Send Messages";
    static final String SEND_IN_THREADS = "Send Messages in Threads";

    private static final long NEEDED =
            Permission.getRaw(Permission.VIEW_CHANNEL, Permission.MESSAGE_SEND, Permission.MESSAGE_SEND_IN_THREADS);

    static String addToServerLink(String applicationId) {
        return "https://discord.com/oauth2/authorize?client_id=" + applicationId
                + "&scope=bot+applications.commands&permissions=" + NEEDED;
    }

    boolean allow(Permission permission) {
        return (bits & (permission.getRawValue() | Permission.ADMINISTRATOR.getRawValue())) != 0;
    }

    /** Those of the bot's needs that are not met, as Discord's settings name them. */
    List<String> missing(boolean inThread) {
        List<String> missing = new ArrayList<>();
        if (!allow(Permission.VIEW_CHANNEL)) {
            missing.add(VIEW_CHANNEL);
        }
        if (!allow(inThread ? Permission.MESSAGE_SEND_IN_THREADS : Permission.MESSAGE_SEND)) {
            missing.add(inThread ? SEND_IN_THREADS : SEND_MESSAGES);
        }
        return missing;
    }
}
