package laststick.features.ladder;

import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import laststick.features.players.PersonRepository;
import laststick.platform.PersonId;
import laststick.rules.match.Match;
import laststick.rules.match.Seat;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;

/**
 * Gives stars, and pays for first ones. A star that is earned away from the ladder is paid for when its player next comes
 * there, so that an ordinary match pays only what its card says.
 */
record Awards(PersonRepository people) {
    private static final String NO_MATCH = "";

    void matchEnded(Tx tx, Match match) {
        if (match.setup().againstBot() && match.winner().equals(Optional.of(Seat.RED))) {
            PersonId person = match.setup().human(Seat.RED).orElseThrow().id();
            raise(tx, person, match.id(), rung -> rung.starsFor(match));
            if (Rung.of(match).isPresent()) {
                pay(tx, person, match.id());
            }
        }
    }

    void rushScored(Tx tx, PersonId person, int solved) {
        RungRepository.load(tx, person);
        ToIntFunction<Rung> stars = rung -> rung.goal() instanceof Goal.Score score ? score.starsFor(solved) : 0;
        if (Rung.ALL.stream().anyMatch(rung -> stars.applyAsInt(rung) > 0)) {
            raise(tx, person, NO_MATCH, stars);
        }
    }

    /** Returns the coins that it paid. */
    int lessonSolved(Request request, Rung lesson) {
        people.enrol(request.tx(), request.person());
        raise(request.tx(), request.personId(), NO_MATCH, rung -> rung == lesson ? Rung.MOST_STARS : 0);
        return payDue(request);
    }

    /** Returns the coins that it paid. */
    int payDue(Request request) {
        return pay(request.tx(), request.personId(), NO_MATCH);
    }

    private static void raise(Tx tx, PersonId person, String by, ToIntFunction<Rung> stars) {
        Progress before = RungRepository.of(tx, person);
        List<Rung> raised = Rung.ALL.stream()
                .filter(rung -> before.stars(rung) < Rung.MOST_STARS && stars.applyAsInt(rung) > before.stars(rung))
                .toList();
        raised.forEach(rung -> RungRepository.raise(tx, person, rung, stars.applyAsInt(rung), by));
        if (!raised.isEmpty()) {
            LadderLeaderboard.copy(tx, person);
        }
    }

    private int pay(Tx tx, PersonId person, String by) {
        int due = RungRepository.of(tx, person).coinsDue();
        if (due > 0) {
            RungRepository.markPaid(tx, person, by);
            people.grant(tx, person, due);
        }
        return due;
    }
}
