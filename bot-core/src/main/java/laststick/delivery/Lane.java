package laststick.delivery;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import laststick.chat.Card;
import laststick.chat.Interaction;
import laststick.chat.Outcome;
import laststick.chat.PersonId;
import laststick.chat.Platform;
import laststick.time.Loop;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One chat's messages in the outbox. Whatever holds up a lane holds up no other. It lives on the outbox's loop. */
final class Lane {
    private static final Logger log = LoggerFactory.getLogger(Lane.class);
    /** For this long after someone has acted, a call is an answer rather than a broadcast. */
    private static final Duration PROMPTED_FOR = Duration.ofSeconds(10);

    private static final Duration WHILE_AWAY = Duration.ofMillis(500);
    private static final Duration ONE_OFFS_KEEP = Duration.ofMinutes(2);
    private static final int MOST_ONE_OFFS = 50;
    private static final int MOST_UNPOSTED_A_PERSON = 3;
    private static final Duration SLOW_CALL = Duration.ofSeconds(1);

    private final Outbox outbox;
    private final Platform platform;
    private final Loop loop;
    private final Allowance allowance;
    private final @Nullable Broadcasts broadcasts;
    private final List<Slot> slots = new ArrayList<>();
    private Instant actedAt = Instant.EPOCH;
    private Instant bannedUntil = Instant.EPOCH;
    private Loop.@Nullable Alarm alarm;

    Lane(Outbox outbox, Platform platform, Loop loop, Allowance allowance, @Nullable Broadcasts broadcasts) {
        this.outbox = outbox;
        this.platform = platform;
        this.loop = loop;
        this.allowance = allowance;
        this.broadcasts = broadcasts;
    }

    void actedIn(Instant now) {
        actedAt = now;
    }

    boolean isIdle() {
        return slots.isEmpty() && !bannedUntil.isAfter(loop.instant());
    }

    /** Whether a card is held back by more than the end of a prompt call before it. */
    boolean holdsBack(Slot slot) {
        if (!slot.inFlight()) {
            return slots.contains(slot);
        }
        return slot.replacedInFlight()
                && (loop.instant().isAfter(slot.leftAt().plus(SLOW_CALL))
                        || !allowance.waitForSpare().isZero());
    }

    /**
     * Takes a card in. There is no slot for one that has been shown already, or that there is no room for.
     *
     * @param actor whose act brought the card about, here or in another chat
     */
    Optional<Slot> offer(Job job, Outbox.@Nullable Shown last, @Nullable PersonId actor) {
        Instant now = loop.instant();
        Optional<Slot> taken = slotOf(job);
        if (taken.isPresent()) {
            Job earlier = taken.get().job();
            if (!job.isForViewOf(earlier) || job.version() > earlier.version()) {
                taken.get().replace(job, actor, now);
            }
            return taken;
        }
        if (last != null && last.version() >= job.version()) {
            job.receipt().shown(last.address(), now);
            return Optional.empty();
        }
        if (outbox.isFull(platform)
                || (job.view() == null && slots.stream().filter(Lane::isOneOff).count() >= MOST_ONE_OFFS)) {
            return Optional.empty();
        }
        List<Slot> theirs = slots.stream().filter(slot -> slot.isReplyTo(actor)).toList();
        int round = theirs.stream().mapToInt(slot -> slot.round() + 1).max().orElse(0);
        String address = job.address() == null && last != null ? last.address() : job.address();
        Slot slot = new Slot(job, address, actor, round, now);
        slots.add(slot);
        outbox.opened(platform);
        if (isRationed(job) && isUnpostedView(slot) && slot.isReplyTo(actor)) {
            giveUpOldest(theirs.stream().filter(Lane::isUnpostedView).toList());
        }
        return Optional.of(slot);
    }

    /** A message has one slot, whatever it comes to show, so that a card from its earlier use cannot land on top. */
    private Optional<Slot> slotOf(Job job) {
        String address = job.address();
        return slots.stream()
                .filter(slot -> job.isForViewOf(slot.job()))
                .findFirst()
                .or(() -> slots.stream()
                        .filter(slot -> address != null && address.equals(slot.address()))
                        .findFirst());
    }

    private static boolean isOneOff(Slot slot) {
        return slot.job().view() == null;
    }

    /** In a group that is short of allowance, one person's replies must not queue up in front of everyone else's. */
    void makeRoomFor(Job reply) {
        if (isRationed(reply)) {
            closeWaiting(slot -> Objects.equals(reply.asker(), slot.job().asker()));
        }
    }

    /** A person may send commands faster than a group may be answered, so their unposted cards would pile up for ever. */
    private void giveUpOldest(List<Slot> unposted) {
        if (unposted.size() >= MOST_UNPOSTED_A_PERSON) {
            close(unposted.get(0));
            unposted.get(0).job().receipt().lost();
        }
    }

    private static boolean isUnpostedView(Slot slot) {
        return !isOneOff(slot) && slot.address() == null && !slot.inFlight();
    }

