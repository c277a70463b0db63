package laststick.features.owner;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.platform.Span;

/** A person or a group as an owner writes it: {@code telegram:123}. */
public record TypedId(String platform, String id) {
    // Phones turn a group's minus into a dash.
    private static final Pattern SHAPE = Pattern.compile("([a-z]{1,20}) ?[:= ] ?([-−–—]?)(\\w[\\w-]{0,39})");

    public static TypedId of(PersonId person) {
        return new TypedId(person.platform(), person.id());
    }

    public static TypedId of(Place chat) {
        return new TypedId(chat.platform(), chat.chat());
    }

    /** Reads the form alone. Whether there is such a platform, and whether its ids look like this, is the caller's to say. */
    public static Optional<TypedId> parse(String typed) {
        Matcher parts = SHAPE.matcher(typed.strip().replaceAll("\\s+", " ").toLowerCase(Locale.ROOT));
        return parts.matches()
                ? Optional.of(new TypedId(parts.group(1), (parts.group(2).isEmpty() ? "" : "-") + parts.group(3)))
                : Optional.empty();
    }

    public PersonId person() {
        return new PersonId(platform, id);
    }

    public Place group() {
        return new Place(platform, Place.Kind.GROUP, id, "");
    }

    /** In fixed width, which Telegram's apps copy at a tap. */
    public Span span() {
        return new Span.Code(toString());
    }

    @Override
    public String toString() {
        return platform + ":" + id;
    }
}
