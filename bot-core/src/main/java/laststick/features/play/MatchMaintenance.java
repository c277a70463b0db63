package laststick.features.play;

import java.time.Duration;
import java.util.List;
import laststick.features.game.TablePresence;
import laststick.platform.Person;
import laststick.rules.match.Ending;
import laststick.rules.match.EndingRules;
import laststick.rules.match.Match;
import laststick.rules.match.Seat;
import laststick.runtime.delivery.ViewService;
import laststick.runtime.routing.SubjectPurge;
import laststick.runtime.store.Tx;

/** Takes a forgotten or blocked person out of their matches, and purges old ones. */
record MatchMaintenance(ViewService views, MatchRepository stored, MatchService matches, TablePresence presence) {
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
        stored.forget(tx, person.id());
        // These cards, without the name, replace the ones above before either has left.
        resigned.forEach(id -> stored.find(tx, id)
                .ifPresent(match ->
                        presence.changed(tx, id, match.setup().players().both())));
        resigned.forEach(id -> views.of(tx, id).forEach(view -> views.redraw(tx, view)));
    }

    SubjectPurge purge() {
        return new SubjectPurge(views, KEPT_FOR, stored::endedBefore, stored::delete);
    }
}
