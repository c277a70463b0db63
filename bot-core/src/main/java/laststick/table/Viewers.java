package laststick.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import laststick.base.Loop;
import laststick.features.game.Game;
import laststick.features.game.Games;
import laststick.features.game.TablePresence;
import laststick.platform.Event;
import laststick.platform.PageRequest;
import laststick.platform.Person;
import laststick.platform.PersonId;
import laststick.platform.Scene;
import laststick.rules.match.Player;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/**
 * Sends each page its screen after every commit that changes it. Nothing is stored: a
 * page that reconnects is sent the whole scene again. It belongs to the store's thread.
 *
 * <p>Transactions share commits and may be rolled back. So a page is listed under a match as soon as a transaction opens
 * it, lest it miss the next one's move, but counts as showing it only after the commit.
 */
final class Viewers implements TablePresence.Pages {
    /** All that makes one viewer's scene differ from another's. */
    private record SceneKey(Words words, List<Integer> seats, boolean anonymous) {}

    /** Gives a kind of game a screen other than the usual one. */
    interface OwnScreen {
        Optional<Page.Message> draw(Tx tx, Viewer viewer, Game game);
    }

    private final Games games;
    private final HomeScreen homes;
    private final boolean instant;
    private final StalePages stale;
    private final ViewerIndex pages = new ViewerIndex();
    private final List<Consumer<Tx>> alsoRefreshed = new ArrayList<>();

    private OwnScreen ownScreen = (tx, viewer, game) -> Optional.empty();

    Viewers(Services services, Loop loop, Games games, HomeScreen homes, boolean instant) {
        this.instant = instant;
        this.stale = new StalePages(services.store(), loop, this::refreshAgenda);
        this.games = games;
        this.homes = homes;
    }

    /** Gives the page a place, or tells why there is none. */
    Optional<PageRejection> add(Viewer viewer) {
        return pages.add(viewer);
    }

    void remove(Viewer viewer) {
        pages.remove(viewer);
        stale.remove(viewer);
    }

    void addScreen(OwnScreen screen) {
        OwnScreen earlier = ownScreen;
        ownScreen = (tx, viewer, game) -> earlier.draw(tx, viewer, game).or(() -> screen.draw(tx, viewer, game));
    }

    /** The game that the id leads to, after any rematches, if this person may see it. */
    Optional<Game> find(Tx tx, PersonId person, String id) {
        return games.latest(tx, id).filter(game -> maySee(tx, person, game));
    }

    /** The very game that a page shows at this place, even if a rematch has followed it. */
    Optional<Game> findShownAt(Tx tx, PersonId person, String place) {
        return games.find(tx, RecordScreen.idAt(place)).filter(game -> maySee(tx, person, game));
    }

    private static boolean maySee(Tx tx, PersonId person, Game game) {
        return !game.seatsOf(person).isEmpty() || game.isPublic(tx);
    }

    /** Has the page show this game from the commit on. */
    void show(Tx tx, Viewer viewer, Game game) {
        show(
                tx,
                viewer,
                game.id(),
                ownScreen
                        .draw(tx, viewer, game)
                        .orElseGet(() -> new PageMessages.Game(viewer.sceneOf(tx, game), instant)));
    }

    /** The same for any place but Home. */
    void show(Tx tx, Viewer viewer, String place, Page.Message screen) {
        if (viewer.started) {
            outdate(tx, viewer);
        } else if (!viewer.identity.isAnonymous()) {
            // It comes before the first scene, since it also tells the page that there is a home screen to go back to.
            PageMessages.Agenda agenda = new PageMessages.Agenda(homes.agendaOf(tx, viewer));
            tx.afterCommit(() -> viewer.session.send(agenda));
        }
        switchTo(tx, viewer, place, screen);
    }

    void showHome(Tx tx, Viewer viewer) {
        switchTo(tx, viewer, "", homes.of(tx, viewer, homes.agendaOf(tx, viewer)));
    }

    /** It looks for them after the commit, since a page may be going Home with that same commit. */
    void refreshHomes(Tx tx) {
        tx.afterCommit(() -> pages.all().stream()
                .filter(viewer -> viewer.match.isEmpty() && !viewer.identity.isAnonymous())
                .forEach(stale::add));
    }

    /** Draws those of a person's pages again that are at one of these places. */
    void showAgain(Tx tx, PersonId person, Predicate<String> places) {
        for (Viewer viewer : List.copyOf(pages.of(person))) {
            String place = viewer.pendingMatch.isEmpty() ? viewer.match : viewer.pendingMatch;
            if (places.test(place) && viewer.identity.holdsAt(tx.now())) {
                viewer.session.show(tx, viewer, place);
            }
        }
    }

