package laststick.table;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import laststick.base.Digests;
import laststick.platform.Person;
import laststick.platform.PersonId;
import laststick.runtime.store.IdBatch;
import laststick.runtime.store.Ids;
import laststick.runtime.store.Row;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * Makes personal links, and knows which browser each has signed in.
 *
 * <p>A browser makes up its own key and brings it along with the link. So no secret has to travel back, and a browser
 * that misses the reply only asks again.
 */
record SignIns(RandomGenerator random, Viewers viewers) {
    /** Of a person's unused links, and again of their browsers. One more ends the oldest. */
    static final int MOST_A_PERSON = 10;

    private static final Duration LINK_LASTS = Duration.ofDays(1);
    private static final Duration BROWSER_LASTS = Duration.ofDays(30);
    private static final int PURGED_AT_ONCE = 500;
    private static final Pattern SECRET = Pattern.compile("\\w{24,64}");
    private static final String OF_PERSON = " WHERE platform = ? AND person = ?";

    /** @param noticeKey a line for the page to show, which is given the person's name */
    record Entry(Identity identity, @Nullable String noticeKey) {}

    private record SignIn(String link, Identity identity) {
        PersonId person() {
            return identity.person().id();
        }

        boolean isUsed() {
            return identity.browser() != null;
        }
    }

    /** Returns a new link's secret. */
    String issue(Tx tx, Person person) {
        PersonId id = person.id();
        String secret = Ids.next(random) + Ids.next(random);
        makeRoom(tx, id, false);
        tx.update(
                "UPDATE sign_ins SET name = ?, language = ?" + OF_PERSON,
                person.name(),
                person.language(),
                id.platform(),
                id.id());
        tx.update(
                "INSERT INTO sign_ins (link, platform, person, name, language, expires_at) VALUES (?, ?, ?, ?, ?, ?)",
                Digests.hmacText(secret, "link"),
                id.platform(),
                id.id(),
                person.name(),
                person.language(),
                tx.now().plus(LINK_LASTS));
        return secret;
    }

    /** No server log or referrer sees a fragment. */
    static String link(String address, String secret) {
        return address + "#link=" + secret;
    }

    boolean isUnused(Tx tx, String secret) {
        return byLink(tx, secret).filter(link -> !link.isUsed()).isPresent();
    }

    /** Tells who a browser is, after using up the link that it brings, if that still works. */
    Entry enter(Tx tx, @Nullable String key, @Nullable String secret) {
        String browser = browserWith(key);
        SignIn current = browser == null ? null : find(tx, "browser", browser).orElse(null);
        Identity known = current != null && current.identity.holdsAt(tx.now()) ? current.identity : Identity.ANONYMOUS;
        SignIn link = secret == null ? null : byLink(tx, secret).orElse(null);
        if (secret == null || (link != null && link.equals(current))) {
            return new Entry(known, null);
        } else if (browser == null || link == null || link.isUsed()) {
            return new Entry(known, known.isAnonymous() ? PageRejection.USED.key() : "page.still_signed_in");
        }
        boolean switches = current != null && !current.person().equals(link.person());
        if (current != null) {
            release(tx, current);
            if (switches) {
                viewers.signOut(tx, current.person(), browser);
            }
        }
        makeRoom(tx, link.person(), true);
        Identity fresh = new Identity(link.identity.person(), tx.now().plus(BROWSER_LASTS), browser);
        tx.update("UPDATE sign_ins SET browser = ?, expires_at = ? WHERE link = ?", browser, fresh.until(), link.link);
        return new Entry(fresh, switches ? "page.now_signed_in" : null);
    }

    /** Frees a browser for someone else. A visitor's row stays, since it says when they are to be erased. */
    private static void release(Tx tx, SignIn current) {
        tx.update(
                current.person().isVisitor()
                        ? "UPDATE sign_ins SET browser = NULL WHERE link = ?"
                        : "DELETE FROM sign_ins WHERE link = ?",
                current.link);
    }

    private static @Nullable String browserWith(@Nullable String key) {
        return key != null && SECRET.matcher(key).matches() ? Digests.hmacText(key, "browser") : null;
    }

