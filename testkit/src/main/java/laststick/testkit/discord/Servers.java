package laststick.testkit.discord;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import laststick.testkit.FakeButton;
import laststick.testkit.FakeChat;
import laststick.testkit.FakeMessage;
import laststick.testkit.FakeUser;

/** What admins do with a server's roles and events, and see of them. A server is named by one of its channels. */
public final class Servers {
    /** Where the bot's own role stands. */
    public static final int BOT_POSITION = 10;

    private final World world;
    private final Gateway gateway;
    private final Interactions interactions;

    Servers(World world, Gateway gateway, Interactions interactions) {
        this.world = world;
        this.gateway = gateway;
        this.interactions = interactions;
    }

    /** Makes a role that grants nothing, and returns its id. */
    public String addRole(FakeChat chat, String name, int position) {
        synchronized (world) {
            Role role = new Role(world.nextId(), name, position, false);
            of(chat).roles.put(role.id, role);
            announce("GUILD_ROLE_CREATE", of(chat), role);
            return role.id;
        }
    }

    public String botRole(FakeChat chat) {
        return of(chat).botRole.id;
    }

    /** Replaces all that the role grants in the whole server. */
    public void grant(FakeChat chat, String roleId, Permission... permissions) {
        synchronized (world) {
            Role role = role(chat, roleId);
            role.permissions =
                    Stream.of(permissions).mapToLong(each -> each.bit).sum();
            announce("GUILD_ROLE_UPDATE", of(chat), role);
        }
    }

    /** Allows the role something in this channel alone. */
    public void allowIn(FakeChat chat, String roleId, Permission permission) {
        synchronized (world) {
            ((Channel) chat).allowed.put(roleId, permission.bit);
            gateway.dispatch(of(chat), "CHANNEL_UPDATE", Payloads.announced((Channel) chat, world.bot));
        }
    }

    public void assign(FakeChat chat, String roleId, FakeUser member) {
        synchronized (world) {
            role(chat, roleId).holders.add((Account) member);
        }
    }

    public Set<FakeUser> holders(FakeChat chat, String roleId) {
        synchronized (world) {
            return Set.copyOf(role(chat, roleId).holders);
        }
    }

    public void makeOwner(FakeChat chat, FakeUser owner) {
        synchronized (world) {
            of(chat).ownerId = owner.id();
            gateway.dispatch(of(chat), "GUILD_UPDATE", Payloads.server(of(chat), world.bot));
        }
    }

    public void leave(FakeChat chat, FakeUser member) {
        synchronized (world) {
            of(chat).departed.add((Account) member);
            of(chat).roles.values().forEach(role -> role.holders.remove((Account) member));
        }
    }

    /** Chooses a role in a message's role picker, which is listed among its buttons. */
    public CompletableFuture<Void> pick(FakeUser user, FakeMessage message, FakeButton picker, String roleId) {
        synchronized (world) {
            return interactions.press(
                    (Account) user,
                    (Message) message,
                    picker.label(),
                    Payloads.pick(picker, role(message.chat(), roleId)));
        }
    }

    /** Adds an event that someone other than the bot has made. */
    public void addEvent(FakeChat chat, String name) {
        synchronized (world) {
            String id = world.nextId();
            of(chat).events.put(id, Json.of("id", id, "name", name, "description", null, "creator_id", "1"));
        }
    }

    /** The names of the scheduled events. */
    public List<String> events(FakeChat chat) {
        synchronized (world) {
            return of(chat).events.values().stream()
                    .map(event -> event.path("name").asText())
                    .toList();
        }
    }

    private void announce(String event, Server server, Role role) {
        gateway.dispatch(server, event, Json.of("guild_id", server.id, "role", role.json()));
    }

    private static Role role(FakeChat chat, String id) {
        return requireNonNull(of(chat).roles.get(id), "no such role");
    }

    private static Server of(FakeChat chat) {
        return requireNonNull(((Channel) chat).server, "not a server's channel");
    }
}
