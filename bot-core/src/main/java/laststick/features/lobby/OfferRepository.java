package laststick.features.lobby;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import laststick.base.Coded;
import laststick.platform.Person;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.rules.match.Player;
import laststick.rules.options.PartialOptions;
import laststick.runtime.store.Cached;
import laststick.runtime.store.IdBatch;
import laststick.runtime.store.Later;
import laststick.runtime.store.Row;
import laststick.runtime.store.Tx;

/** The stored offers. */
final class OfferRepository {
    private static final Cached<String, Optional<Offer>> BY_ID = new Cached<>(
            5_000, (tx, id) -> tx.askFirst("SELECT * FROM offers WHERE id = ?", OfferRepository::read, id));

    private OfferRepository() {}

    static Optional<Offer> find(Tx tx, String id) {
        return BY_ID.get(tx, id);
    }

    static void load(Tx tx, String id) {
        BY_ID.load(tx, id);
    }

    static Optional<Offer> withCode(Tx tx, String code) {
        return tx.first("SELECT * FROM offers WHERE code = ?", OfferRepository::read, code);
    }

    /** The person's offers of one kind that are open, or no older than that kind lasts. */
    static Later<List<Offer>> recent(Tx tx, PersonId opener, Offer.Kind kind) {
        Instant since = tx.now().minus(kind.lasts());
        String sql =
                "SELECT * FROM offers WHERE platform = ? AND opener = ? AND (opened_at > ? OR state = 'open') AND kind = ? ORDER BY id";
        return tx.ask(sql, OfferRepository::read, opener.platform(), opener.id(), since, kind.code());
    }

    /** Those that the person opened or is named in. */
    static List<Offer> concerning(Tx tx, Person person) {
        List<String> keys = Invitee.keysOf(person);
        String sql = """
                SELECT * FROM offers WHERE platform = ? AND opener = ?
                UNION SELECT * FROM offers WHERE platform = ? AND friend IN (?, ?) ORDER BY id
                """;
        return tx.list(
                sql,
                OfferRepository::read,
                person.id().platform(),
                person.id().id(),
                person.id().platform(),
                keys.get(0),
                keys.get(keys.size() - 1));
    }

    /** The oldest open ones that name the person. */
    static List<Offer> naming(Tx tx, Person person, int most) {
        List<String> keys = Invitee.keysOf(person);
        String sql =
                "SELECT * FROM offers WHERE platform = ? AND friend IN (?, ?) AND state = 'open' ORDER BY opened_at, id LIMIT ?";
        return tx.list(
                sql, OfferRepository::read, person.id().platform(), keys.get(0), keys.get(keys.size() - 1), most);
    }

    static List<Offer> openIn(Tx tx, Place chat) {
        return tx.list("""
                SELECT * FROM offers WHERE state = ?
                    AND id IN (SELECT subject FROM views WHERE platform = ? AND chat = ? AND finished = 0) ORDER BY id
                """, OfferRepository::read, Offer.State.OPEN.code(), chat.platform(), chat.chat());
    }

    /** Leaves out those that an outage has kept open. A set-up card has no timer, and lasts until this finds it. */
    static List<String> openedBefore(Tx tx, Instant time, int most) {
        String sql = "SELECT id FROM offers WHERE opened_at < ? AND (state <> 'open' OR kind = 'setup') LIMIT ?";
        return tx.list(sql, row -> row.text("id"), time, most);
    }

    static void insert(Tx tx, Offer offer) {
        Invitee friend = offer.friend();
        BY_ID.put(tx, offer.id(), Optional.of(offer));
        tx.write(
                """
                INSERT INTO offers (id, kind, state, step, page, platform, opener, opener_name, language, options,
                                    friend, friend_name, pinged, code, opened_at)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                """,
                offer.id(),
                offer.kind().code(),
                offer.state().code(),
                offer.step(),
                offer.page(),
                offer.opener().id().platform(),
                offer.opener().id().id(),
                offer.opener().name(),
                offer.language(),
                offer.choices().toString(),
                friend == null ? null : friend.key(),
                friend == null ? null : friend.name(),
                offer.pinged(),
                offer.code(),
                offer.openedAt());
    }

    static void update(Tx tx, Offer offer) {
        String sql = "UPDATE offers SET state = ?, step = ?, page = ?, options = ? WHERE id = ?";
        BY_ID.put(tx, offer.id(), Optional.of(offer));
        tx.write(
                sql,
                offer.state().code(),
                offer.step(),
                offer.page(),
                offer.choices().toString(),
                offer.id());
    }

    static void rename(Tx tx, String id, String opener) {
        tx.write("UPDATE offers SET opener_name = ? WHERE id = ?", opener, id);
        BY_ID.drop(tx, id);
    }

    static void noteMatch(Tx tx, String id, String match) {
        tx.write("UPDATE offers SET match_id = ? WHERE id = ?", match, id);
    }

    static Optional<String> matchOf(Tx tx, String id) {
        return tx.first(
                "SELECT match_id FROM offers WHERE id = ? AND match_id IS NOT NULL", row -> row.text("match_id"), id);
    }

    static void delete(Tx tx, List<String> ids) {
        IdBatch.write(tx, "DELETE FROM offers WHERE id" + IdBatch.IN, ids);
        BY_ID.dropAll(tx, ids);
    }

    private static Offer read(Row row) {
        String friend = row.textOrNull("friend");
        return new Offer(
                row.text("id"),
                Coded.stored(Offer.Kind.values(), row.text("kind")),
                Coded.stored(Offer.State.values(), row.text("state")),
                row.integer("step"),
                row.text("page"),
                new Player.Human(new PersonId(row.text("platform"), row.text("opener")), row.text("opener_name")),
                row.text("language"),
                PartialOptions.stored(row.text("options")),
                friend == null ? null : new Invitee(friend, row.text("friend_name")),
                row.flag("pinged"),
                row.textOrNull("code"),
                row.instant("opened_at"));
    }
}
