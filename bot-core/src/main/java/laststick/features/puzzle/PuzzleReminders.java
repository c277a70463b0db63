package laststick.features.puzzle;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import laststick.features.puzzle.ReminderRepository.Reminder;
import laststick.features.settings.ChatRepository;
import laststick.features.settings.Toggle;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.runtime.delivery.Audience;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.delivery.CardUpdate;
import laststick.runtime.delivery.Urgency;
import laststick.runtime.delivery.View;
import laststick.runtime.delivery.ViewOwner;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Routes;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Languages;
import laststick.runtime.text.Words;

/**
 * Remind me: one direct message a day while the puzzle is unsolved, for those who asked.
 *
 * <p>Each wish has a timer, which moves to the next day in the transaction that sends. It also has a view, only to hear
 * that the direct message is out of reach.
 */
record PuzzleReminders(Services services, ChatRepository chats) implements ViewOwner {
    /** Stored with the views and timers, and in the buttons. */
    static final String NAME = "nudge";

    private static final String STOP = "stop";
    private static final String START = "start";
    private static final int MOST_IGNORED = 3;
    private static final Duration TO_SOLVE = Duration.ofHours(3);
    /** One that an outage has held up until less than this is left of the day is not sent. */
    private static final Duration WORTH_SENDING = Duration.ofMinutes(30);

    private static final Duration WHILE_DOWN = Duration.ofMinutes(10);

    boolean canReach(PersonId person) {
        return services.delivery().canWriteTo(person);
    }

    /** Remind me, where it can work and is not on yet. Someone who uses the bot as a guest may have no direct message with it. */
    List<Button> offer(Tx tx, PersonId person, Place place, Words words) {
        return canReach(person)
                        && !place.isGuest()
                        && ReminderRepository.of(tx, person).isEmpty()
                ? List.of(button(words, "button.remind", START))
                : List.of();
    }

    void press(Request request, ButtonData data) {
        if (data.action().equals(STOP)) {
            stop(request.tx(), request.personId());
            request.tell("remind.stopped");
        } else if (data.action().equals(START)
                && (request.place().isDirect() || request.reply().isPrivate())) {
            start(request)
                    .ifPresent(promise -> request.reply()
                            .say(Card.of(promise, ButtonRow.of(button(request.words(), "button.stop", STOP)))));
        } else {
            request.tell("button.unknown");
        }
    }

    /** Returns what the person is promised, or tells them why there will be no reminder. */
    Optional<Text> start(Request request) {
        Tx tx = request.tx();
        PersonId person = request.personId();
        if (!canReach(person) || request.place().isGuest()) {
            request.tell("button.unknown");
            return Optional.empty();
        } else if (!areAllowedBy(tx, person)) {
            request.tell("remind.off");
            return Optional.empty();
        }
        stop(tx, person);
        Reminder reminder =
                new Reminder(services.newId(), person, request.ownWords().code(), minuteFor(tx.calendar()), 0);
        Instant first = reminder.on(tx.today() + 1);
        ReminderRepository.insert(tx, reminder);
        newView(tx, reminder);
        services.timers().wakeOn(tx, NAME, reminder.id(), first);
        Span when = request.ownWords().moment(tx.whenCalendarShows(first), tx.now());
        return Optional.of(request.ownWords().text("remind.started", when));
    }

    /** When they asked, they were awake. A late hour is brought forward, to leave time before the puzzle changes. */
    private static int minuteFor(Instant asked) {
        Duration ofDay = Duration.between(asked.truncatedTo(ChronoUnit.DAYS), asked);
        boolean late = ofDay.plus(TO_SOLVE).toDays() > 0;
        return Math.toIntExact((late ? ofDay.minus(TO_SOLVE) : ofDay).toMinutes());
    }

    void stop(Tx tx, PersonId person) {
        ReminderRepository.of(tx, person).ifPresent(reminder -> delete(tx, reminder.id()));
    }

    private void delete(Tx tx, String id) {
        ReminderRepository.delete(tx, id);
        services.views().deleteAll(tx, id);
        services.timers().cancel(tx, NAME, id);
    }

    void due(Tx tx, String id) {
        Reminder reminder = ReminderRepository.find(tx, id).orElse(null);
        if (reminder == null || reminder.ignored() >= MOST_IGNORED || !areAllowedBy(tx, reminder.person())) {
            delete(tx, id);
            return;
        }
        long today = tx.today();
        PuzzleProgress progress = PuzzleRepository.find(tx, reminder.person()).orElse(PuzzleProgress.NONE);
        Instant next = reminder.on(today + 1);
        if (tx.calendar().isBefore(reminder.on(today))) {
            // Days that passed while the bot was down are not made up for.
            next = reminder.on(today);
        } else if (progress.solvedOn() < today
                && tx.now().plus(WORTH_SENDING).isBefore(Puzzles.nextAt(tx))
                && services.hooks().gate().refusal(tx, reminder.person()).isEmpty()) {
            if (services.delivery().isReachable(Place.directWith(reminder.person()))) {
                send(tx, reminder, progress.streakOn(today));
            } else {
                next = tx.calendar().plus(WHILE_DOWN);
            }
        }
        services.timers().wakeOn(tx, NAME, id, next);
    }

    private boolean areAllowedBy(Tx tx, PersonId person) {
        return chats.isOn(tx, Place.directWith(person), Toggle.REMINDERS);
    }

    private void send(Tx tx, Reminder reminder, int streak) {
        View view = newView(tx, reminder);
        Words words = view.target().words();
        Text text = Text.lines(
                words.text("remind.text"),
                streak > 0 ? words.text("puzzle.streak", streak) : Text.EMPTY,
                reminder.ignored() + 1 == MOST_IGNORED ? words.text("remind.last") : Text.EMPTY);
        Button solve = ButtonData.of(Routes.MENU, "", 0).button(words.plain("button.solve"), Puzzles.NAME);
        Card card = Card.of(text, ButtonRow.of(solve.styled(Button.Style.PRIMARY), button(words, "button.stop", STOP)));
        ReminderRepository.countSent(tx, reminder.id());
        services.views().show(tx, view, CardUpdate.of(card, Urgency.MINOR).posted(CardUpdate.Posting.ONCE));
    }

    private View newView(Tx tx, Reminder reminder) {
        Place direct = Place.directWith(reminder.person());
        Words words = chats.wordsIn(tx, direct, Languages.forTag(reminder.language()));
        services.views().deleteAll(tx, reminder.id());
        return services.views().add(tx, NAME, reminder.id(), CardTarget.open(direct, Audience.RED, words));
    }

    private static Button button(Words words, String key, String action) {
        return ButtonData.of(NAME, "", 0).button(words.plain(key), action);
    }

    /** A reminder that is not known to have arrived, as after a crash, is not posted again. */
    @Override
    public Optional<CardUpdate> draw(Tx tx, View view) {
        return Optional.of(CardUpdate.closing(view.target().words().text("remind.text"), Urgency.MINOR));
    }

    @Override
    public boolean isOpen(Tx tx, String subject) {
        return true;
    }

    /** They have blocked the bot, or take no direct messages from it. */
    @Override
    public void lost(Tx tx, View view, boolean forGood) {
        delete(tx, view.subject());
    }
}
