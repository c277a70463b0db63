package laststick.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import laststick.chat.Person;
import laststick.chat.PersonId;
import laststick.store.Ids;
import laststick.store.Tx;

/**
 * Makes and checks personal links. Each person's are signed with a key of their own, so that erasing it ends them all.
 *
 * <p>A link's secret is {@code platform.person.match.expiry.signature}, and the match may be empty.
 */
record Links(RandomGenerator random) {
    static final Duration LASTS = Duration.ofDays(1);

    /** A key outlives its last link for a while, so that the link is still known to be ours, and merely old. */
    private static final Duration KEY_KEPT_FOR = Duration.ofDays(7);

    private static final int PURGED_AT_ONCE = 500;
    private static final Pattern SHAPE = Pattern.compile("(([a-z]+)\\.([\\w-]+)\\.(\\w*)\\.(\\d{1,12}))\\.([\\w-]+)");
    private static final String ONE = " WHERE platform = ? AND person = ?";

    private record Key(Person owner, String secret) {}

    String issue(Tx tx, Person person, String match) {
        PersonId id = person.id();
        tx.update(
                """
                INSERT INTO table_keys (platform, person, name, language, secret, used_at) VALUES (?, ?, ?, ?, ?, ?)
                ON CONFLICT (platform, person)
                DO UPDATE SET name = excluded.name, language = excluded.language, used_at = excluded.used_at
                """,
                id.platform(),
                id.id(),
                person.name(),
                person.language(),
                Ids.next(random) + Ids.next(random),
                tx.now());
        String claim = String.join(
                ".",
                id.platform(),
                id.id(),
                match,
                String.valueOf(tx.now().plus(LASTS).getEpochSecond()));
        return claim + "." + sign(keyOf(tx, id).orElseThrow().secret, claim);
    }

    /** What the link says, if we signed it. It may have expired. */
    Optional<Pass> read(Tx tx, String link) {
        Matcher parts = SHAPE.matcher(link);
        if (!parts.matches()) {
            return Optional.empty();
        }
        return keyOf(tx, new PersonId(parts.group(2), parts.group(3)))
                .filter(key -> MessageDigest.isEqual(
                        sign(key.secret, parts.group(1)).getBytes(UTF_8),
                        parts.group(6).getBytes(UTF_8)))
                .map(key -> new Pass(
                        key.owner, Instant.ofEpochSecond(Long.parseLong(parts.group(5))), parts.group(4), true));
    }

    static void forget(Tx tx, PersonId person) {
        tx.update("DELETE FROM table_keys" + ONE, person.platform(), person.id());
    }

    static boolean purge(Tx tx) {
        String sql = "DELETE FROM table_keys WHERE secret IN (SELECT secret FROM table_keys WHERE used_at < ? LIMIT ?)";
        return tx.update(sql, tx.now().minus(KEY_KEPT_FOR), PURGED_AT_ONCE) == PURGED_AT_ONCE;
    }

    /** HMAC-SHA256, in letters, digits, {@code -} and {@code _}. */
    static String sign(String key, String text) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(key.getBytes(UTF_8), mac.getAlgorithm()));
            return Base64.getUrlEncoder().withoutPadding().encodeToString(mac.doFinal(text.getBytes(UTF_8)));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every Java runtime has HmacSHA256", e);
        }
    }

    private static Optional<Key> keyOf(Tx tx, PersonId id) {
        return tx.first(
                "SELECT * FROM table_keys" + ONE,
                row -> new Key(new Person(id, row.text("name"), null, row.textOrNull("language")), row.text("secret")),
                id.platform(),
                id.id());
    }
}
