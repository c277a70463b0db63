package laststick.runtime.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Cache;
import java.security.GeneralSecurityException;
import java.util.Base64;
import java.util.Optional;
import java.util.random.RandomGenerator;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Makes keyed digests, with a key that this installation makes for itself. */
public final class Signatures {
    private static final String ALGORITHM = "HmacSHA256";
    private static final String KEY_NAME = "buttons";

    private static final Query<String> KEY =
            new Query<>("SELECT secret FROM secrets WHERE name = ?", row -> row.text("secret"));

    private final RandomGenerator random;

    private final Cache<String, String> keys;

    public Signatures(Store store, RandomGenerator random) {
        this.keys = store.cache(1);
        this.random = random;
    }

    /** Letters, digits, {@code -} and {@code _}, of six bits each. */
    public String sign(Tx tx, String text, int length) {
        return sign(keys.get(KEY_NAME, name -> key(tx)), text, length);
    }

    /** For looking a digest up. It is empty while there is no key, since nothing can have been signed. */
    public Optional<String> signIfKeyed(Tx tx, String text, int length) {
        return Optional.ofNullable(keys.getIfPresent(KEY_NAME))
                .or(() -> tx.first(KEY, KEY_NAME))
                .map(unused -> sign(tx, text, length));
    }

    /** The same, as far as can be told before the work runs. */
    public Optional<String> signAhead(ReadAhead ahead, String text, int length) {
        String key = keys.getIfPresent(KEY_NAME);
        if (key == null) {
            ahead.expect(KEY, KEY_NAME);
        }
        return Optional.ofNullable(key).map(known -> sign(known, text, length));
    }

    private static String sign(String key, String text, int length) {
        try {
            Mac mac = Mac.getInstance(ALGORITHM);
            mac.init(new SecretKeySpec(key.getBytes(UTF_8), ALGORITHM));
            return Base64.getUrlEncoder()
                    .encodeToString(mac.doFinal(text.getBytes(UTF_8)))
                    .substring(0, length);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every Java runtime has " + ALGORITHM, e);
        }
    }

    private String key(Tx tx) {
        return tx.first(KEY, KEY_NAME).orElseGet(() -> {
            String key = Ids.next(random) + Ids.next(random);
            tx.update("INSERT INTO secrets (name, secret) VALUES (?, ?)", KEY_NAME, key);
            return key;
        });
    }
}