    /** Who a browser is as a visitor, as yet without a name. That follows from its key, so a resent Join counts once. */
    static Optional<Identity> visitorWith(@Nullable String key, Words words) {
        return Optional.ofNullable(browserWith(key)).map(browser -> {
            String id = PersonId.VISITOR + HexFormat.of().formatHex(Digests.sha256(browser), 0, 12);
            return new Identity(
                    new Person(new PersonId(PersonId.TABLE, id), "", null, words.code()), Instant.MAX, browser);
        });
    }

    /** Signs a browser in as a visitor who has just got a seat. They have no link, so their id takes its place. */
    Identity keepVisitor(Tx tx, Person visitor, String browser) {
        PersonId id = visitor.id();
        find(tx, "browser", browser).filter(other -> !other.person().equals(id)).ifPresent(other -> {
            release(tx, other);
            viewers.signOut(tx, other.person(), browser);
        });
        Instant until = tx.now().plus(Visitors.KEPT_FOR);
        tx.update("""
                INSERT INTO sign_ins (link, browser, platform, person, name, expires_at) VALUES (?, ?, ?, ?, ?, ?)
                ON CONFLICT (link) DO UPDATE SET browser = excluded.browser, name = excluded.name, expires_at = excluded.expires_at
                """, id.id(), browser, id.platform(), id.id(), visitor.name(), until);
        return new Identity(visitor, Instant.MAX, browser);
    }

    static void prolong(Tx tx, PersonId visitor) {
        tx.write("UPDATE sign_ins SET expires_at = ? WHERE link = ?", tx.now().plus(Visitors.KEPT_FOR), visitor.id());
    }

    void signOut(Tx tx, PersonId person, String browser) {
        tx.update("DELETE FROM sign_ins" + OF_PERSON + " AND browser = ?", person.platform(), person.id(), browser);
        viewers.signOut(tx, person, browser);
    }

    static void forget(Tx tx, PersonId person) {
        tx.update("DELETE FROM sign_ins" + OF_PERSON, person.platform(), person.id());
    }

    /** Erasing a visitor takes every feature's part of {@code /forget}, so only one is handed over in a batch. */
    static boolean purge(Tx tx, BiConsumer<Tx, PersonId> visitorDue) {
        Map<Boolean, List<SignIn>> expired = tx
                .list("SELECT * FROM sign_ins WHERE expires_at <= ? LIMIT ?", SignIns::read, tx.now(), PURGED_AT_ONCE)
                .stream()
                .collect(Collectors.partitioningBy(each -> each.person().isVisitor()));
        List<SignIn> members = requireNonNull(expired.get(false));
        List<SignIn> visitors = requireNonNull(expired.get(true));
        IdBatch.write(
                tx,
                "DELETE FROM sign_ins WHERE link" + IdBatch.IN,
                members.stream().map(SignIn::link).toList());
        visitors.stream().findFirst().ifPresent(due -> visitorDue.accept(tx, due.person()));
        return members.size() + visitors.size() == PURGED_AT_ONCE || visitors.size() > 1;
    }

    private void makeRoom(Tx tx, PersonId person, boolean used) {
        List<SignIn> newestFirst = tx.list(
                "SELECT * FROM sign_ins" + OF_PERSON + " ORDER BY expires_at DESC",
                SignIns::read,
                person.platform(),
                person.id());
        newestFirst.stream()
                .filter(each -> each.isUsed() == used)
                .skip(MOST_A_PERSON - 1L)
                .forEach(old -> {
                    tx.update("DELETE FROM sign_ins WHERE link = ?", old.link);
                    Optional.ofNullable(old.identity.browser())
                            .ifPresent(browser -> viewers.signOut(tx, person, browser));
                });
    }

    private static Optional<SignIn> byLink(Tx tx, String secret) {
        return SECRET.matcher(secret).matches()
                ? find(tx, "link", Digests.hmacText(secret, "link")).filter(link -> link.identity.holdsAt(tx.now()))
                : Optional.empty();
    }

    private static Optional<SignIn> find(Tx tx, String column, String digest) {
        return tx.first("SELECT * FROM sign_ins WHERE " + column + " = ?", SignIns::read, digest);
    }

    private static SignIn read(Row row) {
        PersonId id = new PersonId(row.text("platform"), row.text("person"));
        Person person = new Person(id, row.text("name"), null, row.textOrNull("language"));
        // A visitor is known until they are erased, which each game puts off.
        Instant until = id.isVisitor() ? Instant.MAX : row.instant("expires_at");
        return new SignIn(row.text("link"), new Identity(person, until, row.textOrNull("browser")));
    }
}
