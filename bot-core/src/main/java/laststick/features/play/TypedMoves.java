package laststick.features.play;

import java.time.Duration;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import laststick.platform.Event;
import laststick.rules.match.IllegalMove;
import laststick.rules.match.Match;
import laststick.rules.match.Seat;
import laststick.rules.nim.Move;
import laststick.rules.nim.Rows;
import laststick.runtime.delivery.ViewService;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Languages;

/** Reads and plays moves that are typed in a direct message, as {@code c2} or {@code pass}. */
record TypedMoves(ViewService views, MatchRepository stored, MatchService matches, MatchPresses presses) {
    private static final int LONGEST = 16;

    /** Text carries no step, so a move that comes this soon after a duel's first was meant for the race. */
    private static final Duration TYPING = Duration.ofSeconds(2);

    private static final Pattern FILLER = Pattern.compile("[\\s\\p{Z}\\p{P}\\p{Cf}]");

    /** On a Cyrillic keyboard these look the same as the rows' letters, or stand for them. */
    private static final String CYRILLIC_ROWS = "авсде";

    private static final Set<String> PASSES = Languages.all().stream()
            .flatMap(words -> Stream.of(words.plain("button.pass"), words.plain("typed.pass")))
            .map(word -> word.toLowerCase(Locale.ROOT))
            .collect(Collectors.toSet());

    /**
     * Moves in the match whose card the text replies to, else in the latest one that waits for this person.
     *
     * @return false if the text is no move or is forwarded, or the person has no match here to make it in
     */
    boolean move(Request request, String text) {
        Move move = read(text).orElse(null);
        if (move == null || (request.act() instanceof Event.Typed typed && typed.forwarded())) {
            return false;
        }
        Tx tx = request.tx();
        String card = request.act() instanceof Event.Typed typed ? typed.repliesTo() : null;
        Predicate<Match> repliedTo = match ->
                card != null && views.of(tx, match.id()).stream().anyMatch(view -> card.equals(view.address()));
        Optional<Match> meant = stored.liveOf(tx, request.personId()).stream()
                .filter(match -> views.of(tx, match.id()).stream().anyMatch(view -> view.isIn(request.place())))
                .min(Comparator.comparing((Match match) -> !repliedTo.test(match))
                        .thenComparing(
                                match -> !match.toAct().equals(match.setup().seatOf(request.personId()))));
        meant.ifPresent(match -> {
            views.of(tx, match.id()).stream()
                    .filter(view -> view.isIn(request.place()))
                    .forEach(view -> views.wake(tx, view));
            Seat seat = match.setup().seatOf(request.personId()).orElseThrow();
            if (match.isRacing()) {
                presses.races().enter(request, match, seat, move, null);
            } else if (match.wasBeaten(seat, match.step() - 1)
                    && tx.now().isBefore(match.turn().since().plus(TYPING))) {
                presses.take(request, match, IllegalMove.BEATEN);
            } else if (match.isPlaying()) {
                presses.take(request, match, matches.turns(tx).move(match, seat, move));
            } else {
                request.tell("refusal.noboard");
            }
        });
        return meant.isPresent();
    }

    private static Optional<Move> read(String text) {
        String bare = text.length() > LONGEST
                ? ""
                : FILLER.matcher(text).replaceAll("").toLowerCase(Locale.ROOT);
        if (PASSES.contains(bare)) {
            return Optional.of(Move.PASS);
        }
        int row = bare.isEmpty() ? -1 : CYRILLIC_ROWS.indexOf(bare.charAt(0));
        return Move.parse(row < 0 ? bare : Rows.letter(row) + bare.substring(1));
    }
}
