package laststick.table;

import java.util.Arrays;
import java.util.List;
import laststick.features.players.PersonRepository;
import laststick.features.players.Records;
import laststick.features.settings.ChatPolicy;
import laststick.features.settings.RuleWords;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.rules.nim.Level;
import laststick.rules.options.Option;
import laststick.rules.options.PartialOptions;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;
import org.jspecify.annotations.Nullable;

/** Describes the home screen for one viewer. */
record HomeScreen(ChatPolicy policy, PersonRepository people, PageRoutes routes) {
    PageMessages.Home of(Tx tx, Viewer viewer, List<PageMessages.Entry> agenda, @Nullable String notice) {
        PersonId person = viewer.person();
        Words words = viewer.words;
        boolean byLink = viewer.identity.browser() != null;
        PartialOptions defaults = Records.atNextLevel(tx, person, policy.defaults(tx, Place.directWith(person)));
        return new PageMessages.Home(
                byLink || !person.equals(Identity.LOCAL_PLAYER)
                        ? viewer.identity.person().name()
                        : null,
                byLink,
                people.coins(tx, person),
                Arrays.stream(Option.values())
                        .filter(option -> option != Option.TAPS)
                        .map(option -> new PageMessages.Option(
                                option.key(), defaults.orDefault(option), choices(option, words)))
                        .toList(),
                agenda,
                routes.badgesOf(tx, viewer),
                notice);
    }

    private static List<PageMessages.Choice> choices(Option option, Words words) {
        if (option == Option.LEVEL) {
            return Arrays.stream(Level.values())
                    .map(level -> new PageMessages.Choice(
                            level.code(),
                            RuleWords.level(words, level),
                            words.plain("level." + level.code() + ".line")))
                    .toList();
        }
        return option.choices().stream()
                .map(value -> new PageMessages.Choice(value, words.plain(option.labelKey(value), value), null))
                .toList();
    }
}
