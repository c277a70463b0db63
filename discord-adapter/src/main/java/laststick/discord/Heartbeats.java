package laststick.discord;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.neovisionaries.ws.client.WebSocket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.events.GatewayPingEvent;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.hooks.EventListener;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Proves that the shards' connections are alive, and cuts one that is not, so that JDA resumes it. JDA's own heartbeats
 * are some 40 seconds apart, and it waits for two to be missed.
 */
final class Heartbeats implements EventListener {
    private static final Logger LOG = LoggerFactory.getLogger(Heartbeats.class);
    // Discord takes 120 payloads a minute on a connection.
    private static final Duration LEAST_GAP = Duration.ofMillis(750);
    private static final Duration PATIENCE = Duration.ofSeconds(5);
    private static final int RESUMABLE_CLOSE = 4900;

    private final List<JDA> shards;
    private final Map<JDA, CompletableFuture<Boolean>> unanswered = new ConcurrentHashMap<>();
    private CompletableFuture<?> roundStarts = completedFuture(null);
    private CompletableFuture<Boolean> round = completedFuture(true);
    private volatile long lastRoundAt = System.nanoTime() - LEAST_GAP.toNanos();

    Heartbeats(List<JDA> shards) {
        this.shards = shards;
    }

    /** Whether each shard acknowledges a heartbeat. Events come in order, so those that waited have then been read. */
    synchronized CompletableFuture<Boolean> probe() {
        // A heartbeat that has left already says nothing about the presses since, so the next round is waited for.
        if (roundStarts.isDone()) {
            roundStarts = round.exceptionally(failure -> false)
                    .thenCompose(ended -> new CompletableFuture<Void>()
                            .completeOnTimeout(
                                    null, lastRoundAt + LEAST_GAP.toNanos() - System.nanoTime(), TimeUnit.NANOSECONDS));
            round = roundStarts.thenCompose(due -> beatAll());
        }
        return round.copy();
    }

    private CompletableFuture<Boolean> beatAll() {
        lastRoundAt = System.nanoTime();
        return shards.stream()
                .map(this::beat)
                .reduce(completedFuture(true), (all, one) -> all.thenCombine(one, Boolean::logicalAnd));
    }

    private CompletableFuture<Boolean> beat(JDA shard) {
        if (!Gateway.isReceiving(shard)) {
            return completedFuture(false);
        }
        CompletableFuture<Boolean> heard = new CompletableFuture<>();
        unanswered.put(shard, heard);
        WebSocket socket = JdaInternals.socketOf(shard);
        long sequence = shard.getResponseTotal();
        socket.sendText(DataObject.empty().put("op", 1).put("d", sequence).toString());
        return heard.completeOnTimeout(false, PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
                .whenComplete((alive, never) -> {
                    unanswered.remove(shard, heard);
                    // A shard that is still reading events is only behind.
                    if (!alive && socket.isOpen() && shard.getResponseTotal() == sequence) {
                        LOG.warn("Discord's gateway has been silent for {} s. Connecting again.", PATIENCE.toSeconds());
                        socket.disconnect(RESUMABLE_CLOSE, "silent", 0);
                    }
                });
    }

    @Override
    public void onEvent(GenericEvent event) {
        CompletableFuture<Boolean> heard = event instanceof GatewayPingEvent ? unanswered.remove(event.getJDA()) : null;
        if (heard != null) {
            heard.complete(true);
        }
    }
}
