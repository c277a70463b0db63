package laststick.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import laststick.base.Loop;
import laststick.features.game.Game;
import laststick.features.game.Games;
import laststick.features.game.TablePresence;
import laststick.features.lobby.NamedChallenges;
import laststick.platform.Event;
import laststick.platform.Names;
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
 * Knows which pages show which game, and sends each its scene after every commit that changes it. Nothing is stored: a
 * page that reconnects is sent the whole scene again. It belongs to the store's thread.
 *
 * <p>Transactions share commits and may be rolled back. So a page is listed under a match as soon as a transaction opens
 * it, lest it miss the next one's move, but counts as showing it only after the commit.
 */
final class Viewers implements TablePresence.Pages {
    static final int MOST_SIGNED_IN = 5_000;

    /** These have places of their own, so that they take none from a player. */
    static final int MOST_ANONYMOUS = 1_000;

    /** Of the signed-in places. One member can invite visitor after visitor, and must not fill them all. */
    static final int MOST_VISITING = 1_000;

    private static final int MOST_A_PERSON = 10;

    /** All that makes one viewer's scene differ from another's. */
    private record SceneKey(Words words, List<Integer> seats, boolean anonymous) {}

    /** Gives a kind of game a screen other than the usual one. */
    interface OwnScreen {
        Optional<Page.Message> draw(Tx tx, Viewer viewer, Game game);
    }

    private final Games games;
    private final HomeScreen homes;
    private final boolean instant;
    private final Agendas agendas;
    private final StalePages stale;
    private final Map<String, Set<Viewer>> byMatch = new HashMap<>();
    private final Map<PersonId, Set<Viewer>> byPerson = new HashMap<>();
    /** By each id under which a challenge may name their person. */
    private final Map<PersonId, Set<Viewer>> byName = new HashMap<>();

    private final List<BiFunction<Tx, Viewer, List<PageMessages.Entry>>> alsoListed = new ArrayList<>();
    private final List<Consumer<Tx>> alsoRefreshed = new ArrayList<>();

    private int signedIn;
    private int visiting;
    private Function<Tx, Optional<String>> ownersNotice = tx -> Optional.empty();
    private OwnScreen ownScreen = (tx, viewer, game) -> Optional.empty();

    Viewers(Services services, Loop loop, Games games, HomeScreen homes, Agendas agendas, boolean instant) {
        this.instant = instant;
        this.agendas = agendas;
        this.stale = new StalePages(services.store(), loop, this::refreshAgenda);
        this.games = games;
        this.homes = homes;
    }

    /** Gives the page a place, or tells why there is none. */
    Optional<PageRejection> add(Viewer viewer) {
        boolean anonymous = viewer.identity.isAnonymous();
        int pages = pagesOf(viewer.person()).size();
        boolean visits = viewer.person().isVisitor();
        if (anonymous ? pages >= MOST_ANONYMOUS : signedIn >= MOST_SIGNED_IN || (visits && visiting >= MOST_VISITING)) {
            return Optional.of(PageRejection.FULL);
        } else if (!anonymous && pages >= MOST_A_PERSON) {
            return Optional.of(PageRejection.PAGES);
        }
        put(byPerson, viewer.person(), viewer);
        NamedChallenges.namesOf(viewer.identity.person()).forEach(name -> put(byName, name, viewer));
        signedIn += anonymous ? 0 : 1;
        visiting += visits ? 1 : 0;
        return Optional.empty();
    }

