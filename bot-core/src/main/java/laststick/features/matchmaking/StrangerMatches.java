package laststick.features.matchmaking;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import laststick.features.play.CardExtras;
import laststick.features.play.MatchOpener;
import laststick.features.play.MatchService;
import laststick.features.play.MatchText;
import laststick.features.play.NewMatch;
import laststick.features.play.Placement;
import laststick.features.play.SeatViews;
import laststick.features.settings.PolicyDenial;
import laststick.platform.Button;
import laststick.platform.PersonId;
import laststick.platform.Text;
import laststick.rules.match.Match;
import laststick.rules.match.MatchFlag;
import laststick.rules.match.MatchPolicy;
import laststick.rules.match.PerSeat;
import laststick.rules.match.Player;
import laststick.rules.match.Seat;
import laststick.rules.match.Setup;
import laststick.rules.options.Option;
import laststick.rules.options.PartialOptions;
import laststick.rules.options.ResolvedOptions;
import laststick.runtime.delivery.Audience;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Routes;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** Opens duels between strangers. Each is seated under a made-up name, so the match never holds a real one to show. */
record StrangerMatches(Services services, MatchService matches, MatchOpener opener) {
    private static final String ORIGIN = "find";
    private static final ResolvedOptions RULES =
            PartialOptions.NONE.with(Option.DUEL, "on").with(Option.FUSE, "30").resolve();
    private static final MatchPolicy TERMS = new MatchPolicy(
            Set.of(MatchFlag.COUNTED, MatchFlag.REMATCH, MatchFlag.CHASED), Duration.ofMinutes(5), null);

    /** Stars, since they need no translation. */
    private static final List<String> NAMES = List.of(
            "Altair", "Antares", "Capella", "Castor", "Deneb", "Electra", "Merak", "Mizar", "Polaris", "Pollux",
            "Procyon", "Regulus", "Rigel", "Sirius", "Spica", "Vega");

    void open(Tx tx, MatchmakingTicket red, MatchmakingTicket blue) {
        List<String> names = services.random()
                .ints(0, NAMES.size())
                .distinct()
                .limit(2)
                .mapToObj(NAMES::get)
                .toList();
        PerSeat<Player> players = new PerSeat<>(
                new Player.Human(red.person(), names.get(0)), new Player.Human(blue.person(), names.get(1)));
        Setup setup = new Setup(services.newId(), RULES, TERMS, players, null, ORIGIN);
        Match match = Match.gathering(setup, matches.deal(RULES), Set.of(), tx.now());
        opener.openPaired(
                tx,
                NewMatch.of(
                        match,
                        new Placement.Post(red.target(Audience.RED)),
                        new Placement.Post(blue.target(Audience.BLUE))));
    }

    boolean isInOne(Tx tx, PersonId person) {
        return of(tx, person).isPresent();
    }

    Optional<Match> of(Tx tx, PersonId person) {
        return matches.liveOf(tx, person).stream()
                .filter(match -> match.setup().origin().equals(ORIGIN))
                .findFirst();
    }

    /** Refuses a rematch if either player has gone on to another stranger. */
    Optional<PolicyDenial> check(Request request, Setup setup) {
        if (!setup.origin().equals(ORIGIN)) {
            return Optional.empty();
        }
        return PolicyDenial.unless(!isInOne(request.tx(), request.personId()), "find.playing")
                .or(() -> PolicyDenial.unless(
                        Arrays.stream(Seat.values())
                                .flatMap(seat -> setup.human(seat).stream())
                                .noneMatch(player -> isInOne(request.tx(), player.id())),
                        "find.rival_busy"));
    }

    /** Tells each player which name is theirs, and at the end offers another rival. */
    static CardExtras extras(Match match, CardTarget target) {
        if (!match.setup().origin().equals(ORIGIN)) {
            return CardExtras.NONE;
        }
        Words words = target.words();
        List<Text> own = Arrays.stream(Seat.values())
                .filter(seat -> SeatViews.own(seat) == target.audience())
                .map(seat -> words.text("find.alias", new MatchText(match, words).markedName(seat)))
                .toList();
        Button again = ButtonData.of(Routes.MENU, "", 0).button(words.plain("menu.find"), Matchmaking.NAME);
        return new CardExtras(Text.lines(own), Text.EMPTY, match.isOver() ? List.of(again) : List.of());
    }
}
