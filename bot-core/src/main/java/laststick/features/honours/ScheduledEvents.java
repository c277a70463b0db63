package laststick.features.honours;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import laststick.features.settings.ChatRepository;
import laststick.platform.Abilities;
import laststick.platform.Errand;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Row;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** Keeps each planned tournament among its group's events, where the platform has those. */
final class ScheduledEvents {
    /** Stored with timers, errands and notices. The subject is the tournament. */
    private static final String OWNER = "event";

    /** An event needs an end. It is removed sooner if the tournament is over. */
    private static final Duration LASTS = Duration.ofHours(2);

    private record Entry(String id, Home home, String title, Instant start, boolean wanted, boolean announced) {}

    private final Services services;
    private final ChatRepository chats;
    private final Errands errands;
    private final Notices notices;

    ScheduledEvents(Services services, ChatRepository chats) {
        this.services = services;
        this.chats = chats;
        notices = new Notices(services.delivery(), chats, OWNER);
        errands = new Errands(services, chats, OWNER, this::next);
    }

    void add(Tx tx, String tournament, CardTarget home, String title, Instant start) {
        if (services.delivery().has(home.place(), Abilities.Trait.SCHEDULED_EVENTS)) {
            tx.write(
                    """
                    INSERT INTO scheduled_events (tournament_id, group_id, room, language, title, starts_at, wanted, announced)
                    VALUES (?, ?, ?, ?, ?, ?, 1, 0)
                    """,
                    tournament,
                    chats.groupId(tx, home.place()).orElseThrow(),
                    home.place().wholeRoom(),
                    home.language(),
                    title,
                    start);
            errands.prompt(tx, tournament);
        }
    }

    /** One that starts on time stays, and the platform shows it as under way. */
    void removeIfEarly(Tx tx, String tournament) {
        tx.write(
                "UPDATE scheduled_events SET wanted = 0 WHERE tournament_id = ? AND starts_at > ?",
                tournament,
                tx.calendar());
        errands.prompt(tx, tournament);
    }

    void remove(Tx tx, String tournament) {
        tx.write("UPDATE scheduled_events SET wanted = 0 WHERE tournament_id = ?", tournament);
        errands.prompt(tx, tournament);
    }

    private Optional<Errands.Job> next(Tx tx, String tournament) {
        return tx.first("SELECT * FROM scheduled_events WHERE tournament_id = ?", ScheduledEvents::read, tournament)
                .filter(entry -> !entry.wanted || (!entry.announced && entry.start.isAfter(tx.calendar())))
                .map(entry -> entry.wanted ? announcing(notices.words(tx, entry.home), entry) : withdrawing(entry));
    }

    private Errands.Job announcing(Words language, Entry entry) {
        String title = entry.title.isEmpty() ? language.plain("tournament.untitled") : entry.title;
        Errand errand = new Errand.Announce(
                entry.id, title, language.plain("event.about"), entry.start, entry.start.plus(LASTS));
        return new Errands.Job(entry.home, errand, (tx, result) -> {
            if (result instanceof Errand.Refused refused) {
                delete(tx, entry);
                notices.tellOnce(tx, entry.home, words -> words.text("event.unlisted"), refused);
            } else {
                tx.write("UPDATE scheduled_events SET announced = 1 WHERE tournament_id = ?", entry.id);
                notices.clear(tx, entry.home);
            }
        });
    }

    /** Also for one that is not known to be announced, since only the answer may have been lost. */
    private Errands.Job withdrawing(Entry entry) {
        return new Errands.Job(entry.home, new Errand.Withdraw(entry.id), (tx, result) -> {
            delete(tx, entry);
            if (result instanceof Errand.Refused refused) {
                notices.tell(tx, entry.home, words -> words.text("event.unremoved"), refused);
            }
        });
    }

    private static void delete(Tx tx, Entry entry) {
        tx.write("DELETE FROM scheduled_events WHERE tournament_id = ?", entry.id);
    }

    private static Entry read(Row row) {
        return new Entry(
                row.text("tournament_id"),
                Home.read(row),
                row.text("title"),
                row.instant("starts_at"),
                row.flag("wanted"),
                row.flag("announced"));
    }
}
