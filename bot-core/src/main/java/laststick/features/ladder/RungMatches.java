package laststick.features.ladder;

import java.util.List;
import java.util.Optional;
import laststick.features.lessons.Lesson;
import laststick.features.play.MatchOpener;
import laststick.features.play.MatchService;
import laststick.features.play.NewMatch;
import laststick.features.play.Placement;
import laststick.features.practice.PracticeMatches;
import laststick.features.settings.ChatPolicy;
import laststick.rules.match.Ending;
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
import laststick.runtime.delivery.View;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Services;

/** Opens the rungs that are played on a board. Their cards are the player's own, and belong to no group. */
record RungMatches(
        Services services, ChatPolicy policy, MatchService matches, MatchOpener opener, PracticeMatches practice) {
    /** No Rematch or Next level: the ladder has its own ways on. */
    private static final MatchPolicy TERMS = MatchPolicy.of(MatchFlag.COUNTED, MatchFlag.HINTS, MatchFlag.UNDO);

    Optional<Match> underWay(Request request, Rung rung) {
        return practice.underWay(request, rung.origin());
    }

    Optional<Match> open(Request request, Rung rung, Placement... cards) {
        return open(request, NewMatch.of(make(request, rung), cards));
    }

    /** Opens the rung on the cards and pages of a match that is over. */
    void openAfter(Request request, Rung rung, Match over) {
        List<Placement> cards = services.views().of(request.tx(), over.id()).stream()
                .filter(View::isLive)
                .<Placement>map(card -> new Placement.TakeOver(card, Audience.RED))
                .toList();
        open(request, NewMatch.of(make(request, rung), cards).following(over));
    }

    private Optional<Match> open(Request request, NewMatch wanted) {
        // Or looking at a few rungs would use up the player's five matches.
        matches.liveOf(request.tx(), request.personId()).stream()
                .filter(match -> Rung.of(match).isPresent() && !match.movedBy(Seat.RED))
                .forEach(untouched -> matches.close(request.tx(), untouched, Ending.DROPPED));
        return opener.open(request, wanted).ifRefused(request::tell);
    }

    private Match make(Request request, Rung rung) {
        if (rung.goal() instanceof Goal.Solve solve) {
            return practice.make(request, new PracticeMatches.Task(solve.position(), Lesson.RULES, rung.origin()));
        }
        Goal.Win win = (Goal.Win) rung.goal();
        String taps = policy.defaults(request.tx(), request.place()).orDefault(Option.TAPS);
        ResolvedOptions options = win.terms()
                .over(win.deal())
                .over(PartialOptions.NONE.with(Option.TAPS, taps))
                .resolve();
        PerSeat<Player> players = new PerSeat<>(Player.Human.of(request.person()), Player.Other.BOT);
        Setup setup = new Setup(services.newId(), options, TERMS, players, null, rung.origin());
        return options.coinFlip()
                ? Match.choosing(setup, Seat.RED, options.deal(services.random()), request.now())
                : Match.on(setup, matches.deal(options), request.now());
    }
}
