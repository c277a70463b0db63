package laststick.features.play;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import laststick.features.game.TurnClock;
import laststick.rules.match.Match;
import laststick.rules.match.Seat;
import laststick.runtime.delivery.View;
import laststick.runtime.delivery.ViewService;
import laststick.runtime.store.Tx;
import org.jspecify.annotations.Nullable;

/** A match's fuse, for the {@link TurnClock}. */
record MatchFuse(ViewService views, MatchRepository stored, MatchWriter writer, MatchService matches)
        implements TurnClock.Timed {
    /** Stored with the fuses' timers. */
    static final String OWNER = "fuse-warning";

    @Override
    public Optional<TurnClock.Timing> timing(Tx tx, String id) {
        Match match =
                stored.find(tx, id).filter(found -> found.fuse().isPresent()).orElse(null);
        if (match == null) {
            return Optional.empty();
        }
        Seat seat = match.toAct().orElseThrow();
        List<View> cards = views.of(tx, id).stream()
                .filter(view -> SeatViews.serves(view, seat))
                .toList();
        return match.setup()
                .human(seat)
                .map(mover -> new TurnClock.Timing(
                        mover, match.fuse().orElseThrow(), match.turn().fuseUntil(), cards));
    }

    @Override
    public void setEnd(Tx tx, String id, @Nullable Instant end) {
        Match match = stored.find(tx, id).orElseThrow();
        writer.save(tx, match, match.with(match.turn().withFuse(end)));
    }

    @Override
    public void runOut(Tx tx, String id) {
        Match match = stored.find(tx, id).orElseThrow();
        matches.advance(tx, match, matches.turns(tx).burnOut(match));
    }

    @Override
    public List<String> stopAll(Tx tx) {
        List<String> lit = stored.withLitFuse(tx);
        stored.putOutFusesAndCount(tx);
        return lit;
    }
}