    void remove(Viewer viewer) {
        if (pagesOf(viewer.person()).contains(viewer) && !viewer.identity.isAnonymous()) {
            signedIn--;
            visiting -= viewer.person().isVisitor() ? 1 : 0;
        }
        drop(byPerson, viewer.person(), viewer);
        NamedChallenges.namesOf(viewer.identity.person()).forEach(name -> drop(byName, name, viewer));
        stale.remove(viewer);
        list(viewer, "", "");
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
            PageMessages.Agenda agenda = new PageMessages.Agenda(agendaOf(tx, viewer));
            tx.afterCommit(() -> viewer.session.send(agenda));
        }
        switchTo(tx, viewer, place, screen);
    }

    void showHome(Tx tx, Viewer viewer) {
        switchTo(tx, viewer, "", homeOf(tx, viewer, agendaOf(tx, viewer)));
    }

    private Page.Message homeOf(Tx tx, Viewer viewer, List<PageMessages.Entry> agenda) {
        String notice = ownersNotice.apply(tx).orElse(null);
        return viewer.person().isVisitor()
                ? new Visits.Visitor(Names.givenBy(viewer.identity.person().name()), agenda, notice)
                : homes.of(tx, viewer, agenda, notice);
    }

    void showOnHome(Function<Tx, Optional<String>> notice) {
        ownersNotice = notice;
    }

    /** It looks for them after the commit, since a page may be going Home with that same commit. */
    void refreshHomes(Tx tx) {
        tx.afterCommit(() -> byPerson.values().stream()
                .flatMap(Set::stream)
                .filter(viewer -> viewer.match.isEmpty() && !viewer.identity.isAnonymous())
                .toList()
                .forEach(stale::add));
    }

    /** Adds places that are no games to the end of a member's list. */
    void listAlso(BiFunction<Tx, Viewer, List<PageMessages.Entry>> more) {
        alsoListed.add(more);
    }

    private List<PageMessages.Entry> agendaOf(Tx tx, Viewer viewer) {
        List<PageMessages.Entry> entries = new ArrayList<>(agendas.of(tx, viewer));
        if (viewer.identity.isMember()) {
            alsoListed.forEach(more -> entries.addAll(more.apply(tx, viewer)));
        }
        return entries;
    }

    /** Draws those of a person's pages again that are at one of these places. */
    void showAgain(Tx tx, PersonId person, Predicate<String> places) {
        for (Viewer viewer : List.copyOf(pagesOf(person))) {
            String place = viewer.pendingMatch.isEmpty() ? viewer.match : viewer.pendingMatch;
            if (places.test(place) && viewer.identity.holdsAt(tx.now())) {
                viewer.session.show(tx, viewer, place);
            }
        }
    }

    /** Has a person's pages go by their new name from the commit on. */
    void rename(Tx tx, Person named) {
        tx.afterCommit(() -> List.copyOf(pagesOf(named.id())).forEach(viewer -> {
            Person was = viewer.identity.person();
            viewer.identity = viewer.identity.as(new Person(was.id(), named.name(), was.username(), was.language()));
            viewer.session.submit(next -> viewer.session.show(next, viewer, viewer.match));
        }));
    }

    private void switchTo(Tx tx, Viewer viewer, String id, Page.Message first) {
        if (pagesOf(viewer.person()).contains(viewer)) {
            list(viewer, viewer.match, id);
            tx.afterCommit(() -> {
                if (pagesOf(viewer.person()).contains(viewer)) {
                    list(viewer, id, "");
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
                && pagesOf(viewer.person()).stream()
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
                .flatMap(player -> player instanceof Player.Human human ? pagesOf(human.id()).stream() : Stream.empty())
                .distinct()
                .toList();
        if (ofPlayers.isEmpty() && !byMatch.containsKey(id)) {
            return;
        }
        Game game = games.find(tx, id).orElseThrow();
        // However many look on, there are only a few different scenes.
        Map<SceneKey, PageMessages.Game> drawn = new HashMap<>();
        Function<Viewer, PageMessages.Game> draw = viewer -> drawn.computeIfAbsent(
                new SceneKey(viewer.words, game.seatsOf(viewer.person()), viewer.identity.isAnonymous()),
                key -> new PageMessages.Game(viewer.sceneOf(tx, game), instant));
        for (Viewer viewer : pagesAt(id)) {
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
        pagesOf(person).forEach(viewer -> suggest(tx, viewer, offer.apply(viewer)));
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
        for (Viewer viewer : pagesAt(place)) {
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
        return List.copyOf(byMatch.keySet());
    }

    boolean isEmpty() {
        return byPerson.isEmpty();
    }

    void listChanged(Tx tx, PersonId person) {
        pagesOf(person).forEach(viewer -> outdate(tx, viewer));
    }

    void challengeChanged(Tx tx, PersonId named) {
        byName.getOrDefault(named, Set.of()).forEach(viewer -> outdate(tx, viewer));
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
        List<PageMessages.Entry> entries = agendaOf(tx, viewer);
        Page.Message home = viewer.match.isEmpty() ? homeOf(tx, viewer, entries) : null;
        tx.afterCommit(() -> viewer.session.send(
                home != null && viewer.started && viewer.match.isEmpty() ? home : new PageMessages.Agenda(entries)));
    }

    @Override
    public void followed(Tx tx, String id, String next) {
        for (Viewer viewer : pagesAt(id)) {
            if ((viewer.pendingMatch.isEmpty() ? viewer.match : viewer.pendingMatch).equals(id)) {
                list(viewer, viewer.match, next);
                tx.afterCommit(() -> {
                    if (viewer.match.equals(id)) {
                        list(viewer, next, "");
                    }
                });
            }
        }
    }

    @Override
    public boolean shows(String id, PersonId player) {
        return pagesOf(player).stream().anyMatch(viewer -> viewer.match.equals(id));
    }

    @Override
    public boolean isPreferredBy(String id, PersonId player) {
        return pagesOf(player).stream().anyMatch(viewer -> !viewer.inChat && viewer.match.equals(id));
    }

    /** Adds a live screen that is no game to {@link #refreshAll}. */
    void refreshAlso(Consumer<Tx> screen) {
        alsoRefreshed.add(screen);
    }

    /** Sends every page what it shows again. */
    void refreshAll(Tx tx) {
        alsoRefreshed.forEach(screen -> screen.accept(tx));
        byPerson.values().forEach(pages -> pages.forEach(viewer -> outdate(tx, viewer)));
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
        pagesOf(request.personId()).forEach(viewer -> viewer.inChat = inChat);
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
        tx.afterCommit(() -> pagesOf(person).stream().filter(which).toList().forEach(viewer -> {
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

    private Set<Viewer> pagesOf(PersonId person) {
        return byPerson.getOrDefault(person, Set.of());
    }

    private List<Viewer> pagesAt(String id) {
        return List.copyOf(byMatch.getOrDefault(id, Set.of()));
    }

    private void list(Viewer viewer, String match, String coming) {
        List.of(viewer.match, viewer.pendingMatch).forEach(id -> drop(byMatch, id, viewer));
        viewer.match = match;
        viewer.pendingMatch = coming;
        Stream.of(match, coming).filter(id -> !id.isEmpty()).forEach(id -> put(byMatch, id, viewer));
    }

    private static <K> void put(Map<K, Set<Viewer>> index, K key, Viewer viewer) {
        index.computeIfAbsent(key, unused -> new LinkedHashSet<>()).add(viewer);
    }

    private static <K> void drop(Map<K, Set<Viewer>> index, K key, Viewer viewer) {
        index.computeIfPresent(key, (unused, all) -> all.remove(viewer) && all.isEmpty() ? null : all);
    }
}
