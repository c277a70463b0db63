package laststick.runtime.store;

import java.util.Optional;
import java.util.random.RandomGenerator;
import laststick.base.Digests;

/** Makes keyed digests, with a key that this installation makes for itself. */
public final class Signatures {
    private static final String KEY_NAME = "buttons";

    private static final Cached<String, Optional<String>> KEYS = new Cached<>(
            1, (tx, name) -> tx.askFirst("SELECT secret FROM secrets WHERE name = ?", row -> row.text("secret"), name));

    private final RandomGenerator random;

    public Signatures(RandomGenerator random) {
        this.random = random;
    }

    /** Asks for the key without waiting. */
    public void load(Tx tx) {
        KEYS.load(tx, KEY_NAME);
    }

    /** Letters, digits, {@code -} and {@code _}, of six bits each. */
    public String sign(Tx tx, String text, int length) {
        return sign(KEYS.get(tx, KEY_NAME).orElseGet(() -> newKey(tx)), text, length);
    }

    /** For looking a digest up. It is empty while there is no key, since nothing can have been signed. */
    public Optional<String> signIfKeyed(Tx tx, String text, int length) {
        return KEYS.get(tx, KEY_NAME).map(key -> sign(key, text, length));
    }

    private static String sign(String key, String text, int length) {
        return Digests.hmacText(key, text).substring(0, length);
    }

    private String newKey(Tx tx) {
        String key = Ids.next(random) + Ids.next(random);
        tx.write("INSERT INTO secrets (name, secret) VALUES (?, ?)", KEY_NAME, key);
        KEYS.put(tx, KEY_NAME, Optional.of(key));
        return key;
    }
}
