package laststick.tournament;

import java.util.List;
import laststick.chat.Text;
import laststick.delivery.Audience;
import laststick.delivery.Spot;
import laststick.match.Match;
import laststick.match.Phase;
import laststick.play.MatchWords;
import laststick.play.Trim;
import laststick.settings.RuleWords;
import laststick.store.Tx;
import laststick.text.Words;

/** Says on a match's card which round it is, and what is at stake or has come of it. */
final class TournamentTrim implements Trim.Source {
    @Override
    public Trim of(Tx tx, Match match, Spot spot) {
        return MatchOrigin.of(match)
                .map(origin -> {
                    Words words = spot.words();
                    // Until the end, the note only tells the players what to do.
                    boolean watches = spot.audience() == Audience.ONLOOKERS && !match.isOver();
                    Text note = watches ? Text.EMPTY : note(tx, match, origin, words);
                    return new Trim(title(tx, match, origin, words), note, List.of());
                })
                .orElse(Trim.NONE);
    }

    /** The call names the tournament, since a direct message may get several groups' calls. A move must cost no query. */
    private static Text title(Tx tx, Match match, MatchOrigin origin, Words words) {
        String round = BracketCard.roundName(words, Bracket.roundOf(origin.pair()));
        Text named = match.phase() instanceof Phase.Gathering
                ? TournamentTable.find(tx, origin.tournament())
                        .map(tournament -> tournament.plan().titleLine())
                        .orElse(Text.EMPTY)
                : Text.EMPTY;
        return named.isEmpty() ? words.text("tournament.match.title", round) : named.then(RuleWords.DOT + round);
    }

    private static Text note(Tx tx, Match match, MatchOrigin origin, Words words) {
        if (match.phase() instanceof Phase.Gathering) {
            return words.text("tournament.match.limits", Tournament.TURN_LIMIT.toMinutes());
        }
        if (!match.isOver()) {
            return Text.EMPTY;
        }
        if (match.winner().isEmpty() && endedWithTheTournament(tx, origin)) {
            return words.text("tournament.stopped");
        }
        Text name = new MatchWords(match, words).name(PairResult.whoGoesThrough(match));
        return words.text(
                origin.pair() == Bracket.FINAL ? "tournament.match.champion" : "tournament.match.through", name);
    }

    private static boolean endedWithTheTournament(Tx tx, MatchOrigin origin) {
        return TournamentTable.find(tx, origin.tournament())
                        .filter(Tournament::isOver)
                        .isPresent()
                && !TournamentTable.isDecided(tx, origin);
    }
}
