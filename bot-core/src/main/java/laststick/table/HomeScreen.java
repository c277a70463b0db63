package laststick.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import laststick.features.players.PersonRepository;
import laststick.features.players.Records;
import laststick.features.settings.ChatPolicy;
import laststick.features.settings.RuleWords;
import laststick.platform.Names;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.rules.nim.Level;
import laststick.rules.options.Option;
import laststick.rules.options.PartialOptions;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;
import org.jspecify.annotations.Nullable;

/** Describes the home screen for one viewer, and the list of what waits for them, which other screens show too. */
final class HomeScreen {
    private final ChatPolicy policy;
    private final PersonRepository people;
    private final PageRoutes routes;
    private final Agendas agendas;
    private final List<BiFunction<Tx, Viewer, List<PageMessages.Entry>>> alsoListed = new ArrayList<>();
    private Function<Tx, Optional<String>> ownersNotice = tx -> Optional.empty();

    HomeScreen(ChatPolicy policy, PersonRepository people, PageRoutes routes, Agendas agendas) {
        this.policy = policy;
        this.people = people;
        this.routes = routes;
        this.agendas = agendas;
    }

    /** Adds places that are no games to the end of a member's list. */
    void listAlso(BiFunction<Tx, Viewer, List<PageMessages.Entry>> more) {
        alsoListed.add(more);
    }

    void showNotice(Function<Tx, Optional<String>> notice) {
        ownersNotice = notice;
    }

    List<PageMessages.Entry> agendaOf(Tx tx, Viewer viewer) {
        List<PageMessages.Entry> entries = new ArrayList<>(agendas.of(tx, viewer));
        if (viewer.identity.isMember()) {
            alsoListed.forEach(more -> entries.addAll(more.apply(tx, viewer)));
        }
        return entries;
    }

    Page.Message of(Tx tx, Viewer viewer, List<PageMessages.Entry> agenda) {
        String notice = ownersNotice.apply(tx).orElse(null);
        return viewer.person().isVisitor()
                ? new Visits.Visitor(Names.givenBy(viewer.identity.person().name()), agenda, notice)
                : ofMember(tx, viewer, agenda, notice);
    }

    private PageMessages.Home ofMember(Tx tx, Viewer viewer, List<PageMessages.Entry> agenda, @Nullable String notice) {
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
