package laststick.features.puzzle;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Optional;
import laststick.features.settings.ChatRepository;
import laststick.features.settings.Toggle;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Place;
import laststick.platform.Text;
import laststick.rules.match.Match;
import laststick.rules.match.Seat;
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
import laststick.runtime.text.Words;

/**
 * Invites a group to each day's puzzle, if an admin has asked for that. A timer and the view of the latest post are all that
 * is stored: the view knows the room, and follows the group to a new id.
 */
record DailyPosts(Services services, ChatRepository chats) implements ViewOwner {
    /** Stored with the views and timers, whose subject is our id for the group. */
    static final String OWNER = "daily";

    private static final LocalTime EARLIEST = LocalTime.of(9, 0);
    private static final LocalTime LATEST = LocalTime.of(21, 0);

    /** The posts go to the room in which they were switched on, and today's at once. */
    void settingsChanged(Request request) {
        Tx tx = request.tx();
        Place here = request.place();
        chats.groupId(tx, here).ifPresent(group -> {
            if (!chats.isOn(tx, here, Toggle.PUZZLE)) {
                stop(tx, group);
            } else if (services.views().of(tx, group).isEmpty()) {
                Place room = new Place(here.platform(), here.kind(), here.chat(), here.wholeRoom());
                services.views().add(tx, OWNER, group, CardTarget.open(room, Audience.EVERYONE, request.sharedWords()));
                services.timers().wakeBy(tx, OWNER, group, tx.now());
            }
        });
    }

    /** Days that passed while the bot was down are not made up for. */
    void post(Tx tx, String group) {
        for (View last : services.views().of(tx, group)) {
            Place room = last.place();
            Words words = chats.wordsIn(tx, room, last.target().words());
            services.views().deleteAll(tx, group);
            services.views()
                    .redraw(
                            tx,
                            services.views().add(tx, OWNER, group, CardTarget.open(room, Audience.EVERYONE, words)));
            services.timers().wakeOn(tx, OWNER, group, timeFor(tx.today() + 1, chats.zoneOf(tx, room)));
        }
    }

    /** Adds a solver to the day's post in each of their groups. Until that is due, the view is still yesterday's. */
    void matchEnded(Tx tx, Match match) {
        if (Puzzle.dayOf(match).orElse(-1) == tx.today() && Puzzle.isSolvedBy(match)) {
            match.setup().human(Seat.RED).stream()
                    .flatMap(solver -> PuzzleLeaderboard.groupsOf(tx, solver.id()).stream())
                    .flatMap(group -> services.views().of(tx, group).stream())
                    .filter(view -> !tx.calendar().isBefore(timeFor(tx.today(), chats.zoneOf(tx, view.place()))))
                    .forEach(view -> services.views().redraw(tx, view));
        }
    }

    /** It leaves out the position, or the seconds that solvers take would mean nothing. */
    @Override
    public Optional<CardUpdate> draw(Tx tx, View view) {
        Words words = view.target().words();
        Text text = Text.paragraphs(words.text("puzzle.daily"), PuzzleLeaderboard.page(tx, view.subject(), words));
        Button solve = ButtonData.of(Routes.MENU, "", 0).button(words.plain("button.solve"), Puzzles.NAME);
        return Optional.of(
                CardUpdate.of(Card.of(text, ButtonRow.of(solve.styled(Button.Style.PRIMARY))), Urgency.MINOR));
    }

    @Override
    public boolean isOpen(Tx tx, String subject) {
        return true;
    }

    /** A room that is only out of reach is tried again the next day. */
    @Override
    public void lost(Tx tx, View view, boolean forGood) {
        if (forGood) {
            chats.set(tx, view.place(), Toggle.PUZZLE, false);
            stop(tx, view.subject());
        }
    }

    private void stop(Tx tx, String group) {
        services.views().deleteAll(tx, group);
        services.timers().cancel(tx, OWNER, group);
    }

    /** A puzzle comes out at midnight UTC. Where that is at night, its post waits for the morning. */
    private static Instant timeFor(long day, ZoneId zone) {
        ZonedDateTime out = Instant.EPOCH.plus(Duration.ofDays(day)).atZone(zone);
        if (out.toLocalTime().isBefore(EARLIEST)) {
            return out.with(EARLIEST).toInstant();
        }
        return (out.toLocalTime().isBefore(LATEST) ? out : out.plusDays(1).with(EARLIEST)).toInstant();
    }
}