    /** Has a person's pages go by their new name from the commit on. */
    void rename(Tx tx, Person named) {
        tx.afterCommit(() -> List.copyOf(pages.of(named.id())).forEach(viewer -> {
            Person was = viewer.identity.person();
            viewer.identity = viewer.identity.as(new Person(was.id(), named.name(), was.username(), was.language()));
            viewer.session.submit(next -> viewer.session.show(next, viewer, viewer.match));
        }));
    }

    private void switchTo(Tx tx, Viewer viewer, String id, Page.Message first) {
        if (pages.contains(viewer)) {
            pages.move(viewer, viewer.match, id);
            tx.afterCommit(() -> {
                if (pages.contains(viewer)) {
                    pages.move(viewer, id, "");
                    viewer.started = true;
                    viewer.session.send(first);
                }
            });
            if (!viewer.match.equals(id)) {
                left(tx, viewer, viewer.match);
            }
        }
    }

    /** Tells a match that a page has turned away from it, unless its person plays on in a chat or on another page. */
    void left(Tx tx, Viewer viewer, String id) {
        if (!id.isEmpty()
                && !viewer.inChat
                && pages.of(viewer.person()).stream()
                        .noneMatch(other -> !other.equals(viewer) && other.match.equals(id))) {
            games.find(tx, id)
                    .filter(game -> !game.seatsOf(viewer.person()).isEmpty())
                    .ifPresent(game -> game.pageClosed(tx));
        }
    }

    @Override
    public void changed(Tx tx, String id, List<Player> players) {
        for (Player player : players) {
            if (player instanceof Player.Human human
                    && human.id().isVisitor()
                    && games.find(tx, id).filter(Game::isOver).isPresent()) {
                SignIns.prolong(tx, human.id());
            }
        }
        List<Viewer> ofPlayers = players.stream()
                .flatMap(
                        player -> player instanceof Player.Human human ? pages.of(human.id()).stream() : Stream.empty())
                .distinct()
                .toList();
        if (ofPlayers.isEmpty() && pages.at(id).isEmpty()) {
            return;
        }
        Game game = games.find(tx, id).orElseThrow();
        // However many look on, there are only a few different scenes.
        Map<SceneKey, PageMessages.Game> drawn = new HashMap<>();
        Function<Viewer, PageMessages.Game> draw = viewer -> drawn.computeIfAbsent(
                new SceneKey(viewer.words, game.seatsOf(viewer.person()), viewer.identity.isAnonymous()),
                key -> new PageMessages.Game(viewer.sceneOf(tx, game), instant));
        for (Viewer viewer : pages.at(id)) {
            if (!viewer.identity.holdsAt(tx.now())) {
                afterCommitAt(tx, viewer, id, () -> viewer.session.reject(viewer.identity.lapse()));
            } else if (maySee(tx, viewer.person(), game)) {
                Page.Message screen = ownScreen.draw(tx, viewer, game).orElseGet(() -> draw.apply(viewer));
                afterCommitAt(tx, viewer, id, () -> viewer.session.send(screen));
            } else if (ofPlayers.contains(viewer) && viewer.session.show(tx, viewer, "")) {
                // They have left a sign-up, or its host has removed them.
                Page.Message notice = new PageMessages.Notice(viewer.words.plain("table.party.unseated"));
                tx.afterCommit(() -> viewer.session.send(notice));
            } else {
                afterCommitAt(tx, viewer, id, () -> viewer.session.reject(PageRejection.PRIVATE));
            }
        }
        for (Viewer viewer : ofPlayers) {
            Scene scene = draw.apply(viewer).scene();
            // A lift changes nothing that a list shows.
            if (game.isOver() || (scene.turn().lift() == null && !viewer.match.equals(id))) {
                outdate(tx, viewer);
            }
            if (Agendas.isAskedForRematch(scene)) {
                suggest(tx, viewer, entryOf(tx, viewer, game));
            }
        }
    }

    /** Offers a place, which the person may see, on those of their pages that show something else. */
    void suggest(Tx tx, PersonId person, Function<Viewer, PageMessages.Entry> offer) {
        pages.of(person).forEach(viewer -> suggest(tx, viewer, offer.apply(viewer)));
    }

    private static void suggest(Tx tx, Viewer viewer, PageMessages.Entry entry) {
        if (!viewer.match.equals(entry.id()) && viewer.identity.holdsAt(tx.now())) {
            tx.afterCommit(() -> viewer.session.send(new PageMessages.Suggestion(entry)));
        }
    }

    static PageMessages.Entry entryOf(Tx tx, Viewer viewer, Game game) {
        return Agendas.entry(viewer.words, viewer.sceneOf(tx, game));
    }

