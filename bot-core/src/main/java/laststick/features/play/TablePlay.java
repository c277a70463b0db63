package laststick.features.play;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import laststick.features.settings.RuleWords;
import laststick.platform.Button;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.platform.Text;
import laststick.rules.match.EndingRules;
import laststick.rules.match.IllegalMove;
import laststick.rules.match.Match;
import laststick.rules.match.MatchFlag;
import laststick.rules.match.MoveResult;
import laststick.rules.match.PerSeat;
import laststick.rules.match.Phase;
import laststick.rules.match.Seat;
import laststick.rules.match.TurnRules;
import laststick.rules.nim.Move;
import laststick.runtime.delivery.Audience;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.delivery.Urgency;
import laststick.runtime.delivery.View;
import laststick.runtime.delivery.ViewService;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** Lets the web table read matches and act in them, by the same steps as a card's buttons. */
public final class TablePlay {
    /** The name of the platform that stands for the table's pages. */
    public static final String PLATFORM = "table";

    public static final int HINT_PRICE = Hints.PRICE;

    /** What a page sends by itself, once its player can see a step that is timed. */
    public static final String SHOWN = "shown";

    /** What a page sends by itself when it is hidden during a race against the bot, or the lead-up to one. */
    public static final String LEFT = "left";

    /** What a page sends for a lift, which has no button on a card. */
    private static final String LIFT = "lift";

    /** The pages that are open. Calls come inside a transaction, which may yet be rolled back. */
    public interface Listener {
        void changed(Tx tx, Match match);

        /** A match that is about to be opened takes the place of a finished one. */
        void followed(Tx tx, String id, Match next);

        /** Whether the player has a page open that shows the match. */
        boolean isPresent(Match match, PersonId player);

        /** Whether they have also not acted in a chat since they last did there. */
        boolean prefersTable(Match match, PersonId player);
    }

    /**
     * What a match's card says besides its board, as plain text.
     *
     * @param title empty unless another feature gives one
     * @param buttons those that other features add
     */
    public record Caption(
            String title,
            String rules,
            String pairing,
            PerSeat<String> names,
            List<String> notes,
            List<Button> buttons) {}

    private final ViewService views;
    private final MatchRepository table;
    private final TablePresence presence;
    private final MatchLimits limits;
    private final MatchWriter repository;
    private final MatchPresenter presenter;
    private final MatchPresses presses;
    private Predicate<Match> watchable = match -> false;

    TablePlay(MatchRepository table, TablePresence presence, MatchLimits limits, MatchPresses presses) {
        this.views = presses.views();
        this.table = table;
        this.presence = presence;
        this.limits = limits;
        this.repository = presses.repository();
        this.presenter = presses.presenter();
        this.presses = presses;
    }

    /** Connects the pages, and what makes the Table button of a card. */
    public void connect(Listener listener, BiFunction<Match, CardTarget, Button> button) {
        presence.connect(listener, button);
    }

    /** The button that leads to the match, if a table is served. */
    public Optional<Button> buttonTo(Match match, CardTarget target) {
        return Optional.ofNullable(presence.button(match, target));
    }

    public boolean isServed() {
        return presence.isServed();
    }

    /** Hears that the person, who was playing at the table, has no page on this match any more. */
    public void left(Tx tx, String id, PersonId person) {
        table.find(tx, id)
                .filter(match -> match.setup().seatOf(person).isPresent())
                .ifPresent(match -> presses.races().left(tx, match));
    }

    /** Names matches that a group may watch, even if their cards are in direct messages. */
    public void letWatch(Predicate<Match> which) {
        watchable = watchable.or(which);
    }

    public boolean isWatchable(Match match) {
        return watchable.test(match);
    }

    /** The match, or the latest that has taken its place. */
    public Optional<Match> latest(Tx tx, String id) {
        return table.find(tx, id)
                .map(match -> match.isOver()
                        ? table.followerOf(tx, id)
                                .flatMap(next -> table.find(tx, next))
                                .orElse(match)
                        : match);
    }

    public List<Match> liveOf(Tx tx, PersonId person) {
        return table.liveOf(tx, person);
    }

    /** When whoever is awaited forfeits, if the match has such a limit. */
    public Optional<Instant> forfeitAt(Tx tx, Match match) {
        return limits.forfeitAt(tx, match);
    }

