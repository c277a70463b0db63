package laststick.testkit.discord;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A guild. Its admin holds Manage Server. */
final class Server {
    final String id;
    final @Nullable Account admin;
    /** Whether it lets user-installed apps answer in public. */
    final boolean externalApps;

    final List<Channel> channels = new ArrayList<>(1);
    boolean hasBot;
    boolean kickedBot;

    Server(String id, @Nullable Account admin, boolean hasBot, boolean externalApps) {
        this.id = id;
        this.admin = admin;
        this.hasBot = hasBot;
        this.externalApps = externalApps;
    }

    int shard(int shardCount) {
        return (int) ((Long.parseLong(id) >> 22) % shardCount);
    }
}
