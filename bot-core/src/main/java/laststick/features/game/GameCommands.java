package laststick.features.game;

import java.util.List;
import java.util.Optional;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.CommandSpec;
import laststick.platform.Text;
import laststick.runtime.delivery.View;
import laststick.runtime.delivery.ViewService;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.CommandRoute;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Routes;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** Handles {@code /board} and {@code /resign}, after finding out which of a person's games is meant. */
record GameCommands(ViewService views, Games games) {
    private static final String FEATURE = "own";

    /** Buttons that were posted for parties have this feature, other marks, and the actions "leave" and "stay". */
    private static final String POSTED_FOR_PARTIES = "partyown";

    private static final String BOARD = "board";
    private static final String ASK = "ask";
    private static final String RESIGN = "resign";
    private static final String KEEP = "keep";

    void register(Routes routes) {
        routes.command(CommandRoute.of("board", CommandSpec.Listing.PROMINENT, (request, command) -> board(request)));
        routes.command(CommandRoute.of("resign", CommandSpec.Listing.ORDINARY, (request, command) -> resign(request)));
        routes.buttons(FEATURE, this::press);
        routes.buttons(POSTED_FOR_PARTIES, this::press);
    }

    private void board(Request request) {
        whichGame(request, BOARD).ifPresent(game -> postAgain(request, game));
    }

    private void resign(Request request) {
        whichGame(request, ASK).ifPresent(game -> request.reply().say(question(request, game)));
    }

    private void press(Request request, ButtonData data) {
        Words words = request.words();
        Game game = games.find(request.tx(), data.id()).orElse(null);
        if (game == null || game.isOver()) {
            request.tell(own -> game == null
                    ? own.text("refusal.over")
                    : game.wording(own, request.personId()).over());
            return;
        }
        // In a group everyone sees the question, and only the one who asked it may answer.
        String[] action = data.action().split(" ", 2);
        if (action.length < 2 || !game.codeOf(request.personId()).equals(Optional.of(action[0]))) {
            request.tell("button.notyours");
            return;
        }
        switch (action[1]) {
            case BOARD -> {
                if (data.feature().equals(FEATURE) && data.step() != cardsMark(request.tx(), game)) {
                    request.tell("menu.used");
                    return;
                }
                if (game.checkPostAgain(request).isEmpty()) {
                    request.reply().update(Card.of(words.text("card.moved")));
                }
                postAgain(request, game);
            }
            case ASK -> request.reply().update(question(request, game));
            case RESIGN, "leave" -> {
                request.reply()
                        .update(Card.of(game.wording(words, request.personId()).resigned()));
                game.resign(request.tx(), request.personId());
            }
            case KEEP, "stay" -> request.reply().update(Card.of(words.text("resign.kept")));
            default -> request.tell("button.unknown");
        }
    }

    private static void postAgain(Request request, Game game) {
        game.checkPostAgain(request).ifPresentOrElse(request::tell, () -> game.postAgain(request));
    }

    /** The only game in this chat, else the only game. Otherwise the person is asked, or told that there is none. */
    private Optional<Game> whichGame(Request request, String action) {
        List<Game> all = games.liveOf(request.tx(), request.personId());
        List<Game> here = all.stream()
                .filter(game -> views.of(request.tx(), game.id()).stream().anyMatch(view -> view.isIn(request.place())))
                .toList();
        if (here.size() == 1 || all.size() == 1) {
            return Optional.of((here.size() == 1 ? here : all).get(0));
        }
        Words words = request.words();
        if (all.isEmpty()) {
            Optional<Text> wait = action.equals(BOARD) ? games.waitOf(request) : Optional.empty();
            request.tell(own -> wait.orElseGet(() -> own.text("own.none")));
        } else {
            request.reply()
                    .say(GamePicker.card(
                            words.text("own.which"),
                            all,
                            game -> game.wording(words, request.personId()).summary(),
                            (game, label) -> button(request, game, label, action),
                            List.of()));
        }
        return Optional.empty();
    }

    private Card question(Request request, Game game) {
        Words words = request.words();
        return Card.of(
                game.wording(words, request.personId()).question(),
                ButtonRow.of(
                        button(request, game, words.plain("button.resign"), RESIGN)
                                .styled(Button.Style.DANGER),
                        button(request, game, words.plain("resign.keep"), KEEP)));
    }

    private Button button(Request request, Game game, String label, String action) {
        return ButtonData.of(FEATURE, game.id(), cardsMark(request.tx(), game))
                .button(label, game.codeOf(request.personId()).orElseThrow() + " " + action);
    }

    /** Changes when the game gets a new card, so that one choice posts one card however often it is pressed. */
    private int cardsMark(Tx tx, Game game) {
        return Math.floorMod(
                views.of(tx, game.id()).stream().map(View::id).toList().hashCode(), 1_000_000_000);
    }
}
