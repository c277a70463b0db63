package laststick.learn;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import laststick.chat.Button;
import laststick.chat.ButtonRow;
import laststick.chat.Card;
import laststick.chat.Span;
import laststick.chat.Text;
import laststick.match.Match;
import laststick.match.Seat;
import laststick.play.MatchWords;
import laststick.play.Matches;
import laststick.routing.Request;
import laststick.text.Words;

/** {@code /history}: a person's last matches, each with Review. Rivals are named as in the match, a stranger by their alias. */
record History(PrivateReplies privacy, Matches matches) {
    static final String NAME = "history";

    private static final int SHOWN = 10;

    void open(Request request) {
        privacy.inPrivate(request, NAME, "", () -> request.reply().say(card(request)));
    }

    private Card card(Request request) {
        Words words = request.words();
        List<Text> lines = new ArrayList<>();
        List<Button> reviews = new ArrayList<>();
        for (Match match : matches.finishedOf(request.tx(), request.personId(), SHOWN)) {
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
        String key = match.winner()
                .map(winner -> winner == own ? "history.won" : "history.lost")
                .orElse("history.ended");
        return Text.of(new Span.Bold(String.valueOf(number)), new Span.Plain("  "))
                .then(words.text(
                        key,
                        match.score(own) + "–" + match.score(own.rival()),
                        new MatchWords(match, words).fullName(own.rival())))
                .then(" · " + LocalDate.ofInstant(match.activeAt(), ZoneOffset.UTC));
    }
}
