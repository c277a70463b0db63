package laststick.discord;

import java.util.List;
import java.util.Map;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;

/**
 * Fills in the channels that the bot may not view, before JDA reads them. They arrive with few fields, and for one that
 * is missing JDA 6.5 drops the whole server.
 */
final class HiddenChannels {
    private static final Map<String, Object> STAND_INS =
            Map.of("name", "hidden", "position", 0, "bitrate", 0, "user_limit", 0);

    private HiddenChannels() {}

    /** Call it on the shard's reading thread, before the first server arrives. */
    static void install(JDA shard) {
        for (String event : List.of("GUILD_CREATE", "CHANNEL_CREATE", "CHANNEL_UPDATE")) {
            JdaInternals.amendPayloads(shard, event, HiddenChannels::fillAll);
        }
    }

    private static void fillAll(DataObject content) {
        if (!content.isNull("channels")) {
            content.getArray("channels").stream(DataArray::getObject)
                    .forEach(channel -> fill(channel, content.getString("id")));
        } else if (!content.isNull("guild_id")) {
            fill(content, content.getString("guild_id"));
        }
    }

    private static void fill(DataObject channel, String server) {
        STAND_INS.forEach(channel.toMap()::putIfAbsent);
        if (channel.isNull("permission_overwrites")) {
            // The role @everyone has its server's id.
            DataObject denial =
                    DataObject.empty().put("id", server).put("type", 0).put("allow", 0);
            channel.put(
                    "permission_overwrites",
                    DataArray.empty().add(denial.put("deny", Permission.VIEW_CHANNEL.getRawValue())));
        }
    }
}
