package laststick.discord;

import java.util.ArrayList;
import java.util.List;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.entities.Member;
import net.dv8tion.jda.api.entities.channel.ChannelType;
import net.dv8tion.jda.api.entities.channel.middleman.GuildChannel;

/** What a bot or a person may do in one channel. */
record ChannelPermissions(long bits) {
    static final String SEND_IN_THREADS = "Send Messages in Threads";
    static final String MANAGE_THREADS = "Manage Threads";
    /** A thread that the bot cannot enter is in a hidden channel, or is private. Discord's error does not say which. */
    static final String TO_ENTER_THREAD = "View Channel, " + MANAGE_THREADS;

    private static final long NEEDED =
            Permission.getRaw(Permission.VIEW_CHANNEL, Permission.MESSAGE_SEND, Permission.MESSAGE_SEND_IN_THREADS);

    /** The bot's, by JDA's cache. Its effective permissions are all or none, and would not tell Connect from View Channel. */
    static ChannelPermissions of(GuildChannel channel) {
        Member bot = channel.getGuild().getSelfMember();
        return new ChannelPermissions(Permission.getRaw(bot.getPermissionsExplicit(channel.getPermissionContainer())));
    }

    static String addToServerLink(String applicationId) {
        return "https://discord.com/oauth2/authorize?client_id=" + applicationId
                + "&scope=bot+applications.commands&permissions=" + NEEDED;
    }

    boolean allow(Permission permission) {
        return (bits & (permission.getRawValue() | Permission.ADMINISTRATOR.getRawValue())) != 0;
    }

    boolean allowPosts(ChannelType type) {
        return allow(type.isThread() ? Permission.MESSAGE_SEND_IN_THREADS : Permission.MESSAGE_SEND);
    }

    /** What is lacking for a post, or else for an edit, as Discord's settings name it. */
    List<String> missing(ChannelType type, boolean posting) {
        List<String> missing = new ArrayList<>();
        if (!allow(Permission.VIEW_CHANNEL)) {
            missing.add("View Channel");
        }
        if (type.isAudio() && !allow(Permission.VOICE_CONNECT)) {
            missing.add("Connect");
        }
        if (posting && !allowPosts(type)) {
            missing.add(type.isThread() ? SEND_IN_THREADS : "Send Messages");
        }
        return missing;
    }
}
