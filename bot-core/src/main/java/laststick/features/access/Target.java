package laststick.features.access;

import laststick.features.owner.TypedId;
import laststick.platform.Person;
import laststick.platform.Place;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.runtime.store.Tx;
import org.jspecify.annotations.Nullable;

/**
 * The person or group that an owner has named.
 *
 * @param id for a group the present one, even if a former one was typed
 * @param name or a group's title, if it is known
 * @param known whether the bot has a record of them. If not, the id may be mistyped.
 */
record Target(TypedId id, boolean isGroup, @Nullable String name, boolean known) {
    static Target of(Person person) {
        return new Target(TypedId.of(person.id()), false, person.name(), true);
    }

    static Target of(Place group, @Nullable String title) {
        return new Target(TypedId.of(group), true, title, true);
    }

    /**
     * Only a group's id can be negative. Any other that is unknown is taken for a person's. People come first, since
     * approving an unknown id makes it a group's.
     */
    static Target find(Tx tx, GroupRepository groups, TypedId id) {
        return Players.find(tx, id.person())
                .map(Target::of)
                .or(() -> groups.known(tx, id.group()))
                .orElse(new Target(id, id.id().startsWith("-"), null, false));
    }

    Text shown() {
        return name == null ? Text.of(id.span()) : Text.of(new Span.Name(name), new Span.Plain(" · "), id.span());
    }
}
