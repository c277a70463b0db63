package laststick.lobby;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import laststick.chat.Button;
import laststick.chat.PersonId;
import laststick.chat.Text;
import laststick.delivery.Audience;
import laststick.delivery.Spot;
import laststick.match.Both;
import laststick.match.Match;
import laststick.match.Player;
import laststick.match.Seat;
import laststick.match.Setup;
import laststick.match.Term;
import laststick.match.Terms;
import laststick.options.Choices;
import laststick.options.Option;
import laststick.options.Options;
import laststick.play.MatchWords;
import laststick.play.Matches;
import laststick.play.Seating;
import laststick.play.Trim;
import laststick.routing.ButtonData;
import laststick.routing.Kit;
import laststick.routing.Request;
import laststick.routing.Routes;
import laststick.settings.Denial;
import laststick.store.Tx;
import laststick.text.Words;

/** Opens duels between strangers. Each is seated under a made-up name, so the match never holds a real one to show. */
record StrangerMatches(Kit kit, Matches matches) {
    private static final String ORIGIN = "find";
    private static final Options RULES =
            Choices.NONE.with(Option.DUEL, "on").with(Option.FUSE, "30").resolve();
    private static final Terms TERMS =
            new Terms(Set.of(Term.COUNTED, Term.REMATCH, Term.CHASED), Duration.ofMinutes(5), null);

    /** Stars, since they need no translation. */
    private static final List<String> NAMES = List.of(
            "Altair", "Antares", "Capella", "Castor", "Deneb", "Electra", "Merak", "Mizar", "Polaris", "Pollux",
            "Procyon", "Regulus", "Rigel", "Sirius", "Spica", "Vega");

    void open(Tx tx, Search red, Search blue) {
        List<String> names = kit.random()
                .ints(0, NAMES.size())
                .distinct()
                .limit(2)
                .mapToObj(NAMES::get)
                .toList();
        Both<Player> players =
                new Both<>(new Player.Human(red.person(), names.get(0)), new Player.Human(blue.person(), names.get(1)));
        Setup setup = new Setup(kit.newId(), RULES, TERMS, players, null, ORIGIN);
        Match match = Match.gathering(setup, matches.deal(RULES), Set.of(), tx.now());
        matches.place(tx, match, red.spot(Audience.RED));
        matches.place(tx, match, blue.spot(Audience.BLUE));
        matches.open(tx, match, Set.of());
    }

    boolean isInOne(Tx tx, PersonId person) {
        return matches.liveOf(tx, person).stream()
                .anyMatch(match -> match.setup().origin().equals(ORIGIN));
    }

    /** Refuses a rematch if either player has gone on to another stranger. */
    Optional<Denial> check(Request request, Setup setup) {
        if (!setup.origin().equals(ORIGIN)) {
            return Optional.empty();
        }
        return Denial.unless(!isInOne(request.tx(), request.personId()), "find.playing")
                .or(() -> Denial.unless(
                        Arrays.stream(Seat.values())
                                .flatMap(seat -> setup.human(seat).stream())
                                .noneMatch(player -> isInOne(request.tx(), player.id())),
                        "find.rival_busy"));
    }

    /** Tells each player which name is theirs, and at the end offers another rival. */
    static Trim trim(Match match, Spot spot) {
        if (!match.setup().origin().equals(ORIGIN)) {
            return Trim.NONE;
        }
        Words words = spot.words();
        List<Text> own = Arrays.stream(Seat.values())
                .filter(seat -> Seating.own(seat) == spot.audience())
                .map(seat -> words.text("find.alias", new MatchWords(match, words).markedName(seat)))
                .toList();
        Button again = ButtonData.of(Routes.MENU, "", 0).button(words.plain("menu.find"), Searches.NAME);
        return new Trim(Text.lines(own), Text.EMPTY, match.isOver() ? List.of(again) : List.of());
    }
}
