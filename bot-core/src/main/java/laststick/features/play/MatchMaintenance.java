package laststick.features.play;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import laststick.features.game.TablePresence;
import laststick.features.players.BatchedWork;
import laststick.platform.Person;
import laststick.platform.PersonId;
import laststick.rules.match.Ending;
import laststick.rules.match.EndingRules;
import laststick.rules.match.Match;
import laststick.rules.match.Seat;
import laststick.runtime.delivery.ViewService;
import laststick.runtime.routing.SubjectPurge;
import laststick.runtime.store.Tx;
import laststick.runtime.timers.Timers;

/** Takes a forgotten or blocked person out of their matches, and purges old ones. */
record MatchMaintenance(
        ViewService views, Timers timers, MatchRepository stored, MatchService matches, TablePresence presence) {
    static final String TIMER = "seats";

    private static final Duration KEPT_FOR = Duration.ofDays(30);

    /** Gives up their live matches, and returns the ids. */
    List<String> resignAll(Tx tx, Person person) {
        List<String> resigned =
                stored.liveOf(tx, person.id()).stream().map(Match::id).toList();
        for (String id : resigned) {
            stored.find(tx, id).filter(match -> !match.isOver()).ifPresent(match -> {
                Seat seat = match.setup().seatOf(person.id()).orElseThrow();
                matches.advance(tx, match, new EndingRules(tx.now()).resign(match, seat));
            });
        }
        return resigned;
    }

    /** Drops a group's matches, also those at the table or in direct messages. A tournament ends its own. */
    void stopAll(Tx tx, String group) {
        List<String> ids = stored.liveIn(tx, group).stream()
                .filter(match -> group.equals(match.setup().group())
                        && match.setup().terms().turnLimit() == null)
                .map(Match::id)
                .toList();
        matches.readTogether(tx, ids);
        ids.forEach(id -> stored.find(tx, id).ifPresent(match -> matches.close(tx, match, Ending.DROPPED)));
    }

    void forget(Tx tx, Person person) {
        List<String> resigned = resignAll(tx, person);
        stored.forget(tx, person.id(), resigned);
        forgetBatch(tx, person.id(), tx.now());
        // These cards, without the name, replace the ones above before either has left.
        resigned.forEach(id -> stored.find(tx, id)
                .ifPresent(match ->
                        presence.changed(tx, id, match.setup().players().both())));
        resigned.forEach(id -> views.of(tx, id).forEach(view -> views.redraw(tx, view)));
    }

    /** The subject holds the time of the request, so that what they have played since is spared. */
    void goOnForgetting(Tx tx, String subject) {
        String[] parts = subject.split(" ", 3);
        forgetBatch(tx, new PersonId(parts[1], parts[2]), Instant.ofEpochMilli(Long.parseLong(parts[0])));
    }

    private void forgetBatch(Tx tx, PersonId person, Instant until) {
        List<String> batch = stored.endedOf(tx, person, until, BatchedWork.ROWS);
        stored.forget(tx, person, batch);
        if (batch.size() == BatchedWork.ROWS) {
            BatchedWork.goOn(timers, tx, TIMER, until.toEpochMilli() + " " + person.platform() + " " + person.id());
        } else {
            tx.scrubAfterCommit();
        }
    }

    SubjectPurge purge() {
        return new SubjectPurge(views, KEPT_FOR, stored::endedBefore, stored::delete);
    }
}
