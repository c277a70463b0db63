package laststick.features.play;

import java.util.ArrayList;
import java.util.List;
import laststick.features.players.Results;
import laststick.features.settings.RuleWords;
import laststick.platform.Text;
import laststick.rules.match.Ending;
import laststick.rules.match.Match;
import laststick.rules.match.MatchFlag;
import laststick.rules.match.Phase;
import laststick.rules.match.Seat;
import laststick.rules.match.SeatState;
import laststick.runtime.text.Words;

/** Words the end of a match's card: the winner, the coins and the ratings. */
final class ResultLines {
    private ResultLines() {}

    static Text of(MatchText said) {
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
            if (winner == Seat.RED && match.sides().red().helped()) {
                lines.add(words.text("result.helped", Results.COINS_FOR_WINNING_UNAIDED));
            }
        }
        SeatState.Prize prize = match.sides().of(winner).prize();
        if (prize.rating() > 0 || prize.newRating() != 0) {
            lines.add(Text.of("📈 ")
                    .then(rating(said, winner, "+"))
                    .then(RuleWords.DOT)
                    .then(rating(said, winner.rival(), "−")));
        }
        lines.add(
                switch (prize.note()) {
                    case NONE -> Text.EMPTY;
                    case SAME_RIVAL -> words.text("rating.same");
                    case NOT_BEGUN -> words.text("unrated.early");
                    case COIN ->
                        words.text(
                                match.has(MatchFlag.RATED) ? "unrated.coin" : "result.coin", said.name(winner.rival()));
                    case DAILY_LIMIT -> words.text("unrated.limit");
                });
        lines.add(Rematches.leadsToDuel(match) ? words.text("duel.next") : Text.EMPTY);
        for (Seat seat : Seat.values()) {
            String wish = match.sides().of(seat).wantsDuel() ? "rematch.duel" : "rematch.wanted";
            lines.add(match.hasAgreed(seat) ? words.text(wish, said.name(seat)) : Text.EMPTY);
        }
        return Text.lines(lines);
    }

    private static Text rating(MatchText said, Seat seat, String sign) {
        SeatState.Prize prize = said.match().sides().of(seat).prize();
        String change = (prize.rating() == 0 ? "±" : sign) + Math.abs(prize.rating());
        return said.name(seat)
                .then(prize.newRating() == 0 ? " " + change : " " + prize.newRating() + " (" + change + ")");
    }

    /** The one line that names the winner, or says why there is none. */
    static Text headline(MatchText said) {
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
