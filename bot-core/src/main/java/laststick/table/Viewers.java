package laststick.table;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import laststick.base.Loop;
import laststick.features.lobby.NamedChallenges;
import laststick.features.play.TablePlay;
import laststick.platform.PersonId;
import laststick.rules.match.Match;
import laststick.rules.match.MatchFlag;
import laststick.rules.match.Seat;
import laststick.runtime.delivery.ViewService;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;

/**
 * Knows which pages show which match, and sends each its scene after every commit that changes it. Nothing is stored: a
 * page that reconnects is sent the whole scene again. It belongs to the store's thread.
 *
 * <p>Transactions share commits and may be rolled back. So a page is listed under a match as soon as a transaction opens
 * it, lest it miss the next one's move, but counts as showing it only after the commit.
 */
final class Viewers implements TablePlay.Listener {
    static final int MOST_SIGNED_IN = 5_000;

    /** These have places of their own, so that they take none from a player. */
    static final int MOST_ANONYMOUS = 1_000;

    private static final int MOST_A_PERSON = 10;

    private final ViewService views;
    private final TablePlay play;
    private final Scenes scenes;
    private final Agendas agendas;
    private final StalePages stale;
    private final Map<String, Set<Viewer>> byMatch = new HashMap<>();
    private final Map<PersonId, Set<Viewer>> byPerson = new HashMap<>();
    /** By each id under which a challenge may name their person. */
    private final Map<PersonId, Set<Viewer>> byName = new HashMap<>();

    private int signedIn;

    Viewers(Services services, Loop loop, TablePlay play, Scenes scenes, Agendas agendas) {
        this.views = services.views();
        this.agendas = agendas;
        this.stale = new StalePages(services.store(), loop, this::refreshAgenda);
        this.play = play;
        this.scenes = scenes;
    }

    /** Gives the page a place, or tells why there is none. */
    Optional<PageRejection> add(Viewer viewer) {
        boolean anonymous = viewer.identity.isAnonymous();
        int pages = pagesOf(viewer.person()).size();
        if (anonymous ? pages >= MOST_ANONYMOUS : signedIn >= MOST_SIGNED_IN) {
            return Optional.of(PageRejection.FULL);
        } else if (!anonymous && pages >= MOST_A_PERSON) {
            return Optional.of(PageRejection.PAGES);
        }
        put(byPerson, viewer.person(), viewer);
        NamedChallenges.namesOf(viewer.identity.person()).forEach(name -> put(byName, name, viewer));
        signedIn += anonymous ? 0 : 1;
        return Optional.empty();
    }

    void remove(Viewer viewer) {
        if (pagesOf(viewer.person()).contains(viewer) && !viewer.identity.isAnonymous()) {
            signedIn--;
        }
        drop(byPerson, viewer.person(), viewer);
        NamedChallenges.namesOf(viewer.identity.person()).forEach(name -> drop(byName, name, viewer));
        stale.remove(viewer);
        list(viewer, "", "");
    }

    /** The match that the id leads to, after any rematches, if this viewer may see it. */
    Optional<Match> find(Tx tx, Viewer viewer, String id) {
        return play.latest(tx, id).filter(match -> maySee(tx, viewer.person(), match));
    }

    /** A match's id cannot be guessed. So an onlooker who knows it has it from a card, or from someone who saw one. */
    boolean maySee(Tx tx, PersonId person, Match match) {
        return match.setup().seatOf(person).isPresent()
                || play.isWatchable(match)
                || views.of(tx, match.id()).stream()
                        .anyMatch(view -> !view.place().isDirect()
                                && !view.target().privately()
                                && !match.has(MatchFlag.PRACTICE));
    }

    /** Has the page show this match from the commit on. */
    void show(Tx tx, Viewer viewer, Match match) {
        if (viewer.started) {
            outdate(tx, viewer);
        } else if (!viewer.identity.isAnonymous()) {
            // It comes before the first scene, since it also tells the page that there is a home screen to go back to.
            Messages.Agenda agenda = new Messages.Agenda(agendas.of(tx, viewer));
            tx.afterCommit(() -> viewer.session.send(agenda));
        }
        switchTo(tx, viewer, match.id(), scenes.of(tx, match, Scenes.Outlook.of(viewer, match)));
    }

