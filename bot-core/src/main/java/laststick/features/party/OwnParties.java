package laststick.features.party;

import java.time.Instant;
import java.util.Comparator;
import java.util.Optional;
import laststick.features.play.OtherGames;
import laststick.features.settings.PolicyDenial;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.PersonId;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.rules.party.Party;
import laststick.runtime.delivery.View;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.store.ReadAhead;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** Has parties count in the limits on matches, and answer to {@code /board} and {@code /resign}. */
record OwnParties(PartyRepository table, PartyRunner runner, PartySignUps signUps) implements OtherGames {
    static final String FEATURE = "partyown";

    private static final String BOARD = "board";
    private static final String ASK = "ask";
    private static final String LEAVE = "leave";
    private static final String STAY = "stay";

    @Override
    public int countOf(Tx tx, PersonId person) {
        return table.liveOf(tx, person).size();
    }

    @Override
    public int countIn(Tx tx, String group) {
        return table.liveIn(tx, group).size();
    }

    @Override
    public void expectCountOf(ReadAhead ahead, PersonId person) {
        table.expectLiveOf(ahead, person);
    }

    @Override
    public void expectCountIn(ReadAhead ahead, String group) {
        table.expectLiveIn(ahead, group);
    }

    @Override
    public long countBusyIn(Tx tx, String group, Instant since) {
        return table.liveIn(tx, group).stream()
                .filter(stored ->
                        stored.isIn(Party.Stage.PLAYING) && stored.activeAt().isAfter(since))
                .count();
    }

    @Override
    public Optional<Choice> choice(Request request, boolean toResign) {
        String chat = runner.chatKey(request.tx(), request.place());
        return table.liveOf(request.tx(), request.personId()).stream()
                .min(Comparator.comparing(stored -> !stored.chat().equals(chat)))
                .map(stored -> new Choice(
                        stored.chat().equals(chat),
                        button(request, stored, "menu.party", toResign ? ASK : BOARD),
                        toResign
                                ? () -> request.reply().say(question(request, stored))
                                : () -> signUps.postAgain(request, stored)));
    }

    void press(Request request, ButtonData data) {
        Tx tx = request.tx();
        StoredParty stored = table.findLive(tx, data.id()).orElse(null);
        // In a group everyone sees the question, and only the one who asked it may answer.
        String theirs = request.personId().id() + " ";
        if (stored == null) {
            request.tell("party.over");
            return;
        }
        if (!data.action().startsWith(theirs)
                || stored.party().seatOf(request.personId()).isEmpty()) {
            request.tell("button.notyours");
            return;
        }
        Words words = request.words();
        switch (data.action().substring(theirs.length())) {
            case BOARD ->
                PolicyDenial.unless(data.step() == cardMark(tx, stored), "menu.used")
                        .or(() -> signUps.checkPostAgain(request, stored))
                        .ifPresentOrElse(request::tell, () -> {
                            request.reply().update(Card.of(words.text("card.moved")));
                            runner.postAgain(request, stored);
                        });
            case ASK -> request.reply().update(question(request, stored));
            case LEAVE -> {
                request.reply()
                        .update(Card.of(words.text(
                                "party.left", new Span.Name(request.person().name()))));
                runner.leave(tx, stored, request.personId());
            }
            case STAY -> request.reply().update(Card.of(words.text("resign.kept")));
            default -> request.tell("button.unknown");
        }
    }

    private Card question(Request request, StoredParty stored) {
        Words words = request.words();
        return Card.of(
                Text.lines(words.text("party.leave"), new PartyCard(stored, words, false).names(", ")),
                ButtonRow.of(
                        button(request, stored, "button.resign", LEAVE).styled(Button.Style.DANGER),
                        button(request, stored, "resign.keep", STAY)));
    }

    private Button button(Request request, StoredParty stored, String key, String action) {
        return ButtonData.of(FEATURE, stored.id(), cardMark(request.tx(), stored))
                .button(request.words().plain(key), request.personId().id() + " " + action);
    }

    /** Changes when the party gets a new card, so that one choice posts one card however often it is pressed. */
    private int cardMark(Tx tx, StoredParty stored) {
        return Math.floorMod(runner.card(tx, stored.id()).map(View::id).hashCode(), 1_000_000);
    }
}
