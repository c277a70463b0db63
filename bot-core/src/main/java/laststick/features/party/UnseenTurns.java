package laststick.features.party;

import java.time.Duration;
import java.time.Instant;
import laststick.features.game.TurnClock;
import laststick.rules.party.Party;
import laststick.runtime.store.Tx;

/**
 * Lights the fuse of a mover whose page has not shown the turn, in a party that has no card to do so. Otherwise one
 * sleeping phone would hold up the whole room.
 */
record UnseenTurns(PartyRunner runner, TurnClock clock) {
    /** Stored with its timers. */
    static final String OWNER = "party-unseen";

    /** Time for a page to act out the moves before its turn, or to reconnect. */
    static final Duration GRACE = Duration.ofSeconds(10);

    /** It rings for as long as the party is played, since a restart puts the fuse out and pages come and go unannounced. */
    void onTimer(Tx tx, String id) {
        runner.parties()
                .find(tx, id)
                .filter(stored -> stored.isIn(Party.Stage.PLAYING))
                .ifPresent(stored -> {
                    Instant due = stored.activeAt().plus(GRACE);
                    boolean early = due.isAfter(tx.now());
                    if (!early && runner.othersWait(stored)) {
                        stored.party().mover().human().ifPresent(mover -> clock.shownAtTable(tx, id, mover.id()));
                    }
                    runner.services()
                            .timers()
                            .wakeBy(tx, OWNER, id, early ? due : tx.now().plus(GRACE));
                });
    }
}
