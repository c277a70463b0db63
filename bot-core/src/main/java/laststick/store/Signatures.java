package laststick.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Cache;
import java.security.GeneralSecurityException;
import java.util.Base64;
import java.util.random.RandomGenerator;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Makes keyed digests, with a key that this installation makes for itself. */
public final class Signatures {
    private static final String ALGORITHM = "HmacSHA256";
    private static final String KEY_NAME = "buttons";

    private final RandomGenerator random;

    private final Cache<String, String> keys;

    public Signatures(Store store, RandomGenerator random) {
        this.keys = store.cache(1);
        this.random = random;
    }

    /** Letters, digits, {@code -} and {@code _}, of six bits each. */
    public String sign(Tx tx, String text, int length) {
        try {
            Mac mac = Mac.getInstance(ALGORITHM);
            mac.init(new SecretKeySpec(keys.get(KEY_NAME, name -> key(tx)).getBytes(UTF_8), ALGORITHM));
            return Base64.getUrlEncoder()
                    .encodeToString(mac.doFinal(text.getBytes(UTF_8)))
                    .substring(0, length);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every Java runtime has " + ALGORITHM, e);
        }
    }

    private String key(Tx tx) {
        return tx.first("SELECT secret FROM secrets WHERE name = ?", row -> row.text("secret"), KEY_NAME)
                .orElseGet(() -> {
                    String key = Ids.next(random) + Ids.next(random);
                    tx.update("INSERT INTO secrets (name, secret) VALUES (?, ?)", KEY_NAME, key);
                    return key;
                });
    }
}
