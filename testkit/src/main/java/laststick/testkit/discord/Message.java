package laststick.testkit.discord;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import laststick.testkit.FakeButton;
import laststick.testkit.FakeChat;
import laststick.testkit.FakeMessage;
import laststick.testkit.FakeUser;
import org.jspecify.annotations.Nullable;

/** One of the bot's messages. What it shows is replaced as a whole, so that it can be read without the lock. */
final class Message implements FakeMessage {
    static final int EPHEMERAL = 1 << 6;
    static final int LOADING = 1 << 7;
    static final int COMPONENTS_V2 = 1 << 15;

    final String id;
    final Channel channel;
    /** The interaction whose token made it. */
    final @Nullable Interaction origin;

    boolean deleted;
    /** Whether the bot has been told that it is deleted, or deleted it itself. */
    boolean missed;
    /** Who sees it marked as mentioning them. Every edit works that out anew. */
    volatile List<FakeUser> highlighted = List.of();

    /** The entry that each person's app still shows as chosen in a menu. Choosing it again sends nothing. */
    final Map<Account, Interaction.Choice> chosen = new HashMap<>();

    private final World world;
    private final boolean ephemeral;
    private volatile List<FakeUser> notified = List.of();
    private volatile Content content = Content.LOADING;

    Message(World world, Channel channel, @Nullable Interaction origin, boolean ephemeral) {
        this.world = world;
        this.id = world.nextId();
        this.channel = channel;
        this.origin = origin;
        this.ephemeral = ephemeral;
    }

    /** Posts it. Only a new message notifies, and without a word on mentions it notifies all whom it names. */
    Message post(JsonNode body) {
        Content first = Content.LOADING.changedBy(body);
        highlighted = mentioned(first, body);
        notified = ephemeral ? List.of() : highlighted;
        channel.add(this);
        show(first);
        return this;
    }

    private List<FakeUser> mentioned(Content shown, JsonNode body) {
        JsonNode allowed = body.path("allowed_mentions");
        Set<String> listed = new HashSet<>();
        allowed.path("users").forEach(user -> listed.add(user.asText()));
        boolean all =
                allowed.isMissingNode() || allowed.path("parse").toString().contains("users");
        return Reader.mentioned(shown.markup()).stream()
                .filter(user -> all || listed.contains(user))
                .<FakeUser>map(world.accounts::get)
                .filter(Objects::nonNull)
                .toList();
    }

    Message edit(JsonNode body) {
        requireExisting();
        if (channel.archived) {
            // Discord stops telling a bot about a thread once it is archived.
            throw Refusal.of(400, 50083, "the thread is archived").excusedIf(true);
        }
        Content next = content.changedBy(body);
        highlighted = mentioned(next, body);
        show(next);
        return this;
    }

    void delete() {
        requireExisting();
        deleted = true;
        missed = true;
    }

    private void requireExisting() {
        if (deleted) {
            boolean news = !missed;
            missed = true;
            throw Refusal.of(404, 10008, "the message is deleted").excusedIf(news);
        }
    }

    private void show(Content next) {
        if (isLoading() && ephemeral && origin != null && origin.pressed != null) {
            origin.user.tell(() -> Reader.read(next.markup(), world.accounts));
        }
        content = next;
        world.changed(this);
    }

    Content content() {
        return content;
    }

    boolean isLoading() {
        return (content.flags() & LOADING) != 0;
    }

    @Override
    public FakeChat chat() {
        return channel;
    }

    @Override
    public String text() {
        return Reader.read(content.markup(), world.accounts);
    }

    @Override
    public List<FakeButton> buttons() {
        return content.buttons();
    }

    @Override
    public List<FakeUser> notified() {
        return notified;
    }

    @Override
    public boolean isPrivate() {
        return ephemeral;
    }

    @Override
    public String toString() {
        return text() + " " + buttons().stream().map(FakeButton::label).toList();
    }
}
