package laststick.tournament;

import laststick.chat.Button;
import laststick.chat.ButtonRow;
import laststick.chat.Card;
import laststick.match.Ending;
import laststick.routing.ButtonData;
import laststick.routing.Request;
import laststick.settings.Chats;
import laststick.settings.Denial;
import laststick.settings.Settings;
import laststick.text.Words;

/** The admin's way to end the group's tournament. The confirmation names it, so that an old one cannot end the next. */
record EndTournamentButton(Chats chats, TournamentRunner runner) {
    static final String FEATURE = "calloff";
    static final String ASK = "ask";
    private static final String END = "end";

    void press(Request request, ButtonData data) {
        Denial.unlessAdmin(request).ifPresentOrElse(request::tell, () -> askOrEnd(request, data));
    }

    private void askOrEnd(Request request, ButtonData data) {
        Words words = request.words();
        Button back = Settings.backButton(words);
        Tournament live = chats.groupId(request.tx(), request.place())
                .flatMap(group -> TournamentTable.liveIn(request.tx(), group))
                .orElse(null);
        if (live == null) {
            request.reply().update(Card.of(words.text("tournament.end.none"), ButtonRow.of(back)));
        } else if (data.action().equals(END) && data.id().equals(live.id())) {
            request.reply().update(Card.of(words.text("tournament.end.done"), ButtonRow.of(back)));
            runner.callOff(request.tx(), live, Ending.STOPPED);
        } else {
            Button end = ButtonData.of(FEATURE, live.id(), 0)
                    .button(words.plain("tournament.button.end"), END)
                    .styled(Button.Style.DANGER);
            request.reply().update(Card.of(words.text("tournament.end.ask"), ButtonRow.of(end, back)));
        }
    }
}
