package laststick.table;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import laststick.features.play.TablePlay;
import laststick.features.players.PersonRepository;
import laststick.features.review.MoveVerdict;
import laststick.features.settings.ChatPolicy;
import laststick.features.settings.RuleWords;
import laststick.platform.Button;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.rules.match.Board;
import laststick.rules.match.Match;
import laststick.rules.match.MatchFlag;
import laststick.rules.match.PerSeat;
import laststick.rules.match.Phase;
import laststick.rules.match.Seat;
import laststick.rules.nim.Level;
import laststick.rules.nim.Move;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rows;
import laststick.rules.options.Option;
import laststick.rules.options.PartialOptions;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;
import org.jspecify.annotations.Nullable;

/** Describes a match, or the home screen, as one viewer may see it. */
record Scenes(TablePlay play, ChatPolicy policy, PersonRepository people, boolean flourishes) {
    /**
     * All that makes one viewer's scene differ from another's.
     *
     * @param seats those that the viewer plays
     */
    record Outlook(Words words, List<Seat> seats, boolean anonymous) {
        static Outlook of(Viewer viewer, Match match) {
            return new Outlook(viewer.words, match.setup().seatsOf(viewer.person()), viewer.identity.isAnonymous());
        }
    }

    Messages.Scene of(Tx tx, Match match, Outlook outlook) {
        Words words = outlook.words;
        List<Seat> seats = outlook.seats;
        TablePlay.Caption caption = play.caption(tx, match, words, seats.isEmpty());
        Move lift = match.turn().lift();
        Move hint =
                match.toAct().filter(seats::contains).isPresent() ? match.turn().hint() : null;
        Instant fuseUntil = match.turn().fuseUntil();
        return new Messages.Scene(
                match.id(),
                match.step(),
                seats.stream().map(Seat::code).toList(),
                phaseOf(match),
                caption.title().isEmpty() ? null : caption.title(),
                caption.rules(),
                match.rules().lastWins(),
                match.rules().mostFrom(Rows.LONGEST),
                match.options().boards() / 2 + 1,
                match.options().level().code(),
                PerSeat.from(seat -> new Messages.Player(
                        caption.names().of(seat),
                        match.setup().isBot(seat)
                                ? RuleWords.level(words, match.options().level())
                                : null,
                        match.hasAgreed(seat),
                        seats.contains(seat) ? play.offers(match, seat) : List.of())),
                match.boards().stream().map(board -> board(match, board)).toList(),
                nextRows(match),
                match.toAct().map(Seat::code).orElse(null),
                lift == null ? null : Messages.Pick.of(lift),
                hint == null ? null : Messages.Pick.of(hint),
                match.has(MatchFlag.HINTS) ? TablePlay.HINT_PRICE : null,
                match.fuse()
                        .map(fuse ->
                                new Messages.Fuse(fuse.toMillis(), fuseUntil == null ? null : until(tx, fuseUntil)))
                        .orElse(null),
                play.forfeitAt(tx, match).map(limit -> until(tx, limit)).orElse(null),
                match.winner().map(Seat::code).orElse(null),
                outlook.anonymous
                        ? Stream.concat(caption.notes().stream(), Stream.of(words.plain("page.anonymous")))
                                .toList()
                        : caption.notes(),
                seats.isEmpty()
                        ? List.of()
                        : extras(match, caption).stream()
                                .map(button -> new Messages.Extra(button.target(), button.label()))
                                .toList(),
                !flourishes,
                match.options().duel());
    }

    /** The buttons that other features add to a practice's card to follow it up. Review has its own form here. */
    static List<Button> extras(Match match, TablePlay.Caption caption) {
        return caption.buttons().stream()
                .filter(button -> match.has(MatchFlag.PRACTICE)
                        && ButtonData.parse(button.target())
                                .filter(data -> data.id().equals(match.id())
                                        && !data.feature().equals(MoveVerdict.FEATURE))
                                .isPresent())
                .toList();
    }

    Messages.Home home(Tx tx, Viewer viewer, List<Messages.Entry> agenda) {
        PersonId person = viewer.person();
        Words words = viewer.words;
        boolean byLink = viewer.identity.browser() != null;
        PartialOptions defaults = policy.forNewcomers(tx, Place.directWith(person));
        return new Messages.Home(
                byLink || !person.equals(Identity.LOCAL_PLAYER)
                        ? viewer.identity.person().name()
                        : null,
                byLink,
                people.coins(tx, person),
                Arrays.stream(Option.values())
                        .filter(option -> option != Option.TAPS)
                        .map(option ->
                                new Messages.Option(option.key(), defaults.orDefault(option), choices(option, words)))
                        .toList(),
                agenda);
    }

    private static List<Messages.Choice> choices(Option option, Words words) {
        if (option == Option.LEVEL) {
            return Arrays.stream(Level.values())
                    .map(level -> new Messages.Choice(
                            level.code(),
                            RuleWords.level(words, level),
                            words.plain("level." + level.code() + ".line")))
                    .toList();
        }
        return option.choices().stream()
                .map(value -> new Messages.Choice(value, words.plain(option.labelKey(value), value), null))
                .toList();
    }

    private static Messages.Board board(Match match, Board board) {
        List<Messages.Played> moves = new ArrayList<>();
        for (Board.Played played : board.moves()) {
            Messages.Pick pick = Messages.Pick.of(played.move());
            moves.add(new Messages.Played(
                    pick.row(), pick.count(), board.moverOf(moves.size()).code(), played.byFuse()));
        }
        Position opening = board.opening();
        return new Messages.Board(
                opening.rows().counts(),
                PerSeat.from(seat -> seat == board.starter() ? opening.moverHasToken() : opening.rivalHasToken()),
                board.starter().code(),
                moves,
                board.winner(match.rules()).map(Seat::code).orElse(null));
    }

    private static @Nullable List<Integer> nextRows(Match match) {
        if (match.phase() instanceof Phase.Racing race) {
            return race.opening().rows().counts();
        }
        return match.phase() instanceof Phase.Choosing choosing
                ? choosing.opening().rows().counts()
                : null;
    }

    private static String phaseOf(Match match) {
        if (match.isPreparing() || match.isRacing()) {
            return match.isRacing() ? "racing" : "preparing";
        }
        if (match.phase() instanceof Phase.Choosing) {
            return "choosing";
        }
        return match.isOver() ? "over" : match.isPlaying() ? "playing" : "gathering";
    }

    static long until(Tx tx, Instant time) {
        return Math.max(0, Duration.between(tx.now(), time).toMillis());
    }
}
