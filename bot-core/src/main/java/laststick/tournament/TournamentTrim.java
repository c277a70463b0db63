package laststick.tournament;

import java.util.List;
import laststick.chat.Text;
import laststick.delivery.Spot;
import laststick.match.Match;
import laststick.match.Phase;
import laststick.play.MatchWords;
import laststick.play.Trim;
import laststick.store.Tx;
import laststick.text.Words;

/** Says on a match's card which round it is, and what is at stake or has come of it. */
final class TournamentTrim implements Trim.Source {
    @Override
    public Trim of(Tx tx, Match match, Spot spot) {
        return MatchOrigin.of(match)
                .map(origin -> {
                    Words words = spot.words();
                    Text title = words.text(
                            "tournament.match.title", BracketCard.roundName(words, Bracket.roundOf(origin.pair())));
                    return new Trim(title, note(tx, match, origin, words), List.of());
                })
                .orElse(Trim.NONE);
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
                && TournamentTable.bracket(tx, origin.tournament())
                        .result(origin.pair())
                        .isEmpty();
    }
}