    public Caption caption(Tx tx, Match match, Words words, boolean watches) {
        MatchText said = new MatchText(match, words);
        Place page = new Place(PLATFORM, Place.Kind.DIRECT, "", "");
        CardExtras extras = presenter.extrasOf(
                tx, match, CardTarget.open(page, watches ? Audience.ONLOOKERS : Audience.EVERYONE, words));
        List<Text> notes = new ArrayList<>();
        if (match.isOver()) {
            notes.add(ResultLines.of(said));
        } else if (match.isPlaying() && match.board().position().passSaves(match.rules())) {
            notes.add(words.text("turn.cornered"));
        }
        Arrays.stream(Seat.values())
                .filter(seat -> !match.isOver() && match.isAway(seat))
                .forEach(seat -> notes.add(words.text("turn.away", said.name(seat))));
        notes.add(said.duelNotes());
        notes.add(match.isOver() || match.boards().isEmpty() ? said.series() : Text.EMPTY);
        notes.add(extras.note());
        // The page words the winner's line itself.
        String winner = match.winner().isPresent() ? ResultLines.headline(said).plain() : "";
        return new Caption(
                oneLine(extras.title()),
                oneLine(said.heading()),
                said.pairing().plain(),
                PerSeat.from(seat -> said.name(seat).plain()),
                Text.lines(notes)
                        .plain()
                        .lines()
                        .filter(line -> !line.equals(winner))
                        .toList(),
                extras.buttons());
    }

    /** The codes of what a seat may do now, besides lifting and taking. */
    public List<String> offers(Match match, Seat seat) {
        boolean toAct = match.toAct().equals(Optional.of(seat));
        Stream<String> actions = Arrays.stream(MatchAction.values())
                .filter(action -> switch (action) {
                    case HINT -> toAct && match.isPlaying() && match.has(MatchFlag.HINTS);
                    case UNDO -> match.canUndo(seat);
                    case I_START, RIVAL_STARTS -> toAct && match.phase() instanceof Phase.Choosing;
                    case READY -> match.phase() instanceof Phase.Gathering && !match.hasAgreed(seat);
                    case RESIGN -> !match.isOver();
                    case CLAIM -> match.canClaim(seat);
                    case REMATCH -> Rematches.offersRematch(match);
                    case NEXT_LEVEL -> Rematches.nextLevel(match).isPresent();
                    case EASIER -> Rematches.easierLevel(match).isPresent();
                    case DUEL -> Rematches.leadsToDuel(match);
                    default -> false;
                })
                .map(MatchAction::code);
        boolean mayPass = toAct && match.isPlaying() && match.board().holdsToken(seat);
        return Stream.concat(mayPass ? Stream.of(Move.PASS.code()) : Stream.empty(), actions)
                .toList();
    }

    /**
     * Acts for a seat that is the person's, or tells them why not.
     *
     * @param code one of {@link #offers}, or {@code lift}, {@code take}, {@code shown} or {@code left}. All that follows it is untrusted.
     */
    public void act(Request request, Match match, Seat seat, int step, String code, int row, int count) {
        Tx tx = request.tx();
        TurnRules turns = presses.matches().turns(tx);
        MatchAction action = MatchAction.of(code).orElse(null);
        IllegalMove obstacle = MatchPresses.obstacle(match, seat, action, step).orElse(null);
        Move.Take sticks = new Move.Take(row, count);
        if (obstacle != null) {
            presses.take(request, match, obstacle);
        } else if (code.equals(SHOWN)) {
            Predicate<Seat> theirs = match.setup().seatsOf(request.personId())::contains;
            lightFuse(
                    tx, repository.noteSeen(tx, presses.races().shown(tx, match, theirs, tx.now()), theirs, tx.now()));
        } else if (code.equals(LEFT)) {
            if (presence.hasEveryone(match)) {
                presses.races().left(tx, match);
            }
        } else if (match.isRacing() && action == MatchAction.TAKE) {
            presses.races().enter(request, match, seat, sticks, null);
        } else if (code.equals(LIFT)) {
            lift(request, match, turns.lift(match, seat, count == 0 ? null : sticks));
        } else if (action == MatchAction.TAKE || code.equals(Move.PASS.code())) {
            presses.take(request, match, turns.move(match, seat, action == null ? Move.PASS : sticks));
        } else if (action == null || !offers(match, seat).contains(code)) {
            presses.take(request, match, IllegalMove.NOT_OFFERED);
        } else if (action == MatchAction.RESIGN) {
            // The page has asked for the second press.
            presses.take(request, match, new EndingRules(tx.now()).resign(match, seat));
        } else {
            presses.act(request, match, seat, null, action);
        }
    }

    /** A sweep is many lifts, which are worth no edits to a card that no player is reading. */
    private void lift(Request request, Match match, MoveResult step) {
        if (step instanceof Match lifted
                && presence.hasEveryone(match)
                && !match.options().twoTaps()) {
            repository.save(request.tx(), match, lifted);
        } else {
            presses.take(request, match, step);
        }
    }

    /** A card that is still on its way would show a fuse that starts with its arrival, so it is drawn again. */
    private void lightFuse(Tx tx, Match match) {
        repository.lightFuse(tx, match.id(), match.step(), tx.now());
        Match lit = table.find(tx, match.id()).orElseThrow();
        for (View view : views.of(tx, match.id())) {
            if (!lit.equals(match) && SeatViews.isPlayedOn(view) && view.wanted() > view.shown()) {
                views.show(tx, view, presenter.drawing(tx, lit, view, Urgency.MINOR));
            }
        }
    }

    private static String oneLine(Text text) {
        return text.plain().replace("\n", RuleWords.DOT);
    }
}
