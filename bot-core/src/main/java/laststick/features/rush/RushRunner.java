package laststick.features.rush;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import laststick.features.game.TablePresence;
import laststick.features.game.TurnClock;
import laststick.platform.Button;
import laststick.platform.PersonId;
import laststick.rules.match.Player;
import laststick.rules.rush.Rush;
import laststick.runtime.delivery.View;
import laststick.runtime.routing.Hooks;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;
import org.jspecify.annotations.Nullable;

/** Saves each step of a rush and shows it. It is also the rush's side of the {@link TurnClock}, which times each position. */
record RushRunner(Services services, TablePresence presence, DareScores scores) implements TurnClock.Timed {
    private static final Duration BETWEEN_CHECKS = Duration.ofSeconds(5);
    private static final Duration HURRY = Duration.ofSeconds(14);

    /** A better score is kept at once, so that it holds even if the run is never finished. */
    void advance(Tx tx, Rush rush) {
        save(tx, rush);
        if (rush.last() != null) {
            services.hooks().played(tx, new Hooks.Play(List.of(rush.person()), null, false));
        }
        if (rush.isRecord() && rush.last() != null && rush.last().isRight()) {
            RushRepository.saveBest(tx, rush.person(), rush.solved());
            RushLeaderboard.copy(tx, rush.person());
        }
        if (rush.isOver() && rush.deal().dare() != null) {
            scores.runEnded(tx, rush.deal().dare(), rush);
        }
        if (rush.deal().dare() == null && rush.last() != null && rush.last().isRight()) {
            services.hooks().rushScored(tx, rush.person(), rush.solved());
        }
        // While its player is at the table, the card follows as the allowance has room. It still shows the result.
        boolean unread = !rush.isOver() && presence.hasAll(rush.id(), List.of(playerOf(rush)));
        for (View view : services.views().of(tx, rush.id())) {
            if (unread) {
                services.views().redrawWhenFree(tx, view);
            } else {
                services.views().redraw(tx, view);
            }
        }
    }

    RushCard card(Tx tx, Rush rush, Words words, boolean stillClocks, Optional<Button> table) {
        boolean mayDare = Dares.canBeMadeOf(rush, services.delivery());
        return new RushCard(rush, words, stillClocks, table, mayDare, scores.of(tx, rush, words));
    }

    Optional<Rush> find(Tx tx, String id) {
        return RushRepository.find(tx, id);
    }

    Optional<Rush> latestOf(Tx tx, PersonId person) {
        return RushRepository.of(tx, person);
    }

    static Player.Human playerOf(Rush rush) {
        return new Player.Human(rush.person(), "");
    }

    private void save(Tx tx, Rush rush) {
        RushRepository.save(tx, rush);
        presence.changed(tx, rush.id(), List.of(playerOf(rush)));
    }

    @Override
    public Optional<TurnClock.Timing> timing(Tx tx, String id) {
        return find(tx, id)
                .filter(rush -> !rush.isOver())
                .map(rush -> new TurnClock.Timing(
                        playerOf(rush),
                        rush.left(),
                        rush.runsUntil(),
                        services.views().of(tx, id)));
    }

    @Override
    public void setEnd(Tx tx, String id, @Nullable Instant end) {
        Rush rush = find(tx, id).orElseThrow();
        save(tx, rush.runningSince(end == null ? null : end.minus(rush.left())));
    }

    @Override
    public void runOut(Tx tx, String id) {
        advance(tx, find(tx, id).orElseThrow().timeUp());
    }

    @Override
    public List<String> stopAll(Tx tx) {
        List<String> stopped = RushRepository.stopClocks(tx);
        // If the database was slow to come back, a page may be here already.
        stopped.forEach(id -> presence.changed(tx, id, List.of()));
        return stopped;
    }

    @Override
    public Duration warning(Duration length) {
        return HURRY;
    }

    @Override
    public Optional<Duration> beat() {
        return Optional.of(BETWEEN_CHECKS);
    }
}
