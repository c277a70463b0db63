package laststick.testkit.discord;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The gateway's protocol: identify, shards, heartbeats, and resuming with the events that were missed. */
final class Gateway {
    /** One connection. */
    interface Link {
        void send(String frame);

        void close(int code);
    }

    private static final int PRIVILEGED_INTENTS = 1 << 1 | 1 << 8 | 1 << 15;
    private static final int MOST_REPLAYED = 1000;
    // Five seconds, less what the first connection may have taken longer than the second.
    private static final Duration BETWEEN_LOGINS = Duration.ofSeconds(4);

    String url = "";
    int recommendedShards = 1;
    int concurrency = 1;
    int logins;
    long loginsResetAt = System.nanoTime();
    /** Runs when a session loses its connection. */
    Runnable onLoss = () -> {};

    private final World world;
    private final Map<Integer, Session> byShard = new HashMap<>();
    private final Map<Link, Deque<Long>> lastMinute = new HashMap<>();
    private final Set<Link> silent = new HashSet<>();
    private int shardCount = 1;

    Gateway(World world) {
        this.world = world;
    }

    JsonNode advice() {
        ObjectNode limit = Json.of("total", 1000, "remaining", Math.max(0, 1000 - logins), "reset_after", 3_600_000);
        long untilReset = Duration.ofNanos(loginsResetAt - System.nanoTime()).toMillis();
        if (untilReset > 0) {
            limit.put("remaining", 0).put("reset_after", untilReset + 1);
        }
        int needed =
                (int) world.servers.stream().filter(server -> server.hasBot).count() / 2000 + 1;
        return Json.of(
                "url",
                url,
                "shards",
                Math.max(recommendedShards, needed),
                "session_start_limit",
                limit.put("max_concurrency", concurrency));
    }

    boolean isConnected() {
        for (int shard = 0; shard < shardCount; shard++) {
            Session session = byShard.get(shard);
            if (session == null || session.link == null) {
                return false;
            }
        }
        return true;
    }

    /** What happens outside any server goes to shard 0. */
    void dispatch(@Nullable Server server, String event, JsonNode data) {
        Session session = byShard.get(server == null ? 0 : server.shard(shardCount));
        if (session != null) {
            session.emit(event, data);
        }
    }

    void opened(Link link, String query) {
        if (query.contains("v=10") && query.contains("encoding=json")) {
            link.send(frame(10, Json.of("heartbeat_interval", 41_250)));
        } else {
            refuse(link, 4012, "only version 10 in JSON is spoken");
        }
    }

    void received(Link link, String text) {
        JsonNode payload = Json.read(text);
        int op = payload.path("op").asInt(-1);
        JsonNode data = payload.path("d");
        Deque<Long> recent = lastMinute.computeIfAbsent(link, first -> new ArrayDeque<>());
        recent.add(System.nanoTime());
        recent.removeIf(at -> System.nanoTime() - at > Duration.ofMinutes(1).toNanos());
        if (silent.contains(link)) {
            return;
        }
        if (recent.size() > 120) {
            refuse(link, 4008, "over 120 payloads in a minute");
        } else if (text.length() > 4096) {
            refuse(link, 4002, "a payload is over 4096 bytes");
        } else if (op == 1) {
            link.send(frame(11, null));
        } else if (op != 2 && op != 6) {
            refuse(link, 4001, "opcode " + op + " is not simulated");
        } else if (!world.accepts(data.path("token").asText())) {
            link.close(4004);
        } else if (op == 2) {
            identify(link, data);
        } else {
            resume(link, data);
        }
    }

