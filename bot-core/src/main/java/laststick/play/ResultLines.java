package laststick.play;

import java.util.ArrayList;
import java.util.List;
import laststick.chat.Text;
import laststick.match.Ending;
import laststick.match.Match;
import laststick.match.Phase;
import laststick.match.Seat;
import laststick.match.Term;
import laststick.text.Words;

/** Words the end of a match's card: the winner, the coins and the ratings. */
final class ResultLines {
    private ResultLines() {}

    static Text of(MatchWords said) {
        Match match = said.match();
        Words words = said.words();
        Phase.Over over = (Phase.Over) match.phase();
        Seat winner = over.winner();
        if (winner == null) {
            return headline(said);
        }
        List<Text> lines = new ArrayList<>();
        if (over.ending() != Ending.PLAYED) {
            lines.add(words.text("ending." + over.ending().code(), said.name(winner.rival())));
        }
        lines.add(headline(said));
        int coins = match.sides().red().prize().coins();
        if (coins > 0) {
            lines.add(words.text("result.coins", coins));
        }
        int points = match.sides().of(winner).prize().rating();
        if (points > 0) {
            lines.add(words.text("result.rating", said.name(winner), said.name(winner.rival()), points));
        } else if (match.has(Term.RATED)) {
            lines.add(words.text("result.unrated"));
        }
        for (Seat seat : Seat.values()) {
            lines.add(match.hasAgreed(seat) ? words.text("rematch.wanted", said.name(seat)) : Text.EMPTY);
        }
        return Text.lines(lines);
    }

    /** The one line that names the winner, or says why there is none. */
    static Text headline(MatchWords said) {
        Match match = said.match();
        Words words = said.words();
        Phase.Over over = (Phase.Over) match.phase();
        Seat winner = over.winner();
        if (winner == null) {
            return words.text("closed." + over.ending().code());
        }
        Text wins = over.ending() == Ending.PLAYED && match.options().boards() > 1
                ? words.text("result.score", said.name(winner), match.score(winner), match.score(winner.rival()))
                : words.text("result.wins", said.name(winner));
        return Text.of("🏆 ").then(wins);
    }
}
