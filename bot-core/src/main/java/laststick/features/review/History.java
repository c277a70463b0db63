package laststick.features.review;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import laststick.features.play.MatchService;
import laststick.features.play.MatchText;
import laststick.features.practice.PrivateReplies;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.PersonId;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.rules.match.Ending;
import laststick.rules.match.Match;
import laststick.rules.match.Phase;
import laststick.rules.match.Seat;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** {@code /history}: a person's last matches, each with Review. Rivals are named as in the match, a stranger by their alias. */
record History(PrivateReplies privacy, MatchService matches) {
    static final String NAME = "history";

    private static final int SHOWN = 10;

    void open(Request request) {
        privacy.inPrivate(request, NAME, "", () -> request.reply().say(card(request)));
    }

    List<Match> of(Tx tx, PersonId person) {
        return matches.finishedOf(tx, person, SHOWN);
    }

    private Card card(Request request) {
        Words words = request.words();
        List<Text> lines = new ArrayList<>();
        List<Button> reviews = new ArrayList<>();
        for (Match match : of(request.tx(), request.personId())) {
            int number = lines.size() + 1;
            lines.add(line(
                    words,
                    number,
                    match,
                    match.setup().seatOf(request.personId()).orElseThrow()));
            if (Reviews.isOffered(match)) {
                reviews.add(Reviews.button(match, words.plain("button.review") + " " + number));
            }
        }
        return Card.of(
                Text.paragraphs(
                        words.text("history.title"),
                        lines.isEmpty() ? words.text("history.empty") : Text.lines(lines),
                        reviews.size() < lines.size() ? words.text("history.unreviewed") : Text.EMPTY),
                ButtonRow.grid(2, reviews));
    }

    private static Text line(Words words, int number, Match match, Seat own) {
        return Text.of(new Span.Bold(String.valueOf(number)), new Span.Plain("  "))
                .then(outcome(words, match, own))
                .then(" · " + LocalDate.ofInstant(match.activeAt(), ZoneOffset.UTC));
    }

    /** Only a match that was played out is decided by its score. Of another it would say "Won 0–1". */
    static Text outcome(Words words, Match match, Seat own) {
        MatchText said = new MatchText(match, words);
        Text rival = said.fullName(own.rival());
        String score = match.score(own) + "–" + match.score(own.rival());
        Seat winner = match.winner().orElse(null);
        if (winner == null) {
            return words.text("history.ended", score, rival);
        }
        Ending ending = ((Phase.Over) match.phase()).ending();
        if (ending == Ending.PLAYED) {
            return words.text(winner == own ? "history.won" : "history.lost", score, rival);
        }
        return words.text(winner == own ? "history.won.early" : "history.lost.early", rival)
                .then(" · ")
                .then(words.text("ending." + ending.code(), said.fullName(winner.rival())));
    }
}
