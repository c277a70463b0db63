package laststick.platform;

import org.jspecify.annotations.Nullable;

/**
 * Someone as their platform describes them just now.
 *
 * @param name made fit for a card on construction: one short line with nothing hidden in it
 * @param username without the {@code @}, on platforms where people name each other by it
 * @param language a tag such as {@code de} or {@code pt-BR}
 */
public record Person(
        PersonId id,
        String name,
        @Nullable String username,
        @Nullable String language) {
    public Person {
        name = id.isVisitor() && Names.isVisitors(name) ? name : Names.clean(name);
    }
}
