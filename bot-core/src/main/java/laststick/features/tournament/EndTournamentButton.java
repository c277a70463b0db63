package laststick.features.tournament;

import java.util.List;
import laststick.features.settings.ChatRepository;
import laststick.features.settings.PolicyDenial;
import laststick.features.settings.SettingsModule;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Text;
import laststick.rules.match.Ending;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** The admin's way to end one of the group's tournaments. The confirmation names it, so that an old one cannot end the next. */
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
        Tx tx = request.tx();
        List<Tournament> all = chats.groupId(tx, request.place())
                .map(group -> TournamentRepository.agenda(tx, group).all())
                .orElse(List.of());
        Tournament live = all.stream()
                .filter(each -> all.size() == 1 || each.id().equals(data.id()))
                .findFirst()
                .orElse(null);
        if (all.isEmpty()) {
            request.reply().update(Card.of(words.text("tournament.end.none"), ButtonRow.of(back)));
        } else if (live == null) {
            request.reply()
                    .update(new AgendaCard(tx, words, all)
                            .withButtons(
                                    words.text("tournament.which.cancel"),
                                    Text.EMPTY,
                                    (each, number) ->
                                            ButtonData.of(FEATURE, each.id(), 0).button(number, ASK),
                                    back));
        } else if (data.action().equals(END) && data.id().equals(live.id())) {
            request.reply().update(Card.of(words.text("tournament.end.done"), ButtonRow.of(back)));
            runner.callOff(request.tx(), live, Ending.STOPPED);
        } else {
            Button end = ButtonData.of(FEATURE, live.id(), 0)
                    .button(words.plain("tournament.button.end"), END)
                    .styled(Button.Style.DANGER);
            Text question = Text.paragraphs(
                    Text.of("🏟 ").then(AgendaCard.describe(tx, words, live)), words.text("tournament.end.ask"));
            request.reply().update(Card.of(question, ButtonRow.of(end, back)));
        }
    }
}
