package laststick.features.tournament;

import laststick.features.settings.ChatRepository;
import laststick.features.settings.PolicyDenial;
import laststick.features.settings.SettingsModule;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.rules.match.Ending;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.text.Words;

/** The admin's way to end the group's tournament. The confirmation names it, so that an old one cannot end the next. */
record EndTournamentButton(ChatRepository chats, TournamentRunner runner) {
    static final String FEATURE = "calloff";
    static final String ASK = "ask";
    private static final String END = "end";

    void press(Request request, ButtonData data) {
        PolicyDenial.unlessAdmin(request).ifPresentOrElse(request::tell, () -> askOrEnd(request, data));
    }

    private void askOrEnd(Request request, ButtonData data) {
        Words words = request.words();
        Button back = SettingsModule.backButton(words);
        Tournament live = chats.groupId(request.tx(), request.place())
                .flatMap(group -> TournamentRepository.liveIn(request.tx(), group))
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