    /** Sends a message to each page at a place that is no game. */
    void sendAt(Tx tx, String place, Function<Viewer, Page.Message> draw) {
        for (Viewer viewer : pages.at(place)) {
            if (viewer.identity.holdsAt(tx.now())) {
                Page.Message message = draw.apply(viewer);
                afterCommitAt(tx, viewer, place, () -> viewer.session.send(message));
            } else {
                afterCommitAt(tx, viewer, place, () -> viewer.session.reject(viewer.identity.lapse()));
            }
        }
    }

    /** Where pages are, apart from Home. */
    List<String> places() {
        return pages.places();
    }

    boolean isEmpty() {
        return pages.isEmpty();
    }

    void listChanged(Tx tx, PersonId person) {
        pages.of(person).forEach(viewer -> outdate(tx, viewer));
    }

    void challengeChanged(Tx tx, PersonId named) {
        pages.named(named).forEach(viewer -> outdate(tx, viewer));
    }

    private void outdate(Tx tx, Viewer viewer) {
        if (!viewer.identity.isAnonymous()) {
            tx.afterCommit(() -> stale.add(viewer));
        }
    }

    private void refreshAgenda(Tx tx, Viewer viewer) {
        if (!viewer.identity.holdsAt(tx.now())) {
            tx.afterCommit(() -> viewer.session.reject(viewer.identity.lapse()));
            return;
        }
        List<PageMessages.Entry> entries = homes.agendaOf(tx, viewer);
        Page.Message home = viewer.match.isEmpty() ? homes.of(tx, viewer, entries) : null;
        tx.afterCommit(() -> viewer.session.send(
                home != null && viewer.started && viewer.match.isEmpty() ? home : new PageMessages.Agenda(entries)));
    }

    @Override
    public void followed(Tx tx, String id, String next) {
        for (Viewer viewer : pages.at(id)) {
            if ((viewer.pendingMatch.isEmpty() ? viewer.match : viewer.pendingMatch).equals(id)) {
                pages.move(viewer, viewer.match, next);
                tx.afterCommit(() -> {
                    if (viewer.match.equals(id)) {
                        pages.move(viewer, next, "");
                    }
                });
            }
        }
    }

    @Override
    public boolean shows(String id, PersonId player) {
        return pages.of(player).stream().anyMatch(viewer -> viewer.match.equals(id));
    }

    @Override
    public boolean isPreferredBy(String id, PersonId player) {
        return pages.of(player).stream().anyMatch(viewer -> !viewer.inChat && viewer.match.equals(id));
    }

    /** Adds a live screen that is no game to {@link #refreshAll}. */
    void refreshAlso(Consumer<Tx> screen) {
        alsoRefreshed.add(screen);
    }

    /** Sends every page what it shows again. */
    void refreshAll(Tx tx) {
        alsoRefreshed.forEach(screen -> screen.accept(tx));
        pages.all().forEach(viewer -> outdate(tx, viewer));
        for (String id : places()) {
            games.latest(tx, id).ifPresent(game -> {
                if (!game.id().equals(id)) {
                    followed(tx, id, game.id());
                }
                changed(tx, game.id(), game.players());
            });
        }
    }

    /** Notes where a person has acted. What their page sends by itself does not count. */
    void acted(Request request) {
        if (request.act() instanceof Event.Tap tap
                && List.of(PageRequest.SHOWN, PageRequest.LEFT)
                        .contains(tap.request().action())) {
            return;
        }
        boolean inChat = !(request.act() instanceof Event.Tap);
        pages.of(request.personId()).forEach(viewer -> viewer.inChat = inChat);
    }

    /** Closes the pages of someone who asks to be forgotten. */
    void forget(Tx tx, PersonId person) {
        close(tx, person, viewer -> true, person.isVisitor() ? PageRejection.ERASED : PageRejection.SIGNED_OUT);
    }

    void turnOut(Tx tx, PersonId person, PageRejection why) {
        close(tx, person, viewer -> true, why);
    }

    /** Closes a person's pages in one browser. */
    void signOut(Tx tx, PersonId person, String browser) {
        close(tx, person, viewer -> browser.equals(viewer.identity.browser()), PageRejection.SIGNED_OUT);
    }

    /** It looks for them after the commit, since one may be signing in with that same commit. */
    private void close(Tx tx, PersonId person, Predicate<Viewer> which, PageRejection why) {
        tx.afterCommit(() -> pages.of(person).stream().filter(which).toList().forEach(viewer -> {
            remove(viewer);
            viewer.session.reject(why);
        }));
    }

    private static void afterCommitAt(Tx tx, Viewer viewer, String id, Runnable effect) {
        tx.afterCommit(() -> {
            if (viewer.match.equals(id)) {
                effect.run();
            }
        });
    }
}
