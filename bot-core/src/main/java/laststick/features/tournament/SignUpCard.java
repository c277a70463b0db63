package laststick.features.tournament;

import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/**
 * The card of an open sign-up.
 *
 * @param opener their name, if there is one
 * @param zone the group's
 */
record SignUpCard(Tournament tournament, Roster roster, Optional<String> opener, ZoneId zone) {
    static final String ENTRY = "entry";
    static final String JOIN = "join";
    static final String LEAVE = "leave";

    /** A Join on another message, which must not be taken for the card. */
    static final String JOIN_ELSEWHERE = "come";
    /** These buttons have a feature of their own, so that a Join does not ask the platform who is an admin. */
    static final String HOST = "host";

    static final String START = "start";
    static final String CANCEL = "cancel";
    static final String STOP_REPEATING = "once";

    /** What is left of a sign-up that had no draw. */
    static Text whyClosed(Words words, Tournament closed) {
        Text why = switch (closed.state()) {
            case LAPSED -> words.text("tournament.lapsed");
            case TOO_FEW -> words.text("tournament.off.few", Tournament.FEWEST_PLAYERS);
            case NO_ROOM -> words.text("tournament.off.crowded");
            case MISSED -> words.text("tournament.off.missed");
            case CANCELLED, SIGNUP, RUNNING, WON, STOPPED -> words.text("tournament.cancelled");
        };
        Schedule schedule = closed.plan().schedule();
        if (schedule == null || !schedule.weekly()) {
            return why;
        }
        boolean again = closed.state() == Tournament.State.MISSED
                || (closed.state() != Tournament.State.CANCELLED && schedule.repeatsIfUnplayed());
        return Text.lines(why, words.text(again ? "tournament.weekly.again" : "tournament.weekly.over"));
    }

    static Text startLine(Words words, Schedule schedule, Instant startsAt, Instant now) {
        return words.text("tournament.starts", schedule.span(words), words.moment(startsAt, now));
    }

    /** When a sign-up starts, for a message other than its card. Empty while that is up to a press of Start. */
    static Text whenLine(Tx tx, Words words, Tournament tournament) {
        Schedule schedule = tournament.plan().schedule();
        if (tournament.isWaiting()) {
            return words.text("tournament.waiting");
        }
        return schedule == null
                ? Text.EMPTY
                : startLine(words, schedule, tx.whenCalendarShows(schedule.at()), tx.now());
    }

    /** @param end when it starts, or without a start time lapses */
    Card at(Instant now, Instant end) {
        Words words = roster.words();
        Text entrants = roster.size() == 0
                ? words.text("tournament.nobody")
                : words.text("tournament.entrants", roster.size(), roster.latestNames());
        Text host = opener.map(name -> words.text(
                        "tournament.host", Tournament.FEWEST_PLAYERS, Tournament.MOST_PLAYERS, new Span.Name(name)))
                .orElseGet(
                        () -> words.text("tournament.host.admin", Tournament.FEWEST_PLAYERS, Tournament.MOST_PLAYERS));
        Plan plan = tournament.plan();
        Schedule schedule = plan.schedule();
        Text guide = Text.lines(
                words.text(tournament.direct() ? "tournament.join.direct" : "tournament.join.here"),
                tournament.isWaiting()
                        ? words.text("tournament.waiting")
                        : schedule == null
                                ? Text.lines(host, words.text("tournament.lapses", words.moment(end, now)))
                                : words.text("tournament.itself", Tournament.FEWEST_PLAYERS, Tournament.MOST_PLAYERS));
        Text head = Text.lines(
                plan.title().isEmpty()
                        ? words.text("tournament.signup")
                        : words.text("tournament.signup.titled", plan.name(words)),
                plan.rulesLine(words),
                schedule == null
                        ? Text.EMPTY
                        : tournament.isWaiting()
                                ? words.text("tournament.planned.for", schedule.span(words))
                                : startLine(words, schedule, end, now),
                plan.isWeekly() ? words.text("tournament.weekly") : Text.EMPTY,
                // Its opener sees at once why the hour is not the one that they meant, and nobody else need read it.
                schedule != null
                                && opener.isPresent()
                                && roster.size() == 0
                                && zone.getId().equals("UTC")
                        ? words.text("tournament.utc")
                        : Text.EMPTY);
        return Card.of(Text.paragraphs(head, entrants, guide), buttons(words));
    }

    private List<ButtonRow> buttons(Words words) {
        ButtonData entry = ButtonData.of(ENTRY, tournament.id(), 0);
        ButtonData host = ButtonData.of(HOST, tournament.id(), 0);
        Button.Style start = roster.size() < Tournament.FEWEST_PLAYERS ? Button.Style.PLAIN : Button.Style.PRIMARY;
        Button cancel = host.button(words.plain("button.cancel"), CANCEL);
        return List.of(
                ButtonRow.of(
                        entry.button(words.plain("tournament.button.join"), JOIN)
                                .styled(Button.Style.SUCCESS),
                        entry.button(words.plain("tournament.button.leave"), LEAVE)),
                tournament.isWaiting()
                        ? ButtonRow.of(cancel)
                        : ButtonRow.of(
                                host.button(words.plain("tournament.button.start"), START)
                                        .styled(start),
                                cancel),
                ButtonRow.of(
                        tournament.plan().isWeekly()
                                ? List.of(host.button(words.plain("tournament.button.once"), STOP_REPEATING))
                                : List.of()),
                ButtonRow.of(NotifyMe.button(words)));
    }
}
