package laststick.players;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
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
import laststick.store.Tx;
import laststick.text.Words;

/** The ratings as {@code /top} shows them, and the admin's way to start them afresh. */
final class Leaderboard {
    static final String FEATURE = "top";
    static final String ASK_RESET = "ask";
    private static final String RESET = "reset";

    private final Chats chats;
    private final List<BiConsumer<Tx, String>> resets = new ArrayList<>(List.of(Ratings::reset, Rivalries::reset));

    Leaderboard(Chats chats) {
        this.chats = chats;
    }

    static Text ratings(Tx tx, String group, Words words) {
        List<Text> lines = Ratings.best(tx, group, TopPage.SHOWN).stream()
                .map(standing -> words.text(
                        "top.line",
                        TopPage.rank(Ratings.rankOf(tx, group, standing.rating())),
                        new Span.Name(standing.name()),
                        standing.rating(),
                        standing.tally().won(),
                        standing.tally().lost()))
                .toList();
        return Text.paragraphs(words.text("top.title"), lines.isEmpty() ? words.text("top.empty") : Text.lines(lines));
    }

    static Text month(Tx tx, String group, Words words) {
        Instant first = LocalDate.ofEpochDay(tx.today())
                .withDayOfMonth(1)
                .atStartOfDay()
                .toInstant(ZoneOffset.UTC);
        List<Text> lines = new ArrayList<>();
        for (Ratings.Standing standing : RatedResults.bestSince(tx, group, first, TopPage.SHOWN)) {
            String gain = (standing.rating() < 0 ? "−" : "+") + Math.abs(standing.rating());
            lines.add(words.text(
                    "top.line",
                    TopPage.rank(lines.size() + 1),
                    new Span.Name(standing.name()),
                    gain,
                    standing.tally().won(),
                    standing.tally().lost()));
        }
        return Text.paragraphs(
                words.text("top.month.title"), lines.isEmpty() ? words.text("top.month.empty") : Text.lines(lines));
    }

    void onReset(BiConsumer<Tx, String> hook) {
        resets.add(hook);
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
            chats.groupId(request.tx(), request.place())
                    .ifPresent(group -> resets.forEach(hook -> hook.accept(request.tx(), group)));
            request.reply().update(Card.of(words.text("top.reset.done"), ButtonRow.of(back)));
        } else {
            Button reset = data.button(words.plain("top.reset"), RESET).styled(Button.Style.DANGER);
            request.reply().update(Card.of(words.text("top.reset.ask"), ButtonRow.of(reset, back)));
        }
    }
}
