package laststick.delivery;

import com.github.benmanes.caffeine.cache.Cache;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import laststick.chat.Place;
import laststick.codes.Coded;
import laststick.store.Row;
import laststick.store.Store;
import laststick.store.Tx;

/** The stored views, cached by subject. */
final class ViewTable {
    private static final int CACHED_SUBJECTS = 20_000;
    private static final int IDS_IN_A_STATEMENT = 500;

    private final Cache<String, List<View>> bySubject;

    ViewTable(Store store) {
        bySubject = store.cache(CACHED_SUBJECTS);
    }

    List<View> of(Tx tx, String subject) {
        return bySubject.get(
                subject, key -> tx.list("SELECT * FROM views WHERE subject = ? ORDER BY id", ViewTable::read, key));
    }

    Optional<View> byId(Tx tx, String id) {
        return tx.first("SELECT * FROM views WHERE id = ?", ViewTable::read, id);
    }

    Optional<View> at(Tx tx, Place place, String address) {
        String sql = "SELECT * FROM views WHERE platform = ? AND chat = ? AND address = ?";
        return tx.first(sql, ViewTable::read, place.platform(), place.chat(), address);
    }

    List<View> in(Tx tx, Place chat) {
        String sql = "SELECT * FROM views WHERE platform = ? AND chat = ? ORDER BY id";
        return tx.list(sql, ViewTable::read, chat.platform(), chat.chat());
    }

    List<View> behind(Tx tx, String platform, String afterId, int most) {
        String sql = "SELECT * FROM views WHERE wanted > shown AND platform = ? AND id > ? ORDER BY id LIMIT ?";
        return tx.list(sql, ViewTable::read, platform, afterId, most);
    }

    int countBehind(Tx tx) {
        return tx.count("SELECT count(*) AS n FROM views WHERE wanted > shown");
    }

    void insert(Tx tx, View view) {
        Place place = view.place();
        tx.update(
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
                view.spot().language(),
                view.spot().privately(),
                view.address(),
                view.state().code(),
                view.wanted(),
                view.shown());
        bySubject.invalidate(view.subject());
    }

    /** Saves a change of state, versions or address. The address is indexed, so it is written only when it differs. */
    View update(Tx tx, View before, View after) {
        String sql = "UPDATE views SET state = ?, wanted = ?, shown = ? WHERE id = ?";
        tx.update(sql, after.state().code(), after.wanted(), after.shown(), after.id());
        if (!Objects.equals(before.address(), after.address())) {
            tx.update("UPDATE views SET address = ? WHERE id = ?", after.address(), after.id());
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
        tx.update(sql, owner, subject, audience.code(), view.id());
        bySubject.invalidateAll(List.of(view.subject(), subject));
    }

    void outdate(Tx tx, List<String> subjects) {
        for (int from = 0; from < subjects.size(); from += IDS_IN_A_STATEMENT) {
            List<String> some = subjects.subList(from, Math.min(from + IDS_IN_A_STATEMENT, subjects.size()));
            String marks = String.join(", ", Collections.nCopies(IDS_IN_A_STATEMENT, "?"));
            // Padded with nulls, so that every such statement is the same one.
            tx.update(
                    "UPDATE views SET wanted = wanted + 1 WHERE state = 'live' AND subject IN (" + marks + ")",
                    Arrays.copyOf(some.toArray(), IDS_IN_A_STATEMENT));
        }
        bySubject.invalidateAll(subjects);
    }

    /** Leaves every view on the platform dormant, and without a message. */
    void forgetMessages(Tx tx, String platform) {
        tx.update("DELETE FROM views WHERE platform = ? AND state = 'retired'", platform);
        tx.update("UPDATE views SET state = 'dormant', address = NULL, shown = wanted WHERE platform = ?", platform);
        bySubject.invalidateAll();
    }

    void delete(Tx tx, View view) {
        tx.update("DELETE FROM views WHERE id = ?", view.id());
        bySubject.invalidate(view.subject());
    }

    void deleteAll(Tx tx, String subject) {
        tx.update("DELETE FROM views WHERE subject = ?", subject);
        bySubject.invalidate(subject);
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
                new Spot(place, Audience.of(row.text("audience")), row.text("language"), row.flag("privately")),
                row.textOrNull("address"),
                View.State.of(row.text("state")),
                row.number("wanted"),
                row.number("shown"));
    }
}
