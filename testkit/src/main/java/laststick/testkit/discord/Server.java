package laststick.testkit.discord;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A guild. Its admin holds Manage Server. */
final class Server {
    final String id;
    final @Nullable Account admin;
    /** Whether it lets user-installed apps answer in public. */
    final boolean externalApps;

    final List<Channel> channels = new ArrayList<>(1);
    final Map<String, Role> roles = new LinkedHashMap<>();
    final Map<String, ObjectNode> events = new LinkedHashMap<>();
    /** Everyone is a member but these. */
    final Set<Account> departed = new HashSet<>();
    /** The one that Discord makes for the bot. */
    final Role botRole;

    String ownerId = "1";
    boolean hasBot;
    boolean kickedBot;

    Server(String id, Role botRole, @Nullable Account admin, boolean hasBot, boolean externalApps) {
        this.id = id;
        this.botRole = botRole;
        roles.put(botRole.id, botRole);
        this.admin = admin;
        this.hasBot = hasBot;
        this.externalApps = externalApps;
    }

    int shard(int shardCount) {
        return (int) ((Long.parseLong(id) >> 22) % shardCount);
    }

    List<String> rolesOf(Account member) {
        return roles.values().stream()
                .filter(role -> role.holders.contains(member))
                .map(role -> role.id)
                .toList();
    }
}