    private boolean isRationed(Job job) {
        return !job.place().isDirect() && allowance.isLimited();
    }

    private void closeWaiting(Predicate<Slot> unwanted) {
        for (Slot slot : List.copyOf(slots)) {
            if (!slot.inFlight() && unwanted.test(slot)) {
                close(slot);
            }
        }
    }

    /** Sends whatever may go now, and sets an alarm for the rest. */
    void pump() {
        if (alarm != null) {
            alarm.cancel();
            alarm = null;
        }
        Instant now = loop.instant();
        closeWaiting(slot -> isOneOff(slot) && now.isAfter(slot.since().plus(ONE_OFFS_KEEP)));
        Instant next = now.isBefore(bannedUntil) ? bannedUntil : sendDue(now);
        if (next.isBefore(Instant.MAX)) {
            alarm = loop.at(next, this::pump);
        }
        outbox.tidy(this);
    }

    /** Returns when to look again. */
    private Instant sendDue(Instant now) {
        while (true) {
            Instant next = Instant.MAX;
            List<Slot> due = new ArrayList<>();

            for (Slot slot : slots) {
                if (outbox.isDraining()) {
                    slot.hurry(now);
                }
                if (!slot.inFlight() && slot.notBefore().isAfter(now)) {
                    next = Collections.min(List.of(next, slot.notBefore()));
                } else if (!slot.inFlight()) {
                    due.add(slot);
                }
            }
            if (due.isEmpty()) {
                return next;
            }
            // Someone who has just acted is proof enough that the platform is there.
            if (!platform.ready() && !outbox.isDraining() && now.isAfter(actedAt.plus(WHILE_AWAY))) {
                return now.plus(WHILE_AWAY);
            }
            Pick pick = Pick.among(due, allowance, now);
            if (pick.at().isAfter(now)) {
                due.forEach(Slot::dropFlourish);
                return Collections.min(List.of(next, pick.at()));
            }
            if (!send(pick.slot(), due.size() > 1, now)) {
                return next;
            }
        }
    }

    /** Returns false if the call has to wait for a broadcast permit. */
    private boolean send(Slot slot, boolean othersWait, Instant now) {
        Job job = slot.job();
        String address = slot.address();
        if (address == null && !job.drawing().worthPosting()) {
            close(slot);
            job.receipt().shown(null, now);
            return true;
        }
        Optional<Runnable> permit = Optional.of(() -> {});
        if (broadcasts != null && now.isAfter(actedAt.plus(PROMPTED_FOR))) {
            slot.dropFlourish();
            permit = broadcasts.permit(this, slot.isPrompted());
        }
        if (permit.isEmpty()) {
            return false;
        }
        if (othersWait && allowance.isLimited()) {
            slot.dropFlourish();
        }
        slot.trimFlourish(allowance);
        allowance.spend();
        Runnable giveBack = permit.get();
        var unused = call(slot, job, address, now)
                .exceptionally(bug -> {
                    log.error("A card could not be drawn or sent", bug);
                    return new Outcome.Unreachable("an error in the bot");
                })
                .thenAccept(outcome -> loop.execute(() -> {
                    giveBack.run();
                    settle(slot, address == null, outcome);
                    pump();
                }));
        return true;
    }

    private CompletableFuture<Outcome> call(Slot slot, Job job, @Nullable String address, Instant now) {
        try {
            Card card = slot.depart(now);
            Interaction cause = slot.cause();
            return address == null
                    ? platform.post(job.place(), card, job.privately(), cause)
                    : platform.edit(job.place(), address, card, cause);
        } catch (RuntimeException bug) {
            return CompletableFuture.failedFuture(bug);
        }
    }

    private void settle(Slot slot, boolean wasPost, Outcome outcome) {
        Instant now = loop.instant();
        Job job = slot.job();
        if (outcome instanceof Outcome.Accepted accepted) {
            slot.takePressTime().ifPresent(outbox::cardFollowedPress);
            if (slot.accepted(accepted.address(), now)) {
                close(slot);
                outbox.remember(job, accepted.address());
                job.receipt().shown(accepted.address(), now);
            } else if (wasPost) {
                job.receipt().posted(accepted.address());
            }
        } else if (outcome instanceof Outcome.Wait wait) {
            slot.turnedBack();
            bannedUntil = Collections.max(List.of(bannedUntil, now.plus(wait.duration())));
        } else if (outcome instanceof Outcome.Failed ? !slot.failed(now) : !slot.land()) {
            log.debug("Gave up on a card on {}: {}", platform.name(), outcome);
            close(slot);
            job.receipt().lost();
            if (outcome instanceof Outcome.Forbidden forbidden && slot.cause() != null) {
                outbox.explain(slot.cause(), forbidden);
            }
        }
    }

    private void close(Slot slot) {
        slots.remove(slot);
        outbox.closed(platform);
    }
}
