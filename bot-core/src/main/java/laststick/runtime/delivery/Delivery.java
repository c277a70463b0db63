package laststick.runtime.delivery;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import laststick.base.Loop;
import laststick.platform.Abilities;
import laststick.platform.Card;
import laststick.platform.Errand;
import laststick.platform.Event;
import laststick.platform.Interaction;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.platform.Platform;
import laststick.platform.Text;
import laststick.runtime.store.Later;
import laststick.runtime.store.Store;
import laststick.runtime.store.Tx;

/** What features use to send anything: answers to acts, cards that are sent once, and {@link ViewService} that stay current. */
public final class Delivery {
    private final Map<String, Platform> platforms = new LinkedHashMap<>();
    private final boolean throttle;
    private final Outbox outbox;
    private final CurrentBatch batches;
    private final ViewRepository stored;
    private final ClosedChats closed;
    private final ViewService views;
    private final List<ViewSweeper> sweepers = new ArrayList<>();

    /**
     * @param loop on which the calls to the platforms are made, apart from the store's
     * @param throttle whether to keep to the platforms' limits, rather than leave that to a proxy
     * @param events hears what became of each card
     */
    public Delivery(
            Store store,
            Loop loop,
            List<? extends Platform> available,
            RandomGenerator random,
            boolean throttle,
            Consumer<Duration> pressToCard,
            Consumer<DeliveryEvent> events) {
        available.forEach(platform -> platforms.put(platform.name(), platform));
        this.throttle = throttle;
        outbox = new Outbox(available, loop, throttle, events, pressToCard);
        batches = new CurrentBatch(outbox);
        stored = new ViewRepository(store);
        closed = new ClosedChats(events);
        views = new ViewService(stored, batches, random, closed);
        platforms
                .keySet()
                .forEach(
                        name -> sweepers.add(new ViewSweeper(store, loop, stored, views, outbox.senderOf(name), name)));
    }

    public ViewService views() {
        return views;
    }

    /** Has nothing but the answers to acts sent to these chats. To its views, such a chat is out of reach. */
    public void keepOutOf(BiPredicate<Tx, Place> chats) {
        closed.define(chats);
    }

    /** Starts redrawing the views that are behind. */
    public void start() {
        sweepers.forEach(ViewSweeper::start);
    }

    /** Tells that the process before this one was busy until now, so that groups get no fresh burst on top of its calls. */
    public void resumeAt(Instant now) {
        outbox.senders().forEach(sender -> sender.queues().assumeGroupsSpentAt(now));
    }

    /** Lets {@code handler} answer an act. A press on a view that is behind redraws it, whatever else it does. */
    public void answer(Tx tx, Event.Act act, Instant receivedAt, Consumer<Reply> handler) {
        CardBatch batch = batches.of(tx);
        batch.causedBy(act, receivedAt);
        Place place = act.interaction().place();
        handler.accept(new Reply(
                act,
                batch,
                platformOf(place),
                address -> stored.at(tx, place, address).isPresent()));
        if (act instanceof Event.Press press && !batch.editsWhatWasPressed()) {
            views.catchUp(tx, press);
        }
    }

    /** Turns an act away, from any thread and without the database. With empty words it is only acknowledged. */
    public void turnAway(Event.Act act, Text why) {
        Interaction interaction = act.interaction();
        if (why.isEmpty() || act instanceof Event.InlineQuery) {
            interaction.acknowledge();
        } else if (act.isTouch() || platformOf(interaction.place()).abilities().privateReplies()) {
            interaction.notice(why, false);
        } else {
            CardBatch batch = new CardBatch();
            batch.causedBy(act, Instant.EPOCH);
            batch.add(CardRequest.post(interaction.place(), Card.of(why), Urgency.REPLY, false, null));
            outbox.accept(batch);
        }
    }

    /** Posts a card once, after the commit. It is not tried again after a restart. */
    public void post(Tx tx, Place place, Card card, Urgency urgency) {
        if (!closed.contains(tx, place)) {
            batches.of(tx).add(CardRequest.post(place, card, urgency, false, null));
        }
    }

    /** Has the group's platform try an errand once, at once. */
    public CompletableFuture<Errand.Result> run(Place group, Errand errand) {
        return isReachable(group)
                ? platformOf(group).run(group, errand)
                : CompletableFuture.completedFuture(new Errand.Failed("not connected"));
    }

    /** Whether presses from this place are getting through. */
    public boolean isReachable(Place place) {
        Platform platform = platforms.get(place.platform());
        return platform != null && platform.ready();
    }

    /** Whether all that goes on in this group shares one allowance of calls. */
    public boolean isRationed(Place group) {
        return throttle && !platformOf(group).abilities().groupLimits().isEmpty();
    }

    /** A link into the direct message with the bot, if this place's platform has such links. */
    public Optional<String> directLink(Place place, String payload) {
        return Optional.ofNullable(platforms.get(place.platform())).flatMap(platform -> platform.directLink(payload));
    }

    /** A link that opens the table as a Mini App, if this place's platform has one. */
    public Optional<String> miniAppLink(Place place, String payload) {
        return Optional.ofNullable(platforms.get(place.platform())).flatMap(platform -> platform.miniAppLink(payload));
    }

    /** Whether this place's platform is run by this process, and has the trait. */
    public boolean has(Place place, Abilities.Trait trait) {
        Platform platform = platforms.get(place.platform());
        return platform != null && platform.abilities().has(trait);
    }

    /** Whether this person has a direct message, where they may be told something later. */
    public boolean canWriteTo(PersonId person) {
        return person.hasChat() && !has(Place.directWith(person), Abilities.Trait.NO_CHATS);
    }

    /** Gives up every message on a platform, since they were another bot's. Their subjects stay, and can be posted again. */
    public void forgetMessages(Tx tx, String platform) {
        stored.forgetMessages(tx, platform);
        tx.afterCommit(outbox.senderOf(platform)::dropAll);
    }

    /** How many calls the platforms have refused. Any thread may ask. */
    public long refusals() {
        return outbox.refusals();
    }

    public Later<Integer> countBehind(Tx tx) {
        return stored.countBehind(tx);
    }

    /** Drops the flourishes and stops sweeping, ahead of a shutdown. */
    public void drain() {
        outbox.senders().forEach(PlatformSender::drain);
    }

    public boolean isIdle() {
        return outbox.isIdle();
    }

    private Platform platformOf(Place place) {
        return requireNonNull(platforms.get(place.platform()), place.platform());
    }
}
