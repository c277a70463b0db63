package laststick.features.play;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import laststick.features.game.SceneButtons;
import laststick.platform.Button;
import laststick.platform.Button.Style;
import laststick.platform.Scene.Action;
import laststick.platform.Scene.Role;
import laststick.rules.match.Match;
import laststick.rules.match.MatchFlag;
import laststick.rules.match.Phase;
import laststick.rules.match.Seat;
import laststick.rules.nim.Move;
import laststick.rules.nim.Position;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.text.Words;
import org.jspecify.annotations.Nullable;

/** Works out what may be done in a match, for a card or a page that plays these seats. */
final class MatchActions {
    /** In a longer row a phone has no room for a mark beside a take's label. Its colour and the card's words remain. */
    private static final int MOST_MARKED = 4;

    private final Match match;
    private final Words words;
    private final List<Seat> own;
    private final @Nullable Move hint;
    private final ButtonData data;
    private final List<Integer> movers;
    private final List<Action> actions = new ArrayList<>();

    /** @param hint the move to mark as hinted */
    MatchActions(Match match, Words words, List<Seat> own, @Nullable Move hint) {
        this.match = match;
        this.words = words;
        this.own = own;
        this.hint = hint;
        this.data = ButtonData.of(MatchAction.FEATURE, match.id(), match.step());
        this.movers = match.toAct().map(seat -> List.of(seat.index())).orElse(List.of(0, 1));
    }

    /** Whether the seat may do this now. */
    static boolean allows(Match match, Seat seat, MatchAction action) {
        boolean toAct = match.toAct().equals(Optional.of(seat));
        return switch (action) {
            case TAKE, PUT_BACK -> toAct && match.isPlaying() && match.liftsFirst();
            case HINT -> toAct && match.isPlaying() && match.has(MatchFlag.HINTS);
            case UNDO -> match.canUndo(seat);
            case I_START, RIVAL_STARTS -> toAct && match.phase() instanceof Phase.Choosing;
            case READY -> match.phase() instanceof Phase.Gathering && !match.hasAgreed(seat);
            case RESIGN, HELP -> !match.isOver();
            case CLAIM -> match.canClaim(seat);
            case REMATCH -> Rematches.offersRematch(match);
            case NEXT_LEVEL -> Rematches.nextLevel(match).isPresent();
            case EASIER -> Rematches.easierLevel(match).isPresent();
            case DECIDER -> Rematches.offersDecider(match);
            case DUEL -> Rematches.leadsToDuel(match);
        };
    }

    /** @param table opens the table, if one is served */
    List<Action> with(CardExtras extras, Optional<Button> table) {
        Optional<Action> toTable = table.map(button -> new Action("", button, Role.TABLE, List.of()));
        if (match.isOver()) {
            boolean leadsHigher = Rematches.nextLevel(match).isPresent()
                    || Rematches.leadsToDuel(match)
                    || Rematches.offersDecider(match);
            add(MatchAction.REMATCH, leadsHigher ? Role.MINOR : Role.MAIN, Style.PRIMARY);
            add(MatchAction.NEXT_LEVEL, Role.MAIN, Style.SUCCESS);
            add(MatchAction.EASIER, Role.MINOR, Style.PLAIN);
            add(MatchAction.DUEL, Role.MAIN, Style.SUCCESS);
            add(MatchAction.DECIDER, Role.MAIN, Style.SUCCESS);
        } else {
            addTurn();
            addIfOwn(MatchAction.READY, Role.MAIN);
            addIfOwn(MatchAction.CLAIM, Role.CLAIM);
            toTable.ifPresent(actions::add);
            add(MatchAction.RESIGN, Role.RESIGN, Style.PLAIN);
            // A terminal's cursor rests on the first button, where an Enter meant for the race must not resign.
            actions.add(
                    match.isPreparing() ? 0 : actions.size(), action(MatchAction.HELP, "?", Role.FOOT, Style.PLAIN));
        }
        for (CardExtras.Again again : extras.again()) {
            actions.add(new Action(CardExtras.Again.CODE, again.button(), Role.AGAIN, seats(own::contains)));
        }
        extras.buttons().forEach(button -> actions.add(new Action("", button, Role.ADDED, List.of())));
        if (match.isOver()) {
            toTable.ifPresent(actions::add);
        }
        actions.addAll(extras.others());
        return actions;
    }

    private void addTurn() {
        if (match.isPlaying() || match.isRacing()) {
            Position position = match.openPosition().orElseThrow();
            for (Move.Take take : position.takes(match.rules())) {
                boolean marked = match.rules().mostFrom(position.rows().at(take.row())) <= MOST_MARKED;
                addMove(take, take.code(), Style.PLAIN, marked);
            }
            if (match.liftsFirst()) {
                // They are there before anything is lifted, since in a busy group a lift may show in the toast alone.
                add(MatchAction.TAKE, Role.TAKE, match.turn().lift() == null ? Style.PLAIN : Style.SUCCESS);
                add(MatchAction.PUT_BACK, Role.PUT_BACK, Style.PLAIN);
            }
            if (match.isPlaying() && position.moverHasToken()) {
                Style style = position.passSaves(match.rules()) ? Style.SUCCESS : Style.PLAIN;
                addMove(Move.PASS, words.plain("button.pass"), style, true);
            }
        }
        if (match.has(MatchFlag.HINTS)) {
            actions.add(action(MatchAction.HINT, words.plain("button.hint", Hints.PRICE), Role.AID, Style.PLAIN));
            actions.add(action(MatchAction.UNDO, words.plain("button.undo"), Role.AID, Style.PLAIN));
        }
        add(MatchAction.I_START, Role.MAIN, Style.PLAIN);
        add(MatchAction.RIVAL_STARTS, Role.MAIN, Style.PLAIN);
    }

    private void addMove(Move move, String label, Style style, boolean marked) {
        boolean hinted = move.equals(hint);
        boolean lifted = move.equals(match.turn().lift());
        String mark = hinted ? "⭕ " : lifted ? "⬆️ " : "";
        Button button = data.button(marked ? mark + label : label, turnCode(move.code()))
                .styled(hinted ? Style.SUCCESS : lifted ? Style.PRIMARY : style);
        actions.add(
                move instanceof Move.Take
                        ? new Action(move.code(), button, Role.PICK, movers, SceneButtons.pick(move))
                        : new Action(move.code(), button, Role.PASS, movers));
    }

    /** A turn's buttons stay on the rival's own card, to keep its shape. These do not. */
    private void addIfOwn(MatchAction action, Role role) {
        if (own.stream().anyMatch(seat -> allows(match, seat, action))) {
            add(action, role, Style.SUCCESS);
        }
    }

    private void add(MatchAction action, Role role, Style style) {
        if (allows(match, Seat.RED, action) || allows(match, Seat.BLUE, action)) {
            actions.add(action(action, words.plain(action.labelKey()), role, style));
        }
    }

    private Action action(MatchAction action, String label, Role role, Style style) {
        Button button = data.button(label, action.needsTheTurn() ? turnCode(action.code()) : action.code());
        return new Action(action.code(), button.styled(style), role, seats(seat -> allows(match, seat, action)));
    }

    private String turnCode(String code) {
        return match.botToAct() ? MatchAction.BOTS_TURN + code : code;
    }

    private static List<Integer> seats(Predicate<Seat> which) {
        return Arrays.stream(Seat.values()).filter(which).map(Seat::index).toList();
    }
}
