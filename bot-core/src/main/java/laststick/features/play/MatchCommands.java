package laststick.features.play;

import java.util.List;
import java.util.Optional;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.rules.match.EndingRules;
import laststick.rules.match.Match;
import laststick.rules.match.Seat;
import laststick.runtime.delivery.View;
import laststick.runtime.delivery.ViewService;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** Handles {@code /board} and {@code /resign}, after finding out which of a person's matches is meant. */
record MatchCommands(
        ViewService views, MatchRepository table, MatchService matches, Admission admission, CardReposter reposts) {
    static final String FEATURE = "own";
    private static final String BOARD = "board";
    private static final String ASK_RESIGN = "ask";
    private static final String RESIGN = "resign";
    private static final String KEEP = "keep";

    void board(Request request) {
        whichMatch(request, BOARD)
                .ifPresent(match -> admission
                        .checkRepost(request, match)
                        .ifPresentOrElse(request::tell, () -> reposts.post(request, match, seatIn(request, match))));
    }

    void resign(Request request) {
        whichMatch(request, ASK_RESIGN).ifPresent(match -> request.reply().say(question(request, match)));
    }

    void press(Request request, ButtonData data) {
        Match match = table.find(request.tx(), data.id())
                .filter(found -> !found.isOver())
                .orElse(null);
        if (match == null) {
            request.tell("refusal.over");
            return;
        }
        // In a group both players see the question, and only the one who asked it may answer.
        Seat seat = match.setup().seatOf(request.personId()).orElse(null);
        if (seat == null || !data.action().startsWith(seat.code() + " ")) {
            request.tell("button.notyours");
            return;
        }
        Words words = request.words();
        switch (data.action().substring(seat.code().length() + 1)) {
            case BOARD -> {
                if (data.step() != cardsMark(request.tx(), match)) {
                    request.tell("menu.used");
                } else {
                    admission.checkRepost(request, match).ifPresentOrElse(request::tell, () -> {
                        request.reply().update(Card.of(words.text("card.moved")));
                        reposts.post(request, match, seat);
                    });
                }
            }
            case ASK_RESIGN -> request.reply().update(question(request, match));
            case RESIGN -> {
                request.reply().update(Card.of(words.text("ending.resigned", new MatchText(match, words).name(seat))));
                matches.advance(request.tx(), match, new EndingRules(request.now()).resign(match, seat));
            }
            case KEEP -> request.reply().update(Card.of(words.text("resign.kept")));
            default -> request.tell("button.unknown");
        }
    }

    /**
     * The only match in this chat, else the only match. If that is one of the {@link OtherGames}, it answers for itself.
     * Otherwise the person is asked, or told that there is none.
     */
    private Optional<Match> whichMatch(Request request, String action) {
        List<Match> all = table.liveOf(request.tx(), request.personId());
        List<Match> here = all.stream()
                .filter(match ->
                        views.of(request.tx(), match.id()).stream().anyMatch(view -> view.isIn(request.place())))
                .toList();
        List<OtherGames.Choice> others = admission.otherGames().stream()
                .flatMap(games -> games.choice(request, action.equals(ASK_RESIGN)).stream())
                .toList();
        List<OtherGames.Choice> othersHere =
                others.stream().filter(OtherGames.Choice::here).toList();
        boolean oneHere = here.size() + othersHere.size() == 1;
        if (oneHere || all.size() + others.size() == 1) {
            (oneHere ? othersHere : others).forEach(other -> other.action().run());
            return (oneHere ? here : all).stream().findFirst();
        }
        if (all.isEmpty() && others.isEmpty()) {
            request.tell("own.none");
        } else {
            request.reply()
                    .say(MatchPicker.card(
                            request.words(),
                            request.words().text("own.which"),
                            all,
                            (match, label) -> button(request, match, label, action),
                            others.stream().map(OtherGames.Choice::button).toList()));
        }
        return Optional.empty();
    }

    private Card question(Request request, Match match) {
        Words words = request.words();
        return Card.of(
                words.text(
                        "resign.ask",
                        new MatchText(match, words)
                                .fullName(seatIn(request, match).rival())),
                ButtonRow.of(
                        button(request, match, words.plain("button.resign"), RESIGN)
                                .styled(Button.Style.DANGER),
                        button(request, match, words.plain("resign.keep"), KEEP)));
    }

    private Button button(Request request, Match match, String label, String action) {
        return ButtonData.of(FEATURE, match.id(), cardsMark(request.tx(), match))
                .button(label, seatIn(request, match).code() + " " + action);
    }

    /** Changes when the match gets a new card, so that one choice posts one card however often it is pressed. */
    private int cardsMark(Tx tx, Match match) {
        return Math.floorMod(
                views.of(tx, match.id()).stream().map(View::id).toList().hashCode(), 1_000_000_000);
    }

    private static Seat seatIn(Request request, Match match) {
        return match.setup().seatOf(request.personId()).orElseThrow();
    }
}
