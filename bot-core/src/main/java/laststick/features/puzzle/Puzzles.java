package laststick.features.puzzle;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import laststick.features.game.Games;
import laststick.features.game.TablePresence;
import laststick.features.play.CardExtras;
import laststick.features.players.PersonRepository;
import laststick.features.players.StatsQuery;
import laststick.features.practice.PracticeMatches;
import laststick.features.practice.PrivateReplies;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.PersonId;
import laststick.platform.Scene;
import laststick.platform.Text;
import laststick.rules.match.Match;
import laststick.rules.match.Seat;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Later;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** {@code /puzzle}: tries at the day's position, its prize and the streak. */
record Puzzles(
        PrivateReplies privacy,
        PracticeMatches practice,
        PersonRepository people,
        Games games,
        PuzzleReminders reminders) {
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
            underWay(request)
                    .filter(match -> isAtTheTable(request.tx(), match))
                    .flatMap(match -> games.find(request.tx(), match.id()))
                    .ifPresentOrElse(
                            game -> game.checkPostAgain(request)
                                    .ifPresentOrElse(request::tell, () -> game.postAgain(request)),
                            () -> practice.post(request, todaysTask(request)));
        }
    }

    Optional<Match> underWay(Request request) {
        return practice.underWay(request, Puzzle.origin(request.tx().today()));
    }

    /** Whoever has a try's card before them asks again to start over. From the table, they come to carry on. */
    private boolean isAtTheTable(Tx tx, Match match) {
        return games.presence().has(match.id(), match.setup().players().of(Seat.RED))
                || practice.services().views().of(tx, match.id()).isEmpty();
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
        boolean onPage = target.place().platform().equals(TablePresence.PLATFORM);
        List<Button> remind = match.setup()
                .human(Seat.RED)
                .filter(player -> match.isOver() || !match.movedBy(Seat.RED))
                .map(player -> reminders.offer(tx, player.id(), target.place(), words))
                .orElse(List.of());
        if (!match.isOver()) {
            Text task = words.text("puzzle.task");
            // A page's heading has no room for a sentence.
            return onPage
                    ? new CardExtras(title, match.movedBy(Seat.RED) ? Text.EMPTY : task, List.of())
                    : new CardExtras(Text.lines(title, task), Text.EMPTY, remind);
        }
        if (!Puzzle.isSolvedBy(match)) {
            return new CardExtras(
                    title,
                    words.text("puzzle.failed"),
                    remind,
                    List.of(practice.again(match, NAME, words, Puzzles::todaysTask)));
        }

        return match.setup()
                .human(Seat.RED)
                .flatMap(player -> PuzzleRepository.find(tx, player.id()))
                .filter(progress -> progress.isResultOf(day))
                .map(progress -> CardExtras.offering(
                                title,
                                progress.solvedIn().equals(match.id())
                                        ? Text.lines(
                                                result(words, progress),
                                                words.text("result.coins", PRIZE),
                                                onPage && day == tx.today() ? next(tx, words) : Text.EMPTY)
                                        : words.text("puzzle.paid"),
                                PuzzleSharing.of(day).button(words),
                                NAME,
                                Scene.Role.PLACE)
                        .and(new CardExtras(Text.EMPTY, Text.EMPTY, remind)))
                .orElse(new CardExtras(title, Text.EMPTY, List.of()));
    }

    static Later<Text> statsLine(StatsQuery request) {
        long today = request.tx().today();
        return PuzzleRepository.ask(request.tx(), request.personId())
                .map(found -> found.filter(progress -> progress.bestStreak() > 0)
                        .map(progress ->
                                request.words().text("puzzle.stats", progress.streakOn(today), progress.bestStreak()))
                        .orElse(Text.EMPTY));
    }

    /** It tells nothing of the position or the moves. */
    static Text result(Words words, PuzzleProgress progress) {
        return Text.lines(
                words.text("puzzle.solved", progress.tries()), words.text("puzzle.streak", progress.streak()));
    }

    private Card solvedCard(Request request, PuzzleProgress progress) {
        Words words = request.words();
        long day = progress.solvedOn();
        return Card.of(
                Text.paragraphs(
                        Text.lines(words.text("puzzle.title", Puzzle.date(day)), result(words, progress)),
                        next(request.tx(), words)),
                ButtonRow.of(
                        PuzzleSharing.of(day).button(words),
                        ButtonData.of(NAME, "", 0).button(words.plain("button.replay"), REPLAY)),
                new ButtonRow(reminders.offer(request.tx(), request.personId(), request.place(), words), null));
    }

    private static Text next(Tx tx, Words words) {
        return words.text("puzzle.next", words.moment(nextAt(tx), tx.now()));
    }

    static Instant nextAt(Tx tx) {
        return tx.whenCalendarShows(Instant.EPOCH.plus(Duration.ofDays(tx.today() + 1)));
    }

    static PracticeMatches.Task todaysTask(Request request) {
        PuzzleRepository.enrol(request.tx(), request.personId());
        ReminderRepository.heeded(request.tx(), request.personId());
        return Puzzle.on(request.tx().today()).task();
    }
}
