package laststick.runtime.store;

import java.util.random.RandomGenerator;

/** Random ids, so that a button can neither be guessed nor come to mean something else. */
public final class Ids {
    private static final String ALPHABET = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    private static final int LENGTH = 12;

    private Ids() {}

    /** 71 random bits. */
    public static String next(RandomGenerator random) {
        return draw(random, ALPHABET, LENGTH);
    }

    public static String draw(RandomGenerator random, String alphabet, int length) {
        StringBuilder id = new StringBuilder(length);
        for (int i = 0; i < length; i++) {
            id.append(alphabet.charAt(random.nextInt(alphabet.length())));
        }
        return id.toString();
    }
}
