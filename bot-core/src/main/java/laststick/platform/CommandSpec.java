package laststick.platform;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A command as the core declares it, for each adapter to register.
 *
 * @param personMenu its label in the menu that opens on a person, who then is the command's friend
 */
public record CommandSpec(
        String name,
        Translated description,
        Listing listing,
        List<Parameter> parameters,
        @Nullable Translated personMenu) {

    /** Where a command is listed, in the order of a short list, which holds ten at most. Typed by hand, it works anywhere. */
    public enum Listing {
        /** At the head of every list. */
        LEADING,
        /** In the short list of a direct message too. */
        DIRECT,
        /** In the short list of a group too. */
        GROUP,
        /** In every list. */
        PROMINENT,
        /** Only where a command has to be listed to be used. */
        ORDINARY,
        /** Nowhere: the platform sends it by itself. */
        UNLISTED
    }

    /**
     * A field of the command, on platforms that have fields.
     *
     * @param choices the values of a {@link Kind#KEYED} field, or none if it is free text
     * @param labels what to call each of the choices
     */
    public record Parameter(
            String name, Translated description, Kind kind, List<String> choices, Map<String, Translated> labels) {}

    /** How a field reaches the core. */
    public enum Kind {
        /** Optional; joins the arguments as {@code name=value}. */
        KEYED,
        /** Required; joins the arguments as it is. */
        BARE,
        /** Optional; becomes the command's friend. If the command has several, its name also joins the arguments. */
        PERSON
    }

    /** Wording of at most 100 characters in English, and in other languages by their two-letter codes. */
    public record Translated(String english, Map<String, String> others) {}
}
