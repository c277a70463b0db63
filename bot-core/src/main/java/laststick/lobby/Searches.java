package laststick.lobby;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import laststick.chat.Button;
import laststick.chat.ButtonRow;
import laststick.chat.Card;
import laststick.chat.CommandSpec;
import laststick.chat.Event;
import laststick.chat.Place;
import laststick.delivery.Audience;
import laststick.delivery.Drawing;
import laststick.delivery.Painter;
import laststick.delivery.Urgency;
import laststick.delivery.View;
import laststick.delivery.Views;
import laststick.match.Player;
import laststick.play.Admission;
import laststick.players.People;
import laststick.routing.ButtonData;
import laststick.routing.CommandRoute;
import laststick.routing.Expiry;
import laststick.routing.Hooks;
import laststick.routing.Kit;
import laststick.routing.Request;
import laststick.routing.Routes;
import laststick.settings.Denial;
import laststick.store.Tx;
import laststick.text.Words;

/**
 * {@code /find}: keeps a person waiting until someone else looks too, on any platform, and then pairs them.
 *
 * @param on whether the operator allows it
 */
record Searches(Kit kit, People people, Admission admission, StrangerMatches strangers, boolean on) implements Painter {
    /** The command, its link and its buttons, and the owner of its views and timers. */
    static final String NAME = "find";

    /** More than one can be waiting only while a platform is away. */
    private static final int MOST_WAITING = 500;

    private static final Duration TRY_AGAIN = Duration.ofSeconds(30);

    void register() {
        Routes routes = kit.routes();
        routes.command(CommandRoute.of(
                NAME,
                on ? CommandSpec.Listing.ORDINARY : CommandSpec.Listing.UNLISTED,
                (request, command) -> begin(request)));
        if (on) {
            routes.menuButton(NAME, this::begin);
        }
        routes.link(NAME, (request, rest) -> begin(request));
        routes.buttons(NAME, this::cancel);
        kit.views().register(NAME, this);
        expiry().keepCardsTrue();
        kit.timers().register(NAME, (tx, id) -> SearchTable.find(tx, id).ifPresent(search -> look(tx, search)));
        kit.hooks()
                .onForget(
                        Hooks.ForgetStep.WITHDRAW,
                        (tx, person) -> SearchTable.of(tx, person.id())
                                .ifPresent(search -> close(tx, search, "find.cancelled")));
    }

    private void begin(Request request) {
        Tx tx = request.tx();
        Optional<Denial> denial = Denial.unless(on, "find.off")
                .or(() -> Denial.unless(!strangers.isInOne(tx, request.personId()), "find.playing"))
                .or(() -> admission.checkPerson(request, Player.Human.of(request.person())))
                .or(() -> Denial.unless(SearchTable.count(tx) < MOST_WAITING, "door.overloaded"));
        Optional<String> link =
                request.place().isDirect() ? Optional.empty() : kit.delivery().directLink(request.place(), NAME);
        if (denial.isPresent()) {
            request.tell(denial.get());
        } else if (link.isPresent()) {
            // A platform with such links lets a bot write only to those who have written to it.
            Words words = request.words();
            if (request.act() instanceof Event.Press) {
                request.reply().open(link.get(), request.ownWords().text("find.private"));
            } else {
                request.reply()
                        .say(Card.of(
                                words.text("find.private"),
                                ButtonRow.of(Button.link(words.plain("button.private"), link.get()))));
            }
        } else {
            join(request);
        }
    }

    /** A second search takes the place of the first. */
    private void join(Request request) {
        Tx tx = request.tx();
        people.enrol(tx, request.person());
        SearchTable.of(tx, request.personId()).ifPresent(earlier -> close(tx, earlier, "card.moved"));
        Search search =
                new Search(kit.newId(), request.personId(), request.ownWords().code(), tx.now());
        SearchTable.insert(tx, search);
        if (!pair(tx, search)) {
            kit.views().redraw(tx, kit.views().add(tx, NAME, search.id(), search.spot(Audience.RED)));
        }
        if (!request.place().isDirect()) {
            request.tell("find.direct");
        }
    }

    private void look(Tx tx, Search search) {
        if (on) {
            pair(tx, search);
        } else {
            close(tx, search, "find.off");
        }
    }

    private Expiry expiry() {
        return new Expiry(kit, NAME);
    }

    /** Starts a match with whoever has waited longest and can play now, or else waits on until its time is up. */
    private boolean pair(Tx tx, Search search) {
        List<Search> others = SearchTable.besides(tx, search);
        Optional<Search> rival = canPlay(tx, search)
                ? others.stream().filter(other -> canPlay(tx, other)).findFirst()
                : Optional.empty();
        if (rival.isEmpty()) {
            if (!others.isEmpty()) {
                kit.timers().wakeBy(tx, NAME, search.id(), tx.now().plus(TRY_AGAIN));
            }
            expiry().onceOver(tx, search.id(), search.limit(), () -> close(tx, search, "find.lapsed"));
            return false;
        }
        close(tx, rival.get(), "find.found");
        close(tx, search, "find.found");
        strangers.open(tx, rival.get(), search);
        return true;
    }

    /** While they waited they may have filled their places, or begun a rematch with an earlier stranger. */
    private boolean canPlay(Tx tx, Search search) {
        return kit.delivery().isReachable(Place.directWith(search.person()))
                && admission.hasPlaceFree(tx, search.person())
                && !strangers.isInOne(tx, search.person());
    }

    private void cancel(Request request, ButtonData data) {
        SearchTable.find(request.tx(), data.id())
                .filter(search -> search.person().equals(request.personId()))
                .ifPresentOrElse(
                        search -> close(request.tx(), search, "find.cancelled"), () -> request.tell("find.gone"));
    }

    private void close(Tx tx, Search search, String key) {
        Views views = kit.views();
        views.of(tx, search.id())
                .forEach(view ->
                        views.show(tx, view, Drawing.closing(view.spot().words().text(key), Urgency.REPLY)));
        views.deleteAll(tx, search.id());
        expiry().cancel(tx, search.id());
        SearchTable.delete(tx, search.id());
    }

    @Override
    public Optional<Drawing> draw(Tx tx, View view) {
        Words words = view.spot().words();
        return SearchTable.find(tx, view.subject()).map(search -> {
            UnaryOperator<Instant> end = expiry().shownEnd(tx, search.id(), search.limit());
            Function<Instant, Card> card = now -> Card.of(
                    words.text("find.waiting", words.moment(end.apply(now), now)),
                    ButtonRow.of(ButtonData.of(Routes.MENU, "", 0).button(words.plain("menu.bot"), "botduel")),
                    ButtonRow.of(ButtonData.of(NAME, search.id(), 0).button(words.plain("button.cancel"), "cancel")));
            return Drawing.of(card, Urgency.REPLY, List.of());
        });
    }

    @Override
    public void shown(Tx tx, View view, Instant at) {
        expiry().arrived(tx, view.subject(), at);
    }

    @Override
    public boolean isOpen(Tx tx, String subject) {
        return SearchTable.find(tx, subject).isPresent();
    }

    /** Whoever cannot be reached would only keep a rival waiting. */
    @Override
    public void lost(Tx tx, View view, boolean forGood) {
        SearchTable.find(tx, view.subject()).ifPresent(search -> close(tx, search, "find.cancelled"));
    }
}
