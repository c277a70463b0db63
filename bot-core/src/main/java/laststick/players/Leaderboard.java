package laststick.players;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import laststick.chat.Button;
import laststick.chat.ButtonRow;
import laststick.chat.Card;
import laststick.chat.Span;
import laststick.chat.Text;
import laststick.routing.ButtonData;
import laststick.routing.Request;
import laststick.settings.Chats;
import laststick.settings.Denial;
import laststick.settings.Settings;
import laststick.text.Words;

/** {@code /top}, and the admin's way to start it afresh. */
final class Leaderboard {
    static final String FEATURE = "top";
    static final String ASK_RESET = "ask";
    private static final String RESET = "reset";
    private static final int SHOWN = 10;
    private static final List<String> MEDALS = List.of("🥇", "🥈", "🥉");

    private final Chats chats;

    Leaderboard(Chats chats) {
        this.chats = chats;
    }

    void show(Request request) {
        Optional<String> group = chats.groupId(request.tx(), request.place());
        if (group.isEmpty()) {
            request.tell(Denial.noGroup(request, "top.nogroup"));
            return;
        }
        Words words = request.sharedWords();
        List<Text> lines = new ArrayList<>();
        for (Ratings.Standing standing : Ratings.best(request.tx(), group.get(), SHOWN)) {
            int rank = Ratings.rankOf(request.tx(), group.get(), standing.rating());
            lines.add(words.text(
                    "top.line",
                    rank <= MEDALS.size() ? MEDALS.get(rank - 1) : "▫️ " + rank + ".",
                    new Span.Name(standing.name()),
                    standing.rating(),
                    standing.tally().won(),
                    standing.tally().lost()));
        }
        Text table = lines.isEmpty() ? words.text("top.empty") : Text.lines(lines);
        request.reply().announce(Card.of(Text.paragraphs(words.text("top.title"), table)));
    }

    void press(Request request, ButtonData data) {
        Denial.unlessAdmin(request).ifPresentOrElse(request::tell, () -> askOrReset(request, data));
    }

    /** {@code /settings top reset} */
    void typed(Request request, String word) {
        askOrReset(request, new ButtonData(FEATURE, "", 0, word.toLowerCase(Locale.ROOT)));
    }

    private void askOrReset(Request request, ButtonData data) {
        Words words = request.words();
        Button back = Settings.backButton(words);
        if (data.action().equals(RESET)) {
            chats.groupId(request.tx(), request.place()).ifPresent(group -> Ratings.reset(request.tx(), group));
            request.reply().update(Card.of(words.text("top.reset.done"), ButtonRow.of(back)));
        } else {
            Button reset = data.button(words.plain("top.reset"), RESET).styled(Button.Style.DANGER);
            request.reply().update(Card.of(words.text("top.reset.ask"), ButtonRow.of(reset, back)));
        }
    }
}
