package laststick.runtime.delivery;

import com.github.benmanes.caffeine.cache.Cache;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import laststick.base.Coded;
import laststick.platform.Place;
import laststick.runtime.store.Cached;
import laststick.runtime.store.IdBatch;
import laststick.runtime.store.Later;
import laststick.runtime.store.Row;
import laststick.runtime.store.Store;
import laststick.runtime.store.Tx;
import org.jspecify.annotations.Nullable;

/** The stored views, cached by subject. */
final class ViewRepository {
    private static final Cached<String, List<View>> BY_SUBJECT = new Cached<>(
            5_000,
            (tx, subject) ->
                    tx.ask("SELECT * FROM views WHERE subject = ? ORDER BY id", ViewRepository::read, subject));

    private record Message(
            String platform, String chat, @Nullable String address) {
        Message(Place place, @Nullable String address) {
            this(place.platform(), place.chat(), address);
        }
    }

    /** Only says under which subject to look first for a message that has changed lately. */
    private final Cache<Message, String> lastSubjectOf;

    ViewRepository(Store store) {
        lastSubjectOf = store.cache(5_000);
    }

    void load(Tx tx, String subject) {
        BY_SUBJECT.load(tx, subject);
    }

    void cacheNone(Tx tx, String subject) {
        BY_SUBJECT.put(tx, subject, List.of());
    }

    void dropCached(Tx tx, String subject) {
        BY_SUBJECT.drop(tx, subject);
    }

    List<View> of(Tx tx, String subject) {
        return BY_SUBJECT.get(tx, subject);
    }

    /** The view as it is now, which may be with another subject. */
    Optional<View> current(Tx tx, View earlier) {
        Predicate<View> same = view -> view.id().equals(earlier.id());
        return of(tx, earlier.subject()).stream()
                .filter(same)
                .findFirst()
                .or(() -> likelyAt(tx, earlier.place(), earlier.address(), same))
                .or(() -> tx.first("SELECT * FROM views WHERE id = ?", ViewRepository::read, earlier.id()));
    }

    Optional<View> at(Tx tx, Place place, String address) {
        String sql = "SELECT * FROM views WHERE platform = ? AND chat = ? AND address = ?";
        return likelyAt(tx, place, address, view -> view.isIn(place) && address.equals(view.address()))
                .or(() -> tx.first(sql, ViewRepository::read, place.platform(), place.chat(), address));
    }

    private Optional<View> likelyAt(Tx tx, Place place, @Nullable String address, Predicate<View> wanted) {
        return Optional.ofNullable(lastSubjectOf.getIfPresent(new Message(place, address)))
                .flatMap(subject -> of(tx, subject).stream().filter(wanted).findFirst());
    }

    private List<View> in(Tx tx, Place chat) {
        String sql = "SELECT * FROM views WHERE platform = ? AND chat = ? ORDER BY id";
        return tx.list(sql, ViewRepository::read, chat.platform(), chat.chat());
    }

    Later<List<View>> behind(Tx tx, String platform, String afterId, int most) {
        String sql = "SELECT * FROM views WHERE wanted > shown AND platform = ? AND id > ? ORDER BY id LIMIT ?";
        return tx.ask(sql, ViewRepository::read, platform, afterId, most);
    }

    Later<Integer> countBehind(Tx tx) {
        return tx.askCount("SELECT count(*) AS n FROM views WHERE wanted > shown");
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
        addToCache(tx, view);
    }

    /** Saves a change of state, versions or address. The address is indexed, so it is written only when it differs. */
    View update(Tx tx, View before, View after) {
        String sql = "UPDATE views SET state = ?, wanted = ?, shown = ? WHERE id = ?";
        tx.write(sql, after.state().code(), after.wanted(), after.shown(), after.id());
        if (!Objects.equals(before.address(), after.address())) {
            tx.write("UPDATE views SET address = ? WHERE id = ?", after.address(), after.id());
        }
        noteSubject(after);
        BY_SUBJECT.change(
                tx,
                after.subject(),
                views -> views.stream()
                        .map(view -> view.id().equals(after.id()) ? after : view)
                        .toList());
        return after;
    }

    void reassign(Tx tx, View view, String owner, String subject, Audience audience) {
        String sql = "UPDATE views SET owner = ?, subject = ?, audience = ?, finished = 0 WHERE id = ?";
        View stored = current(tx, view).orElseThrow();
        tx.write(sql, owner, subject, audience.code(), view.id());
        BY_SUBJECT.change(
                tx,
                stored.subject(),
                views -> views.stream()
                        .filter(other -> !other.id().equals(view.id()))
                        .toList());
        addToCache(tx, stored.givenTo(owner, subject, audience));
    }

    private void addToCache(Tx tx, View view) {
        noteSubject(view);
        BY_SUBJECT.change(
                tx,
                view.subject(),
                views -> Stream.concat(views.stream(), Stream.of(view))
                        .sorted(Comparator.comparing(View::id))
                        .toList());
    }

    private void noteSubject(View view) {
        lastSubjectOf.put(new Message(view.place(), view.address()), view.subject());
    }

    void outdate(Tx tx, List<String> subjects) {
        IdBatch.write(
                tx, "UPDATE views SET wanted = wanted + 1 WHERE state = 'live' AND subject" + IdBatch.IN, subjects);
        BY_SUBJECT.dropAll(tx, subjects);
    }

    void finish(Tx tx, String subject) {
        tx.write("UPDATE views SET finished = 1 WHERE subject = ?", subject);
    }

    /** Leaves none of the chat's unfinished views live or behind, and returns them as they then are. */
    List<View> putToSleep(Tx tx, Place chat) {
        tx.write("""
                UPDATE views SET state = CASE WHEN state = 'live' THEN 'dormant' ELSE state END, shown = wanted
                WHERE platform = ? AND chat = ? AND finished = 0 AND (state = 'live' OR shown <> wanted)
                """, chat.platform(), chat.chat());
        String sql = "SELECT * FROM views WHERE platform = ? AND chat = ? AND finished = 0 ORDER BY id";
        return uncached(tx, tx.list(sql, ViewRepository::read, chat.platform(), chat.chat()));
    }

    /** Returns what it has deleted. */
    List<View> deleteIn(Tx tx, Place chat) {
        List<View> views = in(tx, chat);
        tx.write("DELETE FROM views WHERE platform = ? AND chat = ?", chat.platform(), chat.chat());
        return uncached(tx, views);
    }

    private List<View> uncached(Tx tx, List<View> views) {
        views.forEach(view -> BY_SUBJECT.drop(tx, view.subject()));
        return views;
    }

    /** Leaves every view on the platform dormant, and without a message. */
    void forgetMessages(Tx tx, String platform) {
        tx.write("DELETE FROM views WHERE platform = ? AND state = 'retired'", platform);
        tx.write("UPDATE views SET state = 'dormant', address = NULL, shown = wanted WHERE platform = ?", platform);
        BY_SUBJECT.clear(tx);
    }

    void delete(Tx tx, View view) {
        tx.write("DELETE FROM views WHERE id = ?", view.id());
        BY_SUBJECT.drop(tx, view.subject());
    }

    void deleteAll(Tx tx, String subject) {
        tx.write("DELETE FROM views WHERE subject = ?", subject);
        cacheNone(tx, subject);
    }

    void deleteAll(Tx tx, List<String> subjects) {
        IdBatch.write(tx, "DELETE FROM views WHERE subject" + IdBatch.IN, subjects);
        BY_SUBJECT.dropAll(tx, subjects);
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
