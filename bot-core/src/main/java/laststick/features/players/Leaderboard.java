package laststick.features.players;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import laststick.features.settings.ChatRepository;
import laststick.features.settings.PolicyDenial;
import laststick.features.settings.SettingsModule;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** The ratings as {@code /top} shows them, and the admin's way to start them afresh. */
final class Leaderboard {
    static final String FEATURE = "top";
    static final String ASK_RESET = "ask";
    private static final String RESET = "reset";

    private final ChatRepository chats;
    private final List<BiConsumer<Tx, String>> resets = new ArrayList<>();

    Leaderboard(ChatRepository chats, Seasons seasons) {
        this.chats = chats;
        resets.add(seasons::reset);
    }

    static Text ratings(Tx tx, String group, Words words) {
        Text lines = TopPage.lines(
                Ratings.best(tx, group),
                Ratings.Standing::rating,
                (rank, standing) -> line(words, rank, standing, standing.rating()));
        return Text.paragraphs(words.text("top.title"), lines.isEmpty() ? words.text("top.empty") : lines);
    }

    static Text month(Tx tx, String group, Words words) {
        List<Text> lines = new ArrayList<>();
        for (Ratings.Standing standing : MemberRepository.bestOfMonth(tx, group)) {
            String gain = (standing.rating() < 0 ? "−" : "+") + Math.abs(standing.rating());
            lines.add(line(words, TopPage.rank(lines.size() + 1), standing, gain));
        }
        return Text.paragraphs(
                words.text("top.month.title"), lines.isEmpty() ? words.text("top.month.empty") : Text.lines(lines));
    }

    static Text line(Words words, String rank, Ratings.Standing standing, Object points) {
        Records.Tally tally = standing.tally();
        return words.text("top.line", rank, new Span.Name(standing.name()), points, tally.won(), tally.lost());
    }

    void onReset(BiConsumer<Tx, String> hook) {
        resets.add(hook);
    }

    void press(Request request, ButtonData data) {
        PolicyDenial.unlessAdmin(request).ifPresentOrElse(request::tell, () -> askOrReset(request, data));
    }

    /** {@code /settings top reset} */
    void typed(Request request, String word) {
        askOrReset(request, new ButtonData(FEATURE, "", 0, word.toLowerCase(Locale.ROOT)));
    }

    private void askOrReset(Request request, ButtonData data) {
        Words words = request.words();
        Button back = SettingsModule.backButton(words);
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
