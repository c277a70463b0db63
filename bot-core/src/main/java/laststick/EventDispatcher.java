package laststick;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import laststick.base.Loop;
import laststick.features.settings.ChatRepository;
import laststick.platform.Event;
import laststick.platform.Inbox;
import laststick.platform.Interaction;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.platform.Text;
import laststick.runtime.delivery.DeliveryEvent;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Routes;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Later;
import laststick.runtime.store.StoreException;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Languages;
import laststick.runtime.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * The one way into the core. It takes each event through the checks that all features share, and then to its handler, in
 * one transaction.
 */
final class EventDispatcher implements Inbox {
    private static final Duration RETRY_AFTER = Duration.ofSeconds(2);
    private static final CompletableFuture<Void> DONE = CompletableFuture.completedFuture(null);
    private static final Routes.Route SLOW_DOWN = new Routes.Route(
            false, true, request -> request.reply().tell(request.ownWords().text("error.slow")));

    private final Services services;
    private final ChatRepository chats;
    private final ChatEvents chatEvents;
    private final Loop loop;
    private final @Nullable Throttle throttle;
    private final LongAdder presses = new LongAdder();
    private final AtomicInteger underWay = new AtomicInteger();
    private volatile boolean closed;

    EventDispatcher(Services services, ChatRepository chats, Loop loop, boolean throttled) {
        this.services = services;
        this.chats = chats;
        this.chatEvents = new ChatEvents(services, chats);
        this.loop = loop;
        this.throttle = throttled ? new Throttle(loop) : null;
    }

    @Override
    public CompletableFuture<Void> accept(Event event) {
        if (closed) {
            return CompletableFuture.failedFuture(new IllegalStateException("The bot is shutting down"));
        }
        underWay.incrementAndGet();
        CompletableFuture<Void> handled =
                event instanceof Event.Act act ? admit(act) : persist(tx -> chatEvents.handle(tx, event));
        return handled.whenComplete((done, failure) -> underWay.decrementAndGet());
    }

    /** Takes what delivery reports, also while closing. If it is not stored, its view stays behind and is sent again. */
    void accept(DeliveryEvent event) {
        services.store()
                .submit(
                        tx -> {
                            if (event instanceof DeliveryEvent.OfView news) {
                                services.views().record(tx, news);
                            } else if (event instanceof DeliveryEvent.Moved moved) {
                                chatEvents.handle(tx, new Event.Moved(moved.from(), moved.to()));
                            }
                        },
                        () -> {});
    }

    /** Counts a page's request that only reads, and so is no event, against its person. */
    boolean allowsAtTable(PersonId person) {
        return throttle == null || throttle.allowsAtTable(person);
    }

    void close() {
        closed = true;
    }

    boolean isIdle() {
        return underWay.get() == 0;
    }

    long presses() {
        return presses.sum();
    }

    private CompletableFuture<Void> admit(Event.Act act) {
        Instant receivedAt = loop.instant();
        Routes.Route route = services.routes().find(act).orElse(null);
        if (route == null) {
            return turnAway(act, null);
        }
        if (act.isTouch()) {
            presses.increment();
        }
        Throttle.Decision decision = throttle == null ? Throttle.Decision.GO : throttle.of(act);
        if (decision == Throttle.Decision.WARN
                && act instanceof Event.Command
                && !act.interaction().place().isDirect()) {
            // The whole group may see this warning, so the gate has its say.
            return handle(act, SLOW_DOWN, Optional.of(false), receivedAt);
        }
        if (decision != Throttle.Decision.GO) {
            return turnAway(act, decision == Throttle.Decision.WARN ? "error.slow" : null);
        }
        if (!route.asksAdmin() || !act.interaction().place().isGroup()) {
            return handle(act, route, Optional.of(false), receivedAt);
        }
        return act.interaction()
                .isAdmin()
                .handle((admin, failure) -> Optional.ofNullable(admin))
                .thenCompose(admin -> handle(act, route, admin, receivedAt));
    }

    /** @param admin empty if the platform would not say */
    private CompletableFuture<Void> handle(
            Event.Act act, Routes.Route route, Optional<Boolean> admin, Instant receivedAt) {
        Interaction interaction = act.interaction();
        return services.store()
                .submitAsking(asking -> {
                    // A search changes nothing that could count twice.
                    Later<Boolean> isNew = act instanceof Event.InlineQuery
                            ? Later.of(true)
                            : SeenEvents.isNew(asking, interaction.place().platform(), interaction.id());
                    chats.load(asking, Place.directWith(interaction.person().id()));
                    chats.load(asking, interaction.place());
                    services.hooks().gate().load(asking, interaction.person().id());
                    return tx -> services.delivery().answer(tx, act, receivedAt, reply -> {
                        Words usual = chats.wordsOf(tx, interaction.person());
                        Words own = act instanceof Event.Tap ? usual.atTable() : usual;
                        Words shared = chats.wordsIn(tx, interaction.place(), own);
                        if (isNew.get()) {
                            Request request =
                                    new Request(tx, act, reply, admin.orElse(false), own, shared, admin.isEmpty());
                            services.hooks().gate().pass(request, admitted -> pass(admitted, route), route.handler());
                        }
                    });
                })
                .exceptionallyCompose(failure -> turnAway(act, apology(failure)));
    }

    private void pass(Request request, Routes.Route route) {
        Interaction interaction = request.act().interaction();
        if (interaction.anonymous() && !route.allowsAnonymous()) {
            request.tell("error.anonymous");
            return;
        }
        // A press whose card must wait is at least seen to count. Handlers may have better words.
        request.reply().confirmIfSlow(() -> request.ownWords().text("toast.follows"));
        if (interaction.anonymous()) {
            route.handler().accept(request);
            return;
        }
        if (request.place().isGroup()) {
            interaction.guestId().ifPresent(id -> chats.noteGuestId(request.tx(), request.place(), id));
        }
        services.hooks().pass(request, route.handler());
    }

    private static String apology(Throwable failure) {
        return switch (StoreException.kindOf(failure)) {
            case OUTAGE -> "error.failed";
            case UNCONFIRMED -> "error.unsure";
            case OVERLOAD -> "error.overloaded";
            case BUG -> "error.bug";
        };
    }

    private CompletableFuture<Void> turnAway(Event.Act act, @Nullable String whyKey) {
        Words words = Languages.forTag(act.interaction().person().language());
        services.delivery().turnAway(act, whyKey == null ? Text.EMPTY : words.text(whyKey));
        return DONE;
    }

    /** Nobody can be told that this did not count, so it is tried until the database is back. */
    private CompletableFuture<Void> persist(Consumer<Tx> work) {
        return services.store().submit(work).exceptionallyCompose(failure -> {
            if (closed) {
                return CompletableFuture.failedFuture(failure);
            }
            if (StoreException.kindOf(failure) == StoreException.Kind.BUG) {
                // A bug would only fail again, and the store has logged it.
                return DONE;
            }
            CompletableFuture<Void> pause = new CompletableFuture<>();
            loop.after(RETRY_AFTER, () -> pause.complete(null));
            return pause.thenCompose(rested -> persist(work));
        });
    }
}
