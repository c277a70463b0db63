package laststick.tournament;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import laststick.chat.Button;
import laststick.chat.ButtonRow;
import laststick.chat.Card;
import laststick.chat.Span;
import laststick.chat.Text;
import laststick.routing.ButtonData;
import laststick.text.Words;

/**
 * The card of an open sign-up.
 *
 * @param opener their name, if there is one
 */
record SignUpCard(Tournament tournament, Roster roster, Optional<String> opener) {
    static final String ENTRY = "entry";
    static final String JOIN = "join";
    static final String LEAVE = "leave";
    /** These buttons have a feature of their own, so that a Join does not ask the platform who is an admin. */
    static final String HOST = "host";

    static final String START = "start";
    static final String CANCEL = "cancel";

    Card at(Instant now) {
        Words words = roster.words();
        Text entrants = roster.size() == 0
                ? words.text("tournament.nobody")
                : words.text(
                        "tournament.entrants",
                        roster.size(),
                        roster.names(IntStream.range(0, roster.size()).boxed()));
        Text host = opener.map(name -> words.text(
                        "tournament.host", Tournament.FEWEST_PLAYERS, Tournament.MOST_PLAYERS, new Span.Name(name)))
                .orElseGet(
                        () -> words.text("tournament.host.admin", Tournament.FEWEST_PLAYERS, Tournament.MOST_PLAYERS));
        Text guide = Text.lines(
                words.text(tournament.direct() ? "tournament.join.direct" : "tournament.join.here"),
                host,
                words.text("tournament.lapses", words.moment(tournament.lapsesAt(), now)));
        return Card.of(Text.paragraphs(words.text("tournament.signup"), entrants, guide), buttons(words));
    }

    private List<ButtonRow> buttons(Words words) {
        ButtonData entry = ButtonData.of(ENTRY, tournament.id(), 0);
        ButtonData host = ButtonData.of(HOST, tournament.id(), 0);
        Button.Style start = roster.size() < Tournament.FEWEST_PLAYERS ? Button.Style.PLAIN : Button.Style.PRIMARY;
        return List.of(
                ButtonRow.of(
                        entry.button(words.plain("tournament.button.join"), JOIN)
                                .styled(Button.Style.SUCCESS),
                        entry.button(words.plain("tournament.button.leave"), LEAVE)),
                ButtonRow.of(
                        host.button(words.plain("tournament.button.start"), START)
                                .styled(start),
                        host.button(words.plain("button.cancel"), CANCEL)));
    }
}
