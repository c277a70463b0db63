package laststick.features.party;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import laststick.features.game.TurnClock;
import laststick.rules.party.Party;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;
import org.jspecify.annotations.Nullable;

/** A party's fuse, for the {@link TurnClock}. */
record PartyFuse(Services services, PartyRepository parties, PartyRunner runner) implements TurnClock.Timed {
    /** Stored with the fuses' timers. */
    static final String OWNER = "party-fuse";

    @Override
    public Optional<TurnClock.Timing> timing(Tx tx, String id) {
        return parties.find(tx, id)
                .filter(stored -> stored.isIn(Party.Stage.PLAYING))
                .flatMap(stored -> stored.party()
                        .mover()
                        .human()
                        .map(mover -> new TurnClock.Timing(
                                mover,
                                Party.FUSE,
                                stored.fuseUntil(),
                                services.views().of(tx, id))));
    }

    @Override
    public void setEnd(Tx tx, String id, @Nullable Instant end) {
        StoredParty stored = parties.find(tx, id).orElseThrow();
        runner.save(tx, stored, stored.withFuse(end));
    }

    @Override
    public void runOut(Tx tx, String id) {
        StoredParty stored = parties.find(tx, id).orElseThrow();
        runner.advance(tx, stored, stored.party().burnOut(stored.lift(), services.random()));
    }

    @Override
    public boolean othersWait(Tx tx, String id) {
        return parties.find(tx, id).filter(runner::othersWait).isPresent();
    }

    @Override
    public List<String> stopAll(Tx tx) {
        return parties.putOutFuses(tx);
    }
}
