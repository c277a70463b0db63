package laststick.features.puzzle;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.OptionalLong;
import laststick.features.play.CardExtras;
import laststick.features.players.PersonRepository;
import laststick.features.practice.PracticeMatches;
import laststick.features.practice.PrivateReplies;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.PersonId;
import laststick.platform.Text;
import laststick.rules.match.Match;
import laststick.rules.match.Seat;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** {@code /puzzle}: tries at the day's position, its prize and the streak. */
record Puzzles(PrivateReplies privacy, PracticeMatches practice, PersonRepository people) {
    static final String NAME = "puzzle";
    private static final int PRIZE = 10;
    private static final String REPLAY = "replay";

    void open(Request request) {
        privacy.inPrivate(request, NAME, "", () -> showToday(request));
    }

    private void showToday(Request request) {
        PuzzleProgress progress =
                PuzzleRepository.find(request.tx(), request.personId()).orElse(null);
        if (progress != null && progress.isResultOf(request.tx().today())) {
            request.reply().say(solvedCard(request, progress));
        } else {
            practice.post(request, todaysTask(request));
        }
    }

    /** Yesterday's buttons lead to today's puzzle. */
    void press(Request request, ButtonData data) {
        privacy.inPrivate(request, NAME, "", () -> {
            switch (data.action()) {
                case PracticeMatches.AGAIN -> practice.followUp(request, data.id(), over -> todaysTask(request));
                case REPLAY -> practice.replacePressed(request, todaysTask(request));
                default -> request.tell("button.unknown");
            }
        });
    }

    /** Books a try that has ended, to the day on which it began. */
    void book(Tx tx, Match match) {
        Puzzle.dayOf(match)
                .ifPresent(day -> match.setup().human(Seat.RED).ifPresent(player -> book(tx, match, player.id(), day)));
    }

    private void book(Tx tx, Match match, PersonId player, long day) {
        PuzzleRepository.find(tx, player).ifPresent(before -> {
            PuzzleProgress after = before.after(match, day);
            PuzzleRepository.update(tx, player, after);
            if (after.solvedOn() > before.solvedOn()) {
                people.grant(tx, player, PRIZE);
                PuzzleRepository.stopClock(tx, player);
                PuzzleLeaderboard.solved(tx, player, day);
            }
        });
    }

    CardExtras extras(Tx tx, Match match, CardTarget target) {
        OptionalLong puzzle = Puzzle.dayOf(match);
        if (puzzle.isEmpty()) {
            return CardExtras.NONE;
        }
        long day = puzzle.getAsLong();
        Words words = target.words();
        Text title = words.text("puzzle.title", Puzzle.date(day));
        if (!match.isOver()) {
            return new CardExtras(Text.lines(title, words.text("puzzle.task")), Text.EMPTY, List.of());
        }
        if (!Puzzle.isSolvedBy(match)) {
            return new CardExtras(
                    title,
                    words.text("puzzle.failed"),
                    List.of(),
                    List.of(practice.again(match, NAME, words, Puzzles::todaysTask)));
        }

        return match.setup()
                .human(Seat.RED)
                .flatMap(player -> PuzzleRepository.find(tx, player.id()))
                .filter(progress -> progress.isResultOf(day))
                .map(progress -> new CardExtras(
                        title,
                        progress.solvedIn().equals(match.id())
                                ? Text.lines(result(words, progress), words.text("result.coins", PRIZE))
                                : words.text("puzzle.paid"),
                        List.of(PuzzleSharing.button(words, day))))
                .orElse(new CardExtras(title, Text.EMPTY, List.of()));
    }

    static Text statsLine(Request request) {
        return PuzzleRepository.find(request.tx(), request.personId())
                .filter(progress -> progress.bestStreak() > 0)
                .map(progress -> request.words()
                        .text("puzzle.stats", progress.streakOn(request.tx().today()), progress.bestStreak()))
                .orElse(Text.EMPTY);
    }

    /** It tells nothing of the position or the moves. */
    static Text result(Words words, PuzzleProgress progress) {
        return Text.lines(
                words.text("puzzle.solved", progress.tries()), words.text("puzzle.streak", progress.streak()));
    }

    private static Card solvedCard(Request request, PuzzleProgress progress) {
        Words words = request.words();
        long day = progress.solvedOn();
        Instant next = Instant.EPOCH.plus(Duration.ofDays(day + 1));
        return Card.of(
                Text.paragraphs(
                        Text.lines(words.text("puzzle.title", Puzzle.date(day)), result(words, progress)),
                        words.text("puzzle.next", words.moment(request.tx().whenCalendarShows(next), request.now()))),
                ButtonRow.of(
                        PuzzleSharing.button(words, day),
                        ButtonData.of(NAME, "", 0).button(words.plain("button.replay"), REPLAY)));
    }

    private static PracticeMatches.Task todaysTask(Request request) {
        PuzzleRepository.enrol(request.tx(), request.personId());
        return Puzzle.on(request.tx().today()).task();
    }
}
