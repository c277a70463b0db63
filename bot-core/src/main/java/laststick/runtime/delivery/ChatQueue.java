package laststick.runtime.delivery;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.Stream;
import laststick.platform.PersonId;
import laststick.platform.Place;
import org.jspecify.annotations.Nullable;

/** One chat's pending messages, and its allowance of calls. It keeps them within bounds, and makes no call itself. */
final class ChatQueue {
    private static final Duration ONE_OFFS_KEEP = Duration.ofMinutes(2);
    private static final int MOST_ONE_OFFS = 50;
    private static final int MOST_UNPOSTED_A_PERSON = 3;
    private static final Duration SLOW_CALL = Duration.ofSeconds(1);
    private static final Duration LAG = Duration.ofSeconds(1);
    private static final Duration LAG_REMEMBERED_FOR = Duration.ofMinutes(2);
    private static final Duration LONGEST_RESERVED = Duration.ofSeconds(4);

    private final String chat;
    private final ChatRateLimit allowance;
    private final boolean rationed;
    private final AtomicInteger pendingOnPlatform;
    private final List<PendingMessage> messages = new ArrayList<>();
    private Instant actedAt = Instant.EPOCH;
    private Instant lagsUntil = Instant.EPOCH;
    private Instant pausedUntil = Instant.EPOCH;

    /** @param pendingOnPlatform a count that all of a platform's queues keep together */
    ChatQueue(Place place, ChatRateLimit allowance, AtomicInteger pendingOnPlatform) {
        this.chat = place.chat();
        this.allowance = allowance;
        this.rationed = !place.isDirect() && allowance.isLimited();
        this.pendingOnPlatform = pendingOnPlatform;
    }

    /** A message is in the queue once, whatever it comes to show, so that a card from its earlier use cannot land on top. */
    Optional<PendingMessage> find(CardRequest request) {
        String address = request.address();
        return matching(message -> request.isForViewOf(message.request()))
                .findFirst()
                .or(() -> matching(message -> address != null && address.equals(message.address()))
                        .findFirst());
    }

    boolean hasRoomFor(CardRequest request) {
        return !request.isOneOff()
                || matching(message -> message.request().isOneOff()).count() < MOST_ONE_OFFS;
    }

    /** After a restart a tournament's cards are sent again by the hundred, which must leave room for replies. */
    boolean hasRoomToSpare() {
        return matching(message -> message.request().isOneOff()).count() < MOST_ONE_OFFS / 2;
    }

    PendingMessage add(CardRequest request, @Nullable String address, @Nullable PersonId actor, Instant now) {
        int round = matching(message -> message.isReplyTo(actor))
                .mapToInt(message -> message.priority().round() + 1)
                .max()
                .orElse(0);
        PendingMessage added = new PendingMessage(request, address, actor, round, now);
        messages.add(added);
        pendingOnPlatform.incrementAndGet();
        return added;
    }

    void remove(PendingMessage message) {
        if (messages.remove(message)) {
            pendingOnPlatform.decrementAndGet();
        }
    }

    boolean contains(PendingMessage message) {
        return messages.contains(message);
    }

    /** A person may send commands faster than a group may be answered. This is their oldest unposted card, if they have too many. */
    Optional<PendingMessage> surplusOf(@Nullable PersonId person) {
        List<PendingMessage> unposted = waiting()
                .filter(message -> rationed && message.isReplyTo(person))
                .filter(message -> !message.request().isOneOff() && message.address() == null)
                .toList();
        return unposted.size() > MOST_UNPOSTED_A_PERSON ? Optional.of(unposted.get(0)) : Optional.empty();
    }

    /** In a group that is short of allowance, one person's replies must not queue up in front of everyone else's. */
    void dropRepliesTo(PersonId asker) {
        dropWaiting(message -> rationed && asker.equals(message.request().asker()));
    }

    void dropExpired(Instant now) {
        dropWaiting(message -> message.request().isOneOff()
                && now.isAfter(message.priority().since().plus(ONE_OFFS_KEEP)));
    }

    void dropAll() {
        List.copyOf(messages).forEach(this::remove);
    }

    private void dropWaiting(Predicate<PendingMessage> unwanted) {
        waiting().filter(unwanted).toList().forEach(this::remove);
    }

    /** The messages that have no call under way. */
    Stream<PendingMessage> waiting() {
        return matching(message -> !message.isSending());
    }

    private Stream<PendingMessage> matching(Predicate<PendingMessage> test) {
        return messages.stream().filter(test);
    }

    /** Whether a card is held back by more than the end of a prompt call before it. */
    boolean holdsBack(PendingMessage message, Instant now) {
        return switch (message.state()) {
            case QUEUED, BACKING_OFF -> contains(message);
            case SENDING -> false;
            case SUPERSEDED ->
                now.isAfter(message.callAt().plus(SLOW_CALL))
                        || !allowance.waitForSpare().isZero();
        };
    }

    /** Hears that a message's call is about to begin. */
    void noteWait(PendingMessage message, Instant now) {
        if (rationed
                && message.priority().urgency() == Urgency.MOVE
                && now.isAfter(message.callAt().plus(LAG))) {
            lagsUntil = now.plus(LAG_REMEMBERED_FOR);
        }
    }

    /** Whether a move's card has lately had to wait for this group's allowance. */
    boolean lags(Instant now) {
        return now.isBefore(lagsUntil);
    }

    void someoneActed(Instant now) {
        actedAt = now;
    }

    boolean someoneActedWithin(Duration time, Instant now) {
        return !now.isAfter(actedAt.plus(time));
    }

    /** The platform has asked for no call in this chat before then. */
    void pauseUntil(Instant time) {
        pausedUntil = Collections.max(List.of(pausedUntil, time));
    }

    Instant nextCallAt(Instant now) {
        return Collections.max(List.of(pausedUntil, now.plus(allowance.waitFor(1))));
    }

    /** Gives the message the first call at that time. If that is near, nothing else may use up the allowance meanwhile. */
    void reserve(PendingMessage message, Instant at, Instant now) {
        message.goFirstAt(at);
        if (allowance.isLimited() && at.isBefore(now.plus(LONGEST_RESERVED))) {
            pauseUntil(at);
        }
    }

    Instant pausedUntil() {
        return pausedUntil;
    }

    boolean isIdle(Instant now) {
        return messages.isEmpty() && !pausedUntil.isAfter(now);
    }

    String chat() {
        return chat;
    }

    ChatRateLimit allowance() {
        return allowance;
    }
}
