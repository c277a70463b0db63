package laststick.features.tournament;

import java.util.List;
import laststick.features.play.CardExtras;
import laststick.features.play.MatchText;
import laststick.features.play.SeatViews;
import laststick.features.settings.RuleWords;
import laststick.platform.Button;
import laststick.platform.Text;
import laststick.rules.match.Match;
import laststick.rules.match.Phase;
import laststick.runtime.delivery.Audience;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** Says on a match's card which round it is, and what is at stake or has come of it. */
final class TournamentCardExtras implements CardExtras.Decorator {
    @Override
    public CardExtras of(Tx tx, Match match, CardTarget target) {
        return MatchOrigin.of(match)
                .map(origin -> {
                    Words words = target.words();
                    // Until the end, the note only tells the players what to do.
                    boolean watches = target.audience() == Audience.ONLOOKERS && !match.isOver();
                    Text note = watches ? Text.EMPTY : note(tx, match, origin, target);
                    return new CardExtras(title(tx, match, origin, words), note, onward(tx, match, origin, target));
                })
                .orElse(CardExtras.NONE);
    }

    /** Saves a winner in the channel the search for their next call. */
    private static List<Button> onward(Tx tx, Match match, MatchOrigin origin, CardTarget target) {
        boolean offered = match.isOver()
                && origin.pair() != Bracket.FINAL
                && target.place().isGroup()
                && (target.audience() == Audience.EVERYONE
                        || target.audience() == SeatViews.own(PairResult.whoGoesThrough(match)))
                && TournamentRepository.find(tx, origin.tournament())
                        .filter(tournament -> !tournament.direct() && !tournament.isOver())
                        .isPresent();
        return offered
                ? List.of(OwnMatch.button(origin.tournament(), target.words().plain("tournament.button.next")))
                : List.of();
    }

    /** The call names the tournament, since a direct message may get several groups' calls. A move must cost no query. */
    private static Text title(Tx tx, Match match, MatchOrigin origin, Words words) {
        String round = BracketCard.roundName(words, Bracket.roundOf(origin.pair()));
        Text named = match.phase() instanceof Phase.Gathering
                ? TournamentRepository.find(tx, origin.tournament())
                        .map(tournament -> tournament.plan().titleLine())
                        .orElse(Text.EMPTY)
                : Text.EMPTY;
        return named.isEmpty() ? words.text("tournament.match.title", round) : named.then(RuleWords.DOT + round);
    }

    private static Text note(Tx tx, Match match, MatchOrigin origin, CardTarget target) {
        Words words = target.words();
        if (match.phase() instanceof Phase.Gathering) {
            return Text.lines(
                    words.text("tournament.match.limits", Tournament.TURN_LIMIT.toMinutes()),
                    match.options().duel() ? words.text("tournament.match.race") : Text.EMPTY);
        }
        if (match.phase() instanceof Phase.Preparing preparing && target.privately()) {
            // A race can wait minutes for a rival, and then gives a second's notice.
            return CallRepository.of(tx, origin.tournament()).stream()
                    .filter(call -> call.match().equals(match.id()) && call.isUnanswered(match))
                    .map(Call::seat)
                    .filter(seat -> preparing.seen().of(seat).isEmpty() && target.audience() != SeatViews.own(seat))
                    .findFirst()
                    .map(seat -> words.text(
                            "tournament.match.calling",
                            new MatchText(match, words).name(seat),
                            Tournament.TURN_LIMIT.toMinutes()))
                    .orElse(Text.EMPTY);
        }
        if (!match.isOver()) {
            return Text.EMPTY;
        }
        if (match.winner().isEmpty() && endedWithTheTournament(tx, origin)) {
            return words.text("tournament.stopped");
        }
        Text name = new MatchText(match, words).name(PairResult.whoGoesThrough(match));
        return words.text(
                origin.pair() == Bracket.FINAL ? "tournament.match.champion" : "tournament.match.through", name);
    }

    private static boolean endedWithTheTournament(Tx tx, MatchOrigin origin) {
        return TournamentRepository.find(tx, origin.tournament())
                        .filter(Tournament::isOver)
                        .isPresent()
                && !TournamentRepository.isDecided(tx, origin);
    }
}