    void showHome(Tx tx, Viewer viewer) {
        switchTo(tx, viewer, "", scenes.home(tx, viewer, agendas.of(tx, viewer)));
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
            play.left(tx, id, viewer.person());
        }
    }

    @Override
    public void changed(Tx tx, Match match) {
        // However many look on, there are only a few different scenes.
        Map<Scenes.Outlook, Messages.Scene> drawn = new HashMap<>();
        for (Viewer viewer : pagesAt(match.id())) {
            if (!viewer.identity.holdsAt(tx.now())) {
                afterCommitAt(tx, viewer, match, () -> viewer.session.reject(viewer.identity.lapse()));
            } else if (maySee(tx, viewer.person(), match)) {
                Messages.Scene scene = drawn.computeIfAbsent(
                        Scenes.Outlook.of(viewer, match), outlook -> scenes.of(tx, match, outlook));
                afterCommitAt(tx, viewer, match, () -> viewer.session.send(scene));
            } else {
                afterCommitAt(tx, viewer, match, () -> viewer.session.reject(PageRejection.PRIVATE));
            }
        }
        // A lift changes nothing that a list shows.
        if (match.isOver() || match.turn().lift() == null) {
            for (Seat seat : Seat.values()) {
                match.setup().human(seat).ifPresent(player -> tellOtherPages(tx, match, seat, player.id()));
            }
        }
    }

    private void tellOtherPages(Tx tx, Match match, Seat seat, PersonId player) {
        for (Viewer viewer : pagesOf(player)) {
            if (match.isOver() || !viewer.match.equals(match.id())) {
                outdate(tx, viewer);
            }
        }
        if (Agendas.isAskedForRematch(match, seat)) {
            suggest(tx, player, match);
        }
    }

    /** Offers a match, which the person may see, on those of their pages that show something else. */
    void suggest(Tx tx, PersonId person, Match match) {
        for (Viewer viewer : pagesOf(person)) {
            if (!viewer.match.equals(match.id()) && viewer.identity.holdsAt(tx.now())) {
                Messages.Suggestion suggestion = new Messages.Suggestion(agendas.entry(tx, viewer, match));
                tx.afterCommit(() -> viewer.session.send(suggestion));
            }
        }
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
        List<Messages.Entry> entries = agendas.of(tx, viewer);
        Messages.Home home = viewer.match.isEmpty() ? scenes.home(tx, viewer, entries) : null;
        tx.afterCommit(() -> viewer.session.send(
                home != null && viewer.started && viewer.match.isEmpty() ? home : new Messages.Agenda(entries)));
    }

    @Override
    public void followed(Tx tx, String id, Match next) {
        for (Viewer viewer : pagesAt(id)) {
            if ((viewer.coming.isEmpty() ? viewer.match : viewer.coming).equals(id)) {
                list(viewer, viewer.match, next.id());
                tx.afterCommit(() -> {
                    if (viewer.match.equals(id)) {
                        list(viewer, next.id(), "");
                    }
                });
            }
        }
    }

    @Override
    public boolean isPresent(Match match, PersonId player) {
        return pagesOf(player).stream().anyMatch(viewer -> viewer.match.equals(match.id()));
    }

    @Override
    public boolean prefersTable(Match match, PersonId player) {
        return pagesOf(player).stream().anyMatch(viewer -> !viewer.inChat && viewer.match.equals(match.id()));
    }

    /** Sends every page what it shows again. */
    void refreshAll(Tx tx) {
        byPerson.values().forEach(pages -> pages.forEach(viewer -> outdate(tx, viewer)));
        for (String id : List.copyOf(byMatch.keySet())) {
            play.latest(tx, id).ifPresent(match -> {
                if (!match.id().equals(id)) {
                    followed(tx, id, match);
                }
                changed(tx, match);
            });
        }
    }

    /** Notes where a person has acted. What their page sends by itself does not count. */
    void acted(Request request) {
        if (request.act().interaction() instanceof PageInteraction from
                && List.of(TablePlay.SHOWN, TablePlay.LEFT).contains(from.request.action())) {
            return;
        }
        boolean inChat = !request.act().interaction().atTable();
        pagesOf(request.personId()).forEach(viewer -> viewer.inChat = inChat);
    }

    /** Closes the pages of someone who asks to be forgotten. */
    void forget(Tx tx, PersonId person) {
        close(tx, person, viewer -> true);
    }

    /** Closes a person's pages in one browser. */
    void signOut(Tx tx, PersonId person, String browser) {
        close(tx, person, viewer -> browser.equals(viewer.identity.browser()));
    }

    /** It looks for them after the commit, since one may be signing in with that same commit. */
    private void close(Tx tx, PersonId person, Predicate<Viewer> which) {
        tx.afterCommit(() -> pagesOf(person).stream().filter(which).toList().forEach(viewer -> {
            remove(viewer);
            viewer.session.reject(PageRejection.SIGNED_OUT);
        }));
    }

    private static void afterCommitAt(Tx tx, Viewer viewer, Match match, Runnable effect) {
        tx.afterCommit(() -> {
            if (viewer.match.equals(match.id())) {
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
        List.of(viewer.match, viewer.coming).forEach(id -> drop(byMatch, id, viewer));
        viewer.match = match;
        viewer.coming = coming;
        Stream.of(match, coming).filter(id -> !id.isEmpty()).forEach(id -> put(byMatch, id, viewer));
    }

    private static <K> void put(Map<K, Set<Viewer>> index, K key, Viewer viewer) {
        index.computeIfAbsent(key, unused -> new LinkedHashSet<>()).add(viewer);
    }

    private static <K> void drop(Map<K, Set<Viewer>> index, K key, Viewer viewer) {
        index.computeIfPresent(key, (unused, all) -> all.remove(viewer) && all.isEmpty() ? null : all);
    }
}
