package laststick.runtime.delivery;

import com.github.benmanes.caffeine.cache.Cache;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import laststick.base.Coded;
import laststick.platform.Place;
import laststick.runtime.store.IdBatch;
import laststick.runtime.store.ReadAhead;
import laststick.runtime.store.Row;
import laststick.runtime.store.Store;
import laststick.runtime.store.Tx;
import org.jspecify.annotations.Nullable;

/** The stored views, cached by subject. */
final class ViewRepository {
    private static final int CACHED_SUBJECTS = 20_000;

    private static final int RECENT = 1_000;
    private static final String OF_SUBJECT = "SELECT * FROM views WHERE subject = ? ORDER BY id";
    private static final String COUNT_BEHIND = "SELECT count(*) AS n FROM views WHERE wanted > shown";

    private record Message(String platform, String chat, String address) {}

    private final Cache<String, List<View>> bySubject;
    // These two only say under which subject to look first.
    private final Map<Message, String> lastPressedFor;
    private final Map<String, String> lastGivenTo;

    ViewRepository(Store store) {
        bySubject = store.cache(CACHED_SUBJECTS);
        lastPressedFor = store.latest(RECENT);
        lastGivenTo = store.latest(RECENT);
    }

    void readAhead(ReadAhead ahead, String subject) {
        if (bySubject.getIfPresent(subject) == null) {
            readAfresh(ahead, subject);
        }
    }

    void readAfresh(ReadAhead ahead, String subject) {
        ahead.list(OF_SUBJECT, ViewRepository::read, views -> bySubject.put(subject, views), subject);
    }

    void notePressed(Place place, String address, String subject) {
        lastPressedFor.put(new Message(place.platform(), place.chat(), address), subject);
    }

    void noteNew(String subject) {
        bySubject.put(subject, List.of());
    }

    List<View> of(Tx tx, String subject) {
        return bySubject.get(subject, key -> tx.list(OF_SUBJECT, ViewRepository::read, key));
    }

    /** The view as it is now, which may be with another subject. */
    Optional<View> current(Tx tx, View earlier) {
        Predicate<View> same = view -> view.id().equals(earlier.id());
        return of(tx, earlier.subject()).stream()
                .filter(same)
                .findFirst()
                .or(() -> cached(lastGivenTo.get(earlier.id()), same))
                .or(() -> tx.first("SELECT * FROM views WHERE id = ?", ViewRepository::read, earlier.id()));
    }

    Optional<View> at(Tx tx, Place place, String address) {
        String sql = "SELECT * FROM views WHERE platform = ? AND chat = ? AND address = ?";
        String likely = lastPressedFor.get(new Message(place.platform(), place.chat(), address));
        return cached(likely, view -> view.isIn(place) && address.equals(view.address()))
                .or(() -> tx.first(sql, ViewRepository::read, place.platform(), place.chat(), address));
    }

    private Optional<View> cached(@Nullable String subject, Predicate<View> wanted) {
        return Optional.ofNullable(subject)
                .map(bySubject::getIfPresent)
                .flatMap(views -> views.stream().filter(wanted).findFirst());
    }

    private List<View> in(Tx tx, Place chat) {
        String sql = "SELECT * FROM views WHERE platform = ? AND chat = ? ORDER BY id";
        return tx.list(sql, ViewRepository::read, chat.platform(), chat.chat());
    }

    void behind(ReadAhead ahead, String platform, String afterId, int most, Consumer<List<View>> then) {
        String sql = "SELECT * FROM views WHERE wanted > shown AND platform = ? AND id > ? ORDER BY id LIMIT ?";
        ahead.list(sql, ViewRepository::read, then, platform, afterId, most);
    }

    void countBehind(ReadAhead ahead, IntConsumer then) {
        ahead.list(COUNT_BEHIND, row -> row.integer("n"), count -> then.accept(count.get(0)));
    }

    void insert(Tx tx, View view) {
        Place place = view.place();
        tx.write(
                """
                INSERT INTO views (id, owner, subject, platform, kind, chat, room, audience, language, privately,
                    address, state, wanted, shown)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                """,
                view.id(),
                view.owner(),
                view.subject(),
                place.platform(),
                place.kind().code(),
                place.chat(),
                place.room(),
                view.audience().code(),
                view.target().language(),
                view.target().privately(),
                view.address(),
                view.state().code(),
                view.wanted(),
                view.shown());
        addToCache(view);
    }

