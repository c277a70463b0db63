package laststick.runtime.routing;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import laststick.platform.CommandSpec;
import laststick.platform.Event;
import laststick.rules.nim.Level;
import laststick.rules.options.Option;
import laststick.runtime.text.Languages;
import org.jspecify.annotations.Nullable;

/**
 * A command and its handler. Its description is the wording {@code command.NAME}, and a field's is {@code field.NAME}.
 *
 * @param asksAdmin whether the platform is asked, before the handler runs, if the person manages the group
 * @param allowsAnonymous whether someone who writes as the group may use it
 */
public record CommandRoute(
        CommandSpec spec, boolean asksAdmin, boolean allowsAnonymous, BiConsumer<Request, Event.Command> handler) {

    public static CommandRoute of(
            String name, CommandSpec.Listing listing, BiConsumer<Request, Event.Command> handler) {
        CommandSpec spec = new CommandSpec(name, Languages.translated("command." + name), listing, List.of(), null);
        return new CommandRoute(spec, false, false, handler);
    }

    public CommandRoute withField(String name, CommandSpec.Kind kind, List<String> choices) {
        return with(new CommandSpec.Parameter(name, Languages.translated("field." + name), kind, choices, Map.of()));
    }

    public CommandRoute withFriend() {
        return withField("friend", CommandSpec.Kind.PERSON, List.of());
    }

    /** A field for each option, but for those that would do nothing in this command. */
    public CommandRoute withOptions(Option... idle) {
        Set<Option> options = EnumSet.allOf(Option.class);
        options.removeAll(Set.of(idle));
        CommandRoute route = this;
        for (Option option : options) {
            List<String> choices = option == Option.ROWS ? List.of() : option.choices();
            route = route.withOption(option, "field." + option.key(), choices);
        }
        return route;
    }

    /** A field that offers these of an option's values. */
    public CommandRoute withOption(Option option, String descriptionKey, List<String> choices) {
        Map<String, CommandSpec.Translated> labels = choices.stream()
                .collect(Collectors.toMap(
                        value -> value,
                        value -> Languages.inEach(
                                words -> words.plain(option.labelKey(value), value) + starsOf(option, value))));
        return with(new CommandSpec.Parameter(
                option.key(), Languages.translated(descriptionKey), CommandSpec.Kind.KEYED, choices, labels));
    }

    /** The default comes first in a list of choices, so only their stars tell the levels' order. */
    private static String starsOf(Option option, String value) {
        return option == Option.LEVEL ? " " + Level.of(value).stars() + "★" : "";
    }

    public CommandRoute inPersonMenu(String labelKey) {
        return with(spec.parameters(), Languages.translated(labelKey));
    }

    public CommandRoute askingAdmin() {
        return new CommandRoute(spec, true, allowsAnonymous, handler);
    }

    public CommandRoute evenAnonymously() {
        return new CommandRoute(spec, asksAdmin, true, handler);
    }

    private CommandRoute with(CommandSpec.Parameter field) {
        List<CommandSpec.Parameter> fields = new ArrayList<>(spec.parameters());
        fields.add(field);
        return with(fields, spec.personMenu());
    }

    private CommandRoute with(List<CommandSpec.Parameter> fields, CommandSpec.@Nullable Translated personMenu) {
        CommandSpec changed = new CommandSpec(spec.name(), spec.description(), spec.listing(), fields, personMenu);
        return new CommandRoute(changed, asksAdmin, allowsAnonymous, handler);
    }
}
