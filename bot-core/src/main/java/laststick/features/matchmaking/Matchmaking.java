package laststick.features.matchmaking;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import laststick.features.play.Admission;
import laststick.features.players.PersonRepository;
import laststick.features.settings.PolicyDenial;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.CommandSpec;
import laststick.platform.Event;
import laststick.platform.Place;
import laststick.rules.match.Player;
import laststick.runtime.delivery.Audience;
import laststick.runtime.delivery.CardUpdate;
import laststick.runtime.delivery.Urgency;
import laststick.runtime.delivery.View;
import laststick.runtime.delivery.ViewOwner;
import laststick.runtime.delivery.ViewService;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.CommandRoute;
import laststick.runtime.routing.Expiry;
import laststick.runtime.routing.Hooks;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Routes;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/**
 * {@code /find}: keeps a person waiting until someone else looks too, on any platform, and then pairs them.
 *
 * @param on whether the operator allows it
 */
record Matchmaking(
        Services services, PersonRepository people, Admission admission, StrangerMatches strangers, boolean on)
        implements ViewOwner {
    /** The command, its link and its buttons, and the owner of its views and timers. */
    static final String NAME = "find";

    /** More than one can be waiting only while a platform is away. */
    private static final int MOST_WAITING = 500;

    private static final Duration TRY_AGAIN = Duration.ofSeconds(30);

    void register() {
        Routes routes = services.routes();
        routes.command(CommandRoute.of(
                NAME,
                on ? CommandSpec.Listing.ORDINARY : CommandSpec.Listing.UNLISTED,
                (request, command) -> begin(request)));
        if (on) {
            routes.menuButton(NAME, this::begin);
        }
        routes.link(NAME, (request, rest) -> begin(request));
        routes.buttons(NAME, this::cancel);
        services.views().register(NAME, this);
        expiry().keepCardsTrue();
        services.timers()
                .register(NAME, (tx, id) -> TicketRepository.find(tx, id).ifPresent(search -> look(tx, search)));
        services.hooks()
                .onForgetOrShutOut(
                        Hooks.ForgetStep.WITHDRAW,
                        (tx, person) -> TicketRepository.of(tx, person.id())
                                .ifPresent(search -> giveUp(tx, search, "find.cancelled")));
    }

    /** Tells whether the search has begun. */
    boolean begin(Request request) {
        Tx tx = request.tx();
        Optional<PolicyDenial> denial = PolicyDenial.unless(on, "find.off")
                .or(() -> PolicyDenial.unless(!strangers.isInOne(tx, request.personId()), "find.playing"))
                .or(() -> admission.checkPerson(request, Player.Human.of(request.person())))
                .or(() -> PolicyDenial.unless(TicketRepository.count(tx) < MOST_WAITING, "error.overloaded"));
        Optional<String> link = request.place().isDirect()
                ? Optional.empty()
                : services.delivery().directLink(request.place(), NAME);
        if (denial.isPresent()) {
            request.tell(denial.get());
        } else if (link.isPresent()) {
            // A platform with such links lets a bot write only to those who have written to it.
            request.leadTo(link.get(), "find.private");
        } else {
            join(request);
        }
        return denial.isEmpty() && link.isEmpty();
    }

    /** A second search takes the place of the first. */
    private void join(Request request) {
        Tx tx = request.tx();
        people.enrol(tx, request.person());
        TicketRepository.of(tx, request.personId()).ifPresent(earlier -> close(tx, earlier, "card.moved"));
        MatchmakingTicket search = new MatchmakingTicket(
                services.newId(), request.personId(), request.ownWords().code(), tx.now());
        TicketRepository.insert(tx, search);
        if (!pair(tx, search)) {
            if (request.act() instanceof Event.Tap) {
                expiry().arrived(tx, search.id(), tx.now());
            } else {
                services.views().redraw(tx, services.views().add(tx, NAME, search.id(), search.target(Audience.RED)));
            }
            services.hooks().challengeChanged(tx, search.person());
        }
        if (!request.place().isDirect()) {
            request.tell("find.direct");
        }
    }

    private void look(Tx tx, MatchmakingTicket search) {
        if (on) {
            pair(tx, search);
        } else {
            giveUp(tx, search, "find.off");
        }
    }

    Expiry expiry() {
        return new Expiry(services, NAME);
    }

    /** Starts a match with whoever has waited longest and can play now, or else waits on until its time is up. */
    private boolean pair(Tx tx, MatchmakingTicket search) {
        List<MatchmakingTicket> others = TicketRepository.besides(tx, search);
        Optional<MatchmakingTicket> rival = canPlay(tx, search)
                ? others.stream().filter(other -> canPlay(tx, other)).findFirst()
                : Optional.empty();
        if (rival.isEmpty()) {
            if (!others.isEmpty()) {
                services.timers().wakeBy(tx, NAME, search.id(), tx.now().plus(TRY_AGAIN));
            }
            expiry().onceOver(tx, search.id(), search.limit(), () -> giveUp(tx, search, "find.lapsed"));
            return false;
        }
        close(tx, rival.get(), "find.found");
        close(tx, search, "find.found");
        strangers.open(tx, rival.get(), search);
        services.hooks().challengeChanged(tx, rival.get().person());
        services.hooks().challengeChanged(tx, search.person());
        return true;
    }

    /** While they waited they may have filled their places, or begun a rematch with an earlier stranger. */
    private boolean canPlay(Tx tx, MatchmakingTicket search) {
        return services.delivery().isReachable(Place.directWith(search.person()))
                && services.hooks().gate().refusal(tx, search.person()).isEmpty()
                && admission.hasPlaceFree(tx, search.person())
                && !strangers.isInOne(tx, search.person());
    }

    private void cancel(Request request, ButtonData data) {
        TicketRepository.find(request.tx(), data.id())
                .filter(search -> search.person().equals(request.personId()))
                .ifPresentOrElse(
                        search -> giveUp(request.tx(), search, "find.cancelled"), () -> request.tell("find.gone"));
    }

    void giveUp(Tx tx, MatchmakingTicket search, String key) {
        close(tx, search, key);
        services.hooks().challengeChanged(tx, search.person());
    }

    private void close(Tx tx, MatchmakingTicket search, String key) {
        ViewService views = services.views();
        views.of(tx, search.id())
                .forEach(view -> views.show(
                        tx, view, CardUpdate.closing(view.target().words().text(key), Urgency.REPLY)));
        views.deleteAll(tx, search.id());
        expiry().cancel(tx, search.id());
        TicketRepository.delete(tx, search.id());
    }

    @Override
    public Optional<CardUpdate> draw(Tx tx, View view) {
        Words words = view.target().words();
        return TicketRepository.find(tx, view.subject()).map(search -> {
            UnaryOperator<Instant> end = expiry().shownEnd(tx, search.id(), search.limit());
            Function<Instant, Card> card = now -> Card.of(
                    words.text("find.waiting", words.moment(end.apply(now), now)),
                    ButtonRow.of(ButtonData.of(Routes.MENU, "", 0).button(words.plain("menu.bot"), "botduel")),
                    ButtonRow.of(ButtonData.of(NAME, search.id(), 0).button(words.plain("button.cancel"), "cancel")));
            return CardUpdate.of(card, Urgency.REPLY, List.of());
        });
    }

    @Override
    public void shown(Tx tx, View view, Instant at) {
        expiry().arrived(tx, view.subject(), at);
    }

    @Override
    public boolean isOpen(Tx tx, String subject) {
        return TicketRepository.find(tx, subject).isPresent();
    }

    /** Whoever cannot be reached would only keep a rival waiting. */
    @Override
    public void lost(Tx tx, View view, boolean forGood) {
        TicketRepository.find(tx, view.subject()).ifPresent(search -> giveUp(tx, search, "find.cancelled"));
    }
}
