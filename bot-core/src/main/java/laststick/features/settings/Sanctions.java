package laststick.features.settings;

import com.github.benmanes.caffeine.cache.Cache;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import laststick.base.Coded;
import laststick.platform.Person;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.rules.match.Ending;
import laststick.rules.match.Match;
import laststick.rules.match.Player;
import laststick.rules.match.Seat;
import laststick.rules.match.Setup;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Row;
import laststick.runtime.store.Signatures;
import laststick.runtime.store.Tx;
import org.jspecify.annotations.Nullable;

/** The stored {@link Sanction}s of each group, and the checks against them. Those of a group in use cost no statement. */
public final class Sanctions {
    /** The most of one kind in a group. */
    public static final int MOST = 500;

    private static final Duration KEPT_FOR = Duration.ofDays(365);
    private static final int CACHED = 200;
    private static final int CACHED_EMPTY = 20_000;
    private static final int DIGEST = 20;
    private static final int PURGED_AT_ONCE = 200;

    private final ChatRepository chats;
    private final Signatures signatures;
    private final Cache<String, List<Sanction>> lists;
    /** Most groups have none, so many more of those can be remembered. */
    private final Cache<String, Boolean> hasAny;

    Sanctions(Services services, ChatRepository chats) {
        this.chats = chats;
        this.signatures = new Signatures(services.random());
        this.lists = services.store().cache(CACHED);
        this.hasAny = services.store().cache(CACHED_EMPTY);
    }

    /** The latest first. */
    public List<Sanction> in(Tx tx, String group, Sanction.Kind kind) {
        return all(tx, group).stream()
                .filter(sanction -> sanction.kind() == kind)
                .toList();
    }

    public Optional<Sanction> on(Tx tx, String group, Sanction.Kind kind, PersonId person) {
        return find(tx, group, kind, () -> digest(tx, group, person));
    }

    public Optional<Sanction> withDigest(Tx tx, String group, Sanction.Kind kind, String digest) {
        return find(tx, group, kind, () -> digest);
    }

    /** One that waits for whoever has this username to act in the group. */
    public Optional<Sanction> awaiting(Tx tx, String group, Sanction.Kind kind, String username) {
        return find(tx, group, kind, () -> digest(tx, group, "@" + lower(username)));
    }

    public Optional<Sanction> byUsername(Tx tx, String group, Sanction.Kind kind, String username) {
        String sql = "SELECT * FROM sanctions WHERE group_id = ? AND kind = ? AND username = ?";
        return tx.first(sql, Sanctions::read, group, kind.code(), lower(username))
                .or(() -> awaiting(tx, group, kind, username));
    }

    /** The name under which the group sees someone. */
    public String nameIn(Tx tx, String group, PersonId person, String name) {
        return on(tx, group, Sanction.Kind.HIDE, person).map(Sanction::standIn).orElse(name);
    }

    public Player.Human shownIn(Tx tx, String group, Player.Human player) {
        return new Player.Human(player.id(), nameIn(tx, group, player.id(), player.name()));
    }

    public Optional<PolicyDenial> checkBar(Tx tx, String group, PersonId person) {
        return PolicyDenial.unless(on(tx, group, Sanction.Kind.BAR, person).isEmpty(), "bar.refused");
    }

    /** Checks that neither player is barred from the match's own group, or from the one that the place is in. */
    public Optional<PolicyDenial> checkPlayers(Tx tx, Place place, Setup setup) {
        boolean barred = Stream.concat(chats.groupBehind(tx, place).stream(), Stream.ofNullable(setup.group()))
                .anyMatch(group -> Arrays.stream(Seat.values())
                        .flatMap(seat -> setup.human(seat).stream())
                        .anyMatch(player -> checkBar(tx, group, player.id()).isPresent()));
        return PolicyDenial.unless(!barred, "bar.player");
    }

    /** Whether a match was resigned for a barred player, because its tournament needs a winner. That is no result of theirs. */
    public boolean forcedTheEnd(Tx tx, Match match) {
        String group = match.setup().group();
        return group != null
                && match.setup().terms().turnLimit() != null
                && match.endedBy(Ending.RESIGNED)
                && match.winner()
                        .flatMap(seat -> match.setup().human(seat.rival()))
                        .flatMap(loser -> on(tx, group, Sanction.Kind.BAR, loser.id()))
                        .isPresent();
    }

    public Sanction add(Tx tx, String group, Sanction.Kind kind, Person person) {
        PersonId id = person.id();
        Sanction sanction = new Sanction(kind, digest(tx, group, id), id.platform(), tx.now(), id, person.name());
        return insert(tx, group, sanction, person.username());
    }

    public Sanction addAwaiting(Tx tx, String group, Sanction.Kind kind, String platform, String username) {
        return addForgotten(tx, group, kind, platform, username, digest(tx, group, "@" + lower(username)));
    }

    /** For someone of whom only the digest is left, and the username by which an admin has named them. */
    public Sanction addForgotten(
            Tx tx, String group, Sanction.Kind kind, String platform, String username, String digest) {
        return insert(tx, group, new Sanction(kind, digest, platform, tx.now(), null, "@" + username), username);
    }

    /** Stands for a person. It differs from group to group, so that nobody can be followed from one to another. */
    public String digest(Tx tx, String group, PersonId person) {
        return digest(tx, group, person.id());
    }

    /** See {@link Signatures#signIfKeyed}. */
    public Optional<String> digestIfKeyed(Tx tx, String group, PersonId person) {
        return signatures.signIfKeyed(tx, signed(group, person.id()), DIGEST);
    }

    public void remove(Tx tx, String group, Sanction sanction) {
        String sql = "DELETE FROM sanctions WHERE group_id = ? AND kind = ? AND digest = ?";
        tx.update(sql, group, sanction.kind().code(), sanction.digest());
        changed(group);
    }

    /** Takes what was read with the group's settings, unless a change since then has said otherwise. */
    void noteAny(String group, boolean any) {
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

    private String digest(Tx tx, String group, String who) {
        return signatures.sign(tx, signed(group, who), DIGEST);
    }

    private static String signed(String group, String who) {
        return "sanction " + group + " " + who;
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
