package laststick.features.moderation;

import com.github.benmanes.caffeine.cache.Cache;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import laststick.base.Coded;
import laststick.features.players.Pseudonyms;
import laststick.features.settings.Restrictions;
import laststick.platform.Person;
import laststick.platform.PersonId;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Row;
import laststick.runtime.store.Tx;
import org.jspecify.annotations.Nullable;

/** The stored {@link Sanction}s of each group. Those of a group in use cost no statement. */
final class Sanctions implements Restrictions.Source {
    /** The most of one kind in a group. */
    static final int MOST = 500;

    private static final Duration KEPT_FOR = Duration.ofDays(365);
    private static final int CACHED = 200;
    private static final int CACHED_EMPTY = 20_000;
    private static final int PURGED_AT_ONCE = 200;

    private final Pseudonyms pseudonyms;
    private final Cache<String, List<Sanction>> lists;
    /** Most groups have none, so many more of those can be remembered. */
    private final Cache<String, Boolean> hasAny;

    Sanctions(Services services, Pseudonyms pseudonyms) {
        this.pseudonyms = pseudonyms;
        this.lists = services.store().cache(CACHED);
        this.hasAny = services.store().cache(CACHED_EMPTY);
    }

    /** The latest first. */
    List<Sanction> in(Tx tx, String group, Sanction.Kind kind) {
        return all(tx, group).stream()
                .filter(sanction -> sanction.kind() == kind)
                .toList();
    }

    Optional<Sanction> on(Tx tx, String group, Sanction.Kind kind, PersonId person) {
        return find(tx, group, kind, () -> pseudonyms.digest(tx, group, person));
    }

    Optional<Sanction> withDigest(Tx tx, String group, Sanction.Kind kind, String digest) {
        return find(tx, group, kind, () -> digest);
    }

    /** One that waits for whoever has this username to act in the group. */
    Optional<Sanction> awaiting(Tx tx, String group, Sanction.Kind kind, String username) {
        return find(tx, group, kind, () -> pseudonyms.ofUsername(tx, group, username));
    }

    Optional<Sanction> byUsername(Tx tx, String group, Sanction.Kind kind, String username) {
        String sql = "SELECT * FROM sanctions WHERE group_id = ? AND kind = ? AND username = ?";
        return tx.first(sql, Sanctions::read, group, kind.code(), lower(username))
                .or(() -> awaiting(tx, group, kind, username));
    }

    @Override
    public boolean isBarred(Tx tx, String group, PersonId person) {
        return on(tx, group, Sanction.Kind.BAR, person).isPresent();
    }

    @Override
    public Optional<String> standIn(Tx tx, String group, PersonId person) {
        return on(tx, group, Sanction.Kind.HIDE, person).map(Sanction::standIn);
    }

    Sanction add(Tx tx, String group, Sanction.Kind kind, Person person) {
        PersonId id = person.id();
        Sanction sanction =
                new Sanction(kind, pseudonyms.digest(tx, group, id), id.platform(), tx.now(), id, person.name());
        return insert(tx, group, sanction, person.username());
    }

    Sanction addAwaiting(Tx tx, String group, Sanction.Kind kind, String platform, String username) {
        return addForgotten(tx, group, kind, platform, username, pseudonyms.ofUsername(tx, group, username));
    }

    /** For someone of whom only the digest is left, and the username by which an admin has named them. */
    Sanction addForgotten(Tx tx, String group, Sanction.Kind kind, String platform, String username, String digest) {
        return insert(tx, group, new Sanction(kind, digest, platform, tx.now(), null, "@" + username), username);
    }

    void remove(Tx tx, String group, Sanction sanction) {
        String sql = "DELETE FROM sanctions WHERE group_id = ? AND kind = ? AND digest = ?";
        tx.update(sql, group, sanction.kind().code(), sanction.digest());
        changed(group);
    }

    @Override
    public void noteAny(String group, boolean any) {
        hasAny.asMap().putIfAbsent(group, any);
    }

    void forget(Tx tx, Person person) {
        String erase = "UPDATE sanctions SET person = NULL, username = NULL, name = NULL WHERE platform = ? AND ";
        String platform = person.id().platform();
        int erased = tx.update(erase + "person = ?", platform, person.id().id());
        if (person.username() != null) {
            erased += tx.update(erase + "username = ?", platform, lower(person.username()));
        }
        if (erased > 0) {
            lists.invalidateAll();
        }
    }

    boolean purge(Tx tx) {
        int lapsed = tx.update("""
                DELETE FROM sanctions WHERE (group_id, kind, digest) IN
                    (SELECT group_id, kind, digest FROM sanctions WHERE since < ? ORDER BY since LIMIT ?)
                """, tx.now().minus(KEPT_FOR), PURGED_AT_ONCE);
        if (lapsed > 0) {
            lists.invalidateAll();
        }
        return lapsed == PURGED_AT_ONCE;
    }

    private Optional<Sanction> find(Tx tx, String group, Sanction.Kind kind, Supplier<String> digest) {
        List<Sanction> all = all(tx, group);
        if (all.isEmpty()) {
            return Optional.empty();
        }
        String wanted = digest.get();
        return all.stream()
                .filter(sanction -> sanction.kind() == kind && sanction.digest().equals(wanted))
                .findFirst();
    }

    private List<Sanction> all(Tx tx, String group) {
        String sql = "SELECT * FROM sanctions WHERE group_id = ? ORDER BY since DESC, digest";
        return hasAny.get(
                        group, unused -> tx.count("SELECT count(*) AS n FROM sanctions WHERE group_id = ?", group) > 0)
                ? lists.get(group, unused -> tx.list(sql, Sanctions::read, group))
                : List.of();
    }

    private Sanction insert(Tx tx, String group, Sanction sanction, @Nullable String username) {
        tx.update(
                """
                INSERT INTO sanctions (group_id, kind, digest, platform, person, username, name, since)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING
                """,
                group,
                sanction.kind().code(),
                sanction.digest(),
                sanction.platform(),
                sanction.person() == null ? null : sanction.person().id(),
                username == null ? null : lower(username),
                sanction.name(),
                sanction.since());
        changed(group);
        return sanction;
    }

    private void changed(String group) {
        lists.invalidate(group);
        hasAny.put(group, true);
    }

    private static String lower(String username) {
        return username.toLowerCase(Locale.ROOT);
    }

    private static Sanction read(Row row) {
        String person = row.textOrNull("person");
        return new Sanction(
                Coded.stored(Sanction.Kind.values(), row.text("kind")),
                row.text("digest"),
                row.text("platform"),
                row.instant("since"),
                person == null ? null : new PersonId(row.text("platform"), person),
                row.textOrNull("name"));
    }
}
