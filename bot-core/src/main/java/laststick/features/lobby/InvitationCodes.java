package laststick.features.lobby;

import java.util.Locale;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import laststick.runtime.store.Ids;

/** The codes of invitations: eight characters, about 37 bits, none of which looks like another. */
final class InvitationCodes {
    private static final String ALPHABET = "ACDEFGHJKMNPQRTUVWXY34679";
    private static final int LENGTH = 8;
    private static final Pattern FILLER = Pattern.compile("[^A-Z0-9]");
    private static final String SPOKEN = "[%1$s]{4}\\p{Pd}[%1$s]{4}".formatted(ALPHABET);
    private static final String LINKED = "#%s=\\w{%d}".formatted(JoinCodes.LINK, JoinCodes.SIGNATURE_LENGTH + LENGTH);
    private static final Pattern PASSED_ON =
            Pattern.compile("^\\s*%1$s\\s*$|/join\\S* %1$s|%2$s".formatted(SPOKEN, LINKED), Pattern.CASE_INSENSITIVE);

    private InvitationCodes() {}

    static String draw(RandomGenerator random) {
        return Ids.draw(random, ALPHABET, LENGTH);
    }

    /** In two halves, to read aloud. */
    static String spoken(String code) {
        return code.substring(0, LENGTH / 2) + "-" + code.substring(LENGTH / 2);
    }

    /** The code in whatever was typed or pasted, be it the whole command or a link. */
    static String read(String typed) {
        return passedOn(typed).orElseGet(() -> atEndOf(typed));
    }

    private static String atEndOf(String typed) {
        String bare = FILLER.matcher(typed.toUpperCase(Locale.ROOT)).replaceAll("");
        return bare.substring(Math.max(0, bare.length() - LENGTH));
    }

    /** The code in a text that is nothing else, or in a whole invitation that has been forwarded. */
    static Optional<String> passedOn(String text) {
        return PASSED_ON.matcher(text).results().findFirst().map(found -> atEndOf(found.group()));
    }
}
