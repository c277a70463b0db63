package laststick.features.lobby;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import laststick.platform.PersonId;
import laststick.rules.match.Player;

/**
 * The onlookers who wait to play a winner, one after another.
 *
 * @param id that of the match at which it began
 * @param matchId the latest match whose winner is to be played
 * @param subject the id of the challenge or the match that goes first
 * @param called whether that challenge was opened for someone who had been waiting
 */
record WinnerQueue(String id, String matchId, String subject, boolean called, List<Waiting> waiting) {
    /** The feature of its buttons, the owner of its timers, and the origin of its matches. */
    static final String NAME = "winner";

    static final int MOST_WAITING = 10;
    static final Duration LONGEST_WAIT = Duration.ofHours(1);

    record Waiting(Player.Human player, String language, Instant since) {
        Instant lapsesAt() {
            return since.plus(LONGEST_WAIT);
        }
    }

    /** Counted from 1, or 0 for someone who is not waiting. */
    int placeOf(PersonId person) {
        return waiting.stream().map(each -> each.player.id()).toList().indexOf(person) + 1;
    }

    WinnerQueue with(Waiting last) {
        return new WinnerQueue(
                id,
                matchId,
                subject,
                called,
                Stream.concat(waiting.stream(), Stream.of(last)).toList());
    }

    WinnerQueue without(PersonId person) {
        return keeping(each -> !each.player.id().equals(person));
    }

    WinnerQueue keeping(Predicate<Waiting> stays) {
        return new WinnerQueue(
                id, matchId, subject, called, waiting.stream().filter(stays).toList());
    }

    WinnerQueue behindMatch(String match) {
        return new WinnerQueue(id, matchId, match, false, waiting);
    }

    WinnerQueue behindChallenge(String offer, String wonMatch) {
        return new WinnerQueue(id, wonMatch, offer, true, waiting);
    }
}
