package laststick.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import laststick.chat.Button;
import laststick.chat.Card;
import laststick.match.Ending;
import laststick.match.Match;
import laststick.routing.ButtonData;
import laststick.routing.Request;
import laststick.settings.Chats;
import laststick.settings.Settings;
import laststick.store.Tx;
import laststick.text.Words;

/** The admin's way to end any match of the group, unrated. */
record AdminStop(Chats chats, MatchTable table, Matches matches) {
    static final String FEATURE = "stop";
    static final String LIST = "list";
    private static final String STOP = "stop";
    private static final int PAGE = 10;

    /** The button's step is the page of the list. */
    void press(Request request, ButtonData data) {
        if (!request.requireAdmin()) {
            return;
        }
        Tx tx = request.tx();
        String group = chats.groupId(tx, request.place()).orElseThrow();
        Optional<Match> chosen = table.find(tx, data.id())
                .filter(match -> group.equals(match.setup().group()));
        List<Match> left = new ArrayList<>(table.liveIn(tx, group));
        chosen.ifPresent(left::remove);
        request.reply().update(page(request.words(), left, data.step()));
        if (data.action().equals(STOP)) {
            chosen.ifPresent(match -> matches.close(tx, match, Ending.STOPPED));
        }
    }

    private static Card page(Words words, List<Match> live, int wanted) {
        int page = (long) wanted * PAGE < live.size() ? wanted : 0;
        List<Button> below = new ArrayList<>();
        if (live.size() > PAGE) {
            below.add(ButtonData.of(FEATURE, "", page + 1).button(words.plain("button.more"), LIST));
        }
        below.add(Settings.backButton(words));
        return MatchList.card(
                words,
                words.text(live.isEmpty() ? "stop.none" : "stop.which"),
                live.subList(page * PAGE, Math.min(live.size(), (page + 1) * PAGE)),
                (match, label) -> ButtonData.of(FEATURE, match.id(), page)
                        .button(label, STOP)
                        .styled(Button.Style.DANGER),
                below);
    }
}
