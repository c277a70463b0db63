package laststick.testkit.discord;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashSet;
import java.util.Set;

/** A role in a server, and who holds it. */
final class Role {
    final String id;
    final String name;
    final int position;
    final boolean managed;
    final Set<Account> holders = new HashSet<>();

    long permissions;

    Role(String id, String name, int position, boolean managed) {
        this.id = id;
        this.name = name;
        this.position = position;
        this.managed = managed;
    }

    ObjectNode json() {
        ObjectNode json = Json.of("id", id, "name", name, "position", position, "flags", 0, "color", 0);
        Json.with(json, "colors", Json.of("primary_color", 0), "hoist", false, "managed", managed);
        return json.put("permissions", Long.toString(permissions));
    }
}
