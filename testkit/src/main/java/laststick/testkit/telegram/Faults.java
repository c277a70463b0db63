package laststick.testkit.telegram;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import laststick.testkit.FakeUser;
import org.jspecify.annotations.Nullable;

/** Makes things go wrong on cue. None of it counts as a violation. */
public final class Faults {
    private static final Set<String> ANSWERED_FROM_MEMORY = Set.of("getupdates", "getwebhookinfo", "getme");

    final AtomicInteger hangsEnded = new AtomicInteger();

    private final World world;
    private final HttpListener listener;
    private final Map<String, Queue<Planned>> planned = new ConcurrentHashMap<>();
    private volatile boolean tokenRevoked;
    private volatile boolean cutOff;

    record Planned(Fault fault, long seconds) {}

    Faults(World world, HttpListener listener) {
        this.world = world;
        this.listener = listener;
    }

    /** The next calls of a method, such as {@code editMessageText}, meet these faults, one each. */
    public void failNext(String method, Fault... faults) {
        plan(method, Stream.of(faults).map(fault -> new Planned(fault, 1)).toList());
    }

    /** The next call of a method gets a 429. Posting or editing in its chat before the wait is over is a violation. */
    public void rateLimitNext(String method, Duration wait) {
        plan(method, List.of(new Planned(Fault.TOO_MANY_REQUESTS, wait.toSeconds())));
    }

    private void plan(String method, List<Planned> faults) {
        planned.computeIfAbsent(method.toLowerCase(Locale.ROOT), unused -> new ConcurrentLinkedQueue<>())
                .addAll(faults);
        if (method.equalsIgnoreCase("getUpdates")) {
            world.updates.endPoll(null);
        }
    }

    @Nullable
    Planned take(String method) {
        if (cutOff && !ANSWERED_FROM_MEMORY.contains(method)) {
            return new Planned(Fault.HANG, 0);
        }
        Queue<Planned> next = planned.get(method);
        return next == null ? null : next.poll();
    }

    /** Cuts the bot's connections, and each new one until {@link #restoreNetwork}. */
    public void cutNetwork() {
        world.queries.excuseOpen();
        listener.setDown(true);
    }

    /** The Bot API server loses touch with Telegram until {@link #restoreNetwork}. It still answers what it knows. */
    public void cutOffFromTelegram() {
        cutOff = true;
    }

    public void restoreNetwork() {
        cutOff = false;
        listener.setDown(false);
    }

    /** Someone else who has the token sets a webhook. It takes no update. */
    public void setForeignWebhook() {
        world.webhook.set(Json.object().put("url", listener.url() + "/someone-else"));
    }

    /** Cuts the connections of the calls that hang just now. */
    public void endHangs() {
        hangsEnded.incrementAndGet();
    }

    public void revokeToken() {
        tokenRevoked = true;
        world.updates.endPoll(unauthorized());
    }

    boolean isTokenRevoked() {
        return tokenRevoked;
    }

    static Refusal unauthorized() {
        return Refusal.of(401, "Unauthorized");
    }

    /** Delivers the latest update once more, even if it was confirmed. */
    public void redeliverLast() {
        world.updates.repeatLast();
    }

    /** Makes every unanswered press too old to answer. */
    public void expirePresses() {
        world.queries.expireOpen();
    }

    /** Update ids go on from here, as they do from a random number after a quiet week. */
    public void restartUpdateIds(int next) {
        world.updates.continueFrom(next);
    }

    /** Queues an update of any kind, with any JSON in it. */
    public void sendUpdate(String kind, String json) {
        world.updates.push(kind, json, 0, () -> {});
    }

    /** A card that mentions this person is refused from now on. */
    public void refuseMentionsOf(FakeUser user) {
        ((Account) user).mentionable = false;
    }
}