    /** Saves a change of state, versions or address. The address is indexed, so it is written only when it differs. */
    View update(Tx tx, View before, View after) {
        String sql = "UPDATE views SET state = ?, wanted = ?, shown = ? WHERE id = ?";
        tx.write(sql, after.state().code(), after.wanted(), after.shown(), after.id());
        if (!Objects.equals(before.address(), after.address())) {
            tx.write("UPDATE views SET address = ? WHERE id = ?", after.address(), after.id());
        }
        bySubject
                .asMap()
                .computeIfPresent(
                        after.subject(),
                        (subject, views) -> views.stream()
                                .map(view -> view.id().equals(after.id()) ? after : view)
                                .toList());
        return after;
    }

    void reassign(Tx tx, View view, String owner, String subject, Audience audience) {
        String sql = "UPDATE views SET owner = ?, subject = ?, audience = ? WHERE id = ?";
        tx.write(sql, owner, subject, audience.code(), view.id());
        Optional<View> stored = cached(view.subject(), each -> each.id().equals(view.id()));
        removeFromCache(view);
        stored.ifPresentOrElse(
                found -> addToCache(found.givenTo(owner, subject, audience)), () -> bySubject.invalidate(subject));
        lastGivenTo.put(view.id(), subject);
    }

    private void addToCache(View view) {
        bySubject
                .asMap()
                .computeIfPresent(
                        view.subject(),
                        (subject, views) -> Stream.concat(views.stream(), Stream.of(view))
                                .sorted(Comparator.comparing(View::id))
                                .toList());
    }

    private void removeFromCache(View view) {
        bySubject
                .asMap()
                .computeIfPresent(
                        view.subject(),
                        (subject, views) -> views.stream()
                                .filter(other -> !other.id().equals(view.id()))
                                .toList());
    }

    void outdate(Tx tx, List<String> subjects) {
        IdBatch.write(
                tx, "UPDATE views SET wanted = wanted + 1 WHERE state = 'live' AND subject" + IdBatch.IN, subjects);
        bySubject.invalidateAll(subjects);
    }

    /** Leaves no view in the chat live or behind, and returns them all as they then are. */
    List<View> putToSleep(Tx tx, Place chat) {
        tx.write("""
                UPDATE views SET state = CASE WHEN state = 'live' THEN 'dormant' ELSE state END, shown = wanted
                WHERE platform = ? AND chat = ? AND (state = 'live' OR shown <> wanted)
                """, chat.platform(), chat.chat());
        return uncached(in(tx, chat));
    }

    /** Returns what it has deleted. */
    List<View> deleteIn(Tx tx, Place chat) {
        List<View> views = in(tx, chat);
        tx.write("DELETE FROM views WHERE platform = ? AND chat = ?", chat.platform(), chat.chat());
        return uncached(views);
    }

    private List<View> uncached(List<View> views) {
        views.forEach(view -> bySubject.invalidate(view.subject()));
        return views;
    }

    /** Leaves every view on the platform dormant, and without a message. */
    void forgetMessages(Tx tx, String platform) {
        tx.update("DELETE FROM views WHERE platform = ? AND state = 'retired'", platform);
        tx.update("UPDATE views SET state = 'dormant', address = NULL, shown = wanted WHERE platform = ?", platform);
        bySubject.invalidateAll();
    }

    void delete(Tx tx, View view) {
        tx.write("DELETE FROM views WHERE id = ?", view.id());
        bySubject.invalidate(view.subject());
    }

    void deleteAll(Tx tx, String subject) {
        tx.write("DELETE FROM views WHERE subject = ?", subject);
        bySubject.invalidate(subject);
    }

    void deleteAll(Tx tx, List<String> subjects) {
        IdBatch.write(tx, "DELETE FROM views WHERE subject" + IdBatch.IN, subjects);
        bySubject.invalidateAll(subjects);
    }

    private static View read(Row row) {
        Place place = new Place(
                row.text("platform"),
                Coded.stored(Place.Kind.values(), row.text("kind")),
                row.text("chat"),
                row.text("room"));
        return new View(
                row.text("id"),
                row.text("owner"),
                row.text("subject"),
                new CardTarget(place, Audience.of(row.text("audience")), row.text("language"), row.flag("privately")),
                row.textOrNull("address"),
                View.State.of(row.text("state")),
                row.number("wanted"),
                row.number("shown"));
    }
}
