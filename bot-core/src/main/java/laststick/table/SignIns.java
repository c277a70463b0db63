package laststick.table;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import laststick.base.Digests;
import laststick.platform.Person;
import laststick.platform.PersonId;
import laststick.runtime.store.Ids;
import laststick.runtime.store.Row;
import laststick.runtime.store.Tx;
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
        String browser = key != null && SECRET.matcher(key).matches() ? Digests.hmacText(key, "browser") : null;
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
            tx.update("DELETE FROM sign_ins WHERE link = ?", current.link);
            if (switches) {
                viewers.signOut(tx, current.person(), browser);
            }
        }
        makeRoom(tx, link.person(), true);
        Identity fresh = new Identity(link.identity.person(), tx.now().plus(BROWSER_LASTS), browser);
        tx.update("UPDATE sign_ins SET browser = ?, expires_at = ? WHERE link = ?", browser, fresh.until(), link.link);
        return new Entry(fresh, switches ? "page.now_signed_in" : null);
    }

    void signOut(Tx tx, PersonId person, String browser) {
        tx.update("DELETE FROM sign_ins" + OF_PERSON + " AND browser = ?", person.platform(), person.id(), browser);
        viewers.signOut(tx, person, browser);
    }

    static void forget(Tx tx, PersonId person) {
        tx.update("DELETE FROM sign_ins" + OF_PERSON, person.platform(), person.id());
    }

    static boolean purge(Tx tx) {
        String sql = "DELETE FROM sign_ins WHERE link IN (SELECT link FROM sign_ins WHERE expires_at <= ? LIMIT ?)";
        return tx.update(sql, tx.now(), PURGED_AT_ONCE) == PURGED_AT_ONCE;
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
        return new SignIn(row.text("link"), new Identity(person, row.instant("expires_at"), row.textOrNull("browser")));
    }
}
