package laststick.delivery;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import laststick.chat.Abilities;
import laststick.chat.Card;
import laststick.chat.Event;
import laststick.chat.Interaction;
import laststick.chat.Place;
import laststick.chat.Platform;
import laststick.chat.Text;
import laststick.store.Store;
import laststick.store.Tx;
import laststick.time.Loop;

/** The way out to the platforms: answers to acts, cards that are sent once, and {@link Views}. */
public final class Delivery {
    private final Map<String, Platform> platforms = new LinkedHashMap<>();
    private final boolean throttle;
    private final Outbox outbox;
    private final Parcels parcels;
    private final ViewTable table;
    private final Views views;
    private final List<Sweep> sweeps = new ArrayList<>();

    /**
     * @param loop on which the calls to the platforms are made, apart from the store's
     * @param throttle whether to keep to the platforms' limits, rather than leave that to a proxy
     */
    public Delivery(
            Store store,
            Loop loop,
            List<? extends Platform> available,
            RandomGenerator random,
            boolean throttle,
            Consumer<Duration> pressToCard) {
        available.forEach(platform -> platforms.put(platform.name(), platform));
        this.throttle = throttle;
        outbox = new Outbox(platforms, loop, throttle, pressToCard);
        parcels = new Parcels(outbox);
        table = new ViewTable(store);
        views = new Views(store, table, parcels, random);
        available.forEach(platform -> sweeps.add(new Sweep(store, loop, table, views, outbox, platform)));
    }

    public Views views() {
        return views;
    }

    /** Starts redrawing the views that are behind. */
    public void start() {
        sweeps.forEach(Sweep::start);
    }

    /** Tells that the process before this one was busy until now, so that groups get no fresh burst on top of its calls. */
    public void resumeAt(Instant now) {
        outbox.assumeGroupsEmptyAt(now);
    }

    /** Lets {@code handler} answer an act. A press on a view that is behind redraws it, whatever else it does. */
    public void answer(Tx tx, Event.Act act, Instant receivedAt, Consumer<Reply> handler) {
        Parcel parcel = parcels.of(tx);
        parcel.causedBy(act, receivedAt);
        Place place = act.interaction().place();
        handler.accept(new Reply(
                act,
                parcel,
                platformOf(place).abilities(),
                address -> table.at(tx, place, address).isPresent()));
        if (act instanceof Event.Press press && !parcel.editsWhatWasPressed()) {
            views.catchUp(tx, press);
        }
    }

    /** Turns an act away, from any thread and without the database. With empty words it is only acknowledged. */
    public void turnAway(Event.Act act, Text why) {
        Interaction interaction = act.interaction();
        if (why.isEmpty() || act instanceof Event.Search) {
            interaction.acknowledge();
        } else if (act instanceof Event.Press
                || platformOf(interaction.place()).abilities().privateReplies()) {
            interaction.notice(why, false);
        } else {
            Parcel parcel = new Parcel();
            parcel.causedBy(act, Instant.EPOCH);
            parcel.add(Job.post(interaction.place(), Card.of(why), Urgency.REPLY, false, null));
            outbox.accept(parcel);
        }
    }

    /** Posts a card once, after the commit. It is not tried again after a restart. */
    public void post(Tx tx, Place place, Card card, Urgency urgency) {
        parcels.of(tx).add(Job.post(place, card, urgency, false, null));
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

    /** Whether this place's platform is run by this process, and has the trait. */
    public boolean has(Place place, Abilities.Trait trait) {
        Platform platform = platforms.get(place.platform());
        return platform != null && platform.abilities().has(trait);
    }

    public int countBehind(Tx tx) {
        return table.countBehind(tx);
    }

    /** Drops the flourishes and stops sweeping, ahead of a shutdown. */
    public void drain() {
        outbox.drain();
    }

    public boolean isIdle() {
        return outbox.backlog() == 0;
    }

    private Platform platformOf(Place place) {
        return requireNonNull(platforms.get(place.platform()), place.platform());
    }
}
