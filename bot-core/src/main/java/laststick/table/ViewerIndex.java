package laststick.table;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import laststick.features.lobby.NamedChallenges;
import laststick.platform.PersonId;

/** The open pages, by person and by place, and how many there may be. It belongs to the store's thread. */
final class ViewerIndex {
    static final int MOST_SIGNED_IN = 5_000;

    /** These have places of their own, so that they take none from a player. */
    static final int MOST_ANONYMOUS = 1_000;

    /** Of the signed-in places. One member can invite visitor after visitor, and must not fill them all. */
    static final int MOST_VISITING = 1_000;

    private static final int MOST_A_PERSON = 10;

    private final Map<String, Set<Viewer>> byPlace = new HashMap<>();
    private final Map<PersonId, Set<Viewer>> byPerson = new HashMap<>();
    /** By each id under which a challenge may name their person. */
    private final Map<PersonId, Set<Viewer>> byName = new HashMap<>();

    private int signedIn;
    private int visiting;

    /** Lets the page in, or tells why there is no room. */
    Optional<PageRejection> add(Viewer viewer) {
        boolean anonymous = viewer.identity.isAnonymous();
        int pages = of(viewer.person()).size();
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
        if (contains(viewer) && !viewer.identity.isAnonymous()) {
            signedIn--;
            visiting -= viewer.person().isVisitor() ? 1 : 0;
        }
        drop(byPerson, viewer.person(), viewer);
        NamedChallenges.namesOf(viewer.identity.person()).forEach(name -> drop(byName, name, viewer));
        move(viewer, "", "");
    }

    /** Lists a page under the place that it shows, and under the one that it will show if the transaction commits. */
    void move(Viewer viewer, String place, String coming) {
        List.of(viewer.match, viewer.pendingMatch).forEach(id -> drop(byPlace, id, viewer));
        viewer.match = place;
        viewer.pendingMatch = coming;
        Stream.of(place, coming).filter(id -> !id.isEmpty()).forEach(id -> put(byPlace, id, viewer));
    }

    boolean contains(Viewer viewer) {
        return of(viewer.person()).contains(viewer);
    }

    Set<Viewer> of(PersonId person) {
        return byPerson.getOrDefault(person, Set.of());
    }

    Set<Viewer> named(PersonId name) {
        return byName.getOrDefault(name, Set.of());
    }

    List<Viewer> at(String place) {
        return List.copyOf(byPlace.getOrDefault(place, Set.of()));
    }

    List<Viewer> all() {
        return byPerson.values().stream().flatMap(Set::stream).toList();
    }

    /** Where pages are, apart from Home. */
    List<String> places() {
        return List.copyOf(byPlace.keySet());
    }

    boolean isEmpty() {
        return byPerson.isEmpty();
    }

    private static <K> void put(Map<K, Set<Viewer>> index, K key, Viewer viewer) {
        index.computeIfAbsent(key, unused -> new LinkedHashSet<>()).add(viewer);
    }

    private static <K> void drop(Map<K, Set<Viewer>> index, K key, Viewer viewer) {
        index.computeIfPresent(key, (unused, all) -> all.remove(viewer) && all.isEmpty() ? null : all);
    }
}