    private void identify(Link link, JsonNode data) {
        int shard = data.path("shard").path(0).asInt(0);
        int count = data.path("shard").path(1).asInt(1);
        if ((data.path("intents").asInt() & PRIVILEGED_INTENTS) != 0) {
            refuse(link, 4014, "a privileged intent was asked for");
            return;
        }
        if (shard < 0 || shard >= count) {
            refuse(link, 4010, "there is no shard " + shard + " of " + count);
            return;
        }
        if (world.rateLimits && isTooSoon(shard)) {
            world.violation("two shards logged in within 5 s");
        }
        if (System.nanoTime() - loginsResetAt < 0) {
            world.violation("a login beyond the day's allowance");
        }
        logins++;
        shardCount = count;
        Session session = new Session(world.nextId(), link);
        Session before = byShard.put(shard, session);
        if (before != null) {
            onLoss.run();
        }
        List<Server> servers = world.servers.stream()
                .filter(server -> server.hasBot && server.shard(count) == shard)
                .toList();
        ObjectNode ready =
                Json.of("v", 10, "user", Payloads.self(world.bot), "application", Json.of("id", world.bot.id()));
        Json.with(ready, "session_id", session.id, "resume_gateway_url", url, "private_channels", List.of());
        Json.with(
                ready,
                "guilds",
                servers.stream()
                        .map(server -> Json.of("id", server.id, "unavailable", true))
                        .toList());
        session.emit("READY", ready);
        servers.forEach(server -> session.emit("GUILD_CREATE", Payloads.server(server, world.bot)));
    }

    /** Only other live shards count, so that a test may restart the bot without a pause. */
    private boolean isTooSoon(int shard) {
        return byShard.entrySet().stream()
                .filter(other -> other.getKey() != shard && other.getKey() % concurrency == shard % concurrency)
                .map(Map.Entry::getValue)
                .anyMatch(
                        other -> other.link != null && System.nanoTime() - other.startedAt < BETWEEN_LOGINS.toNanos());
    }

    private void resume(Link link, JsonNode data) {
        for (Session session : byShard.values()) {
            int missed = session.sequence - data.path("seq").asInt();
            if (session.id.equals(data.path("session_id").asText()) && missed >= 0 && missed <= session.sent.size()) {
                session.link = link;
                session.sent.stream().skip((long) session.sent.size() - missed).forEach(link::send);
                session.emit("RESUMED", Json.of());
                return;
            }
        }
        link.send(frame(9, false));
    }

    /** A normal close ends the session, and any other leaves it to be resumed. */
    void closed(Link link, int code) {
        lastMinute.remove(link);
        silent.remove(link);
        byShard.values().removeIf(session -> {
            if (!link.equals(session.link)) {
                return false;
            }
            session.link = null;
            onLoss.run();
            return code == 1000 || code == 1001;
        });
    }

    void silenceAll() {
        for (Link link : links()) {
            closed(link, 0);
            silent.add(link);
        }
    }

    void invalidateAll() {
        links().forEach(link -> link.send(frame(9, false)));
        byShard.clear();
        onLoss.run();
    }

    private List<Link> links() {
        return byShard.values().stream()
                .map(session -> session.link)
                .filter(Objects::nonNull)
                .toList();
    }

    void closeAll(int code) {
        for (Link link : links()) {
            closed(link, code);
            link.close(code);
        }
    }

    private void refuse(Link link, int code, String why) {
        world.violation("the gateway closed with " + code + ": " + why);
        link.close(code);
    }

    private static String frame(int op, @Nullable Object data) {
        return Json.write(Json.of("op", op, "d", data));
    }

    private static final class Session {
        final String id;
        final long startedAt = System.nanoTime();
        final Deque<String> sent = new ArrayDeque<>();

        @Nullable
        Link link;

        int sequence;

        Session(String id, Link link) {
            this.id = id;
            this.link = link;
        }

        void emit(String event, JsonNode data) {
            String frame = Json.write(Json.of("op", 0, "t", event, "s", ++sequence, "d", data));
            if (sent.size() == MOST_REPLAYED) {
                sent.removeFirst();
            }
            sent.add(frame);
            if (link != null) {
                link.send(frame);
            }
        }
    }
}
