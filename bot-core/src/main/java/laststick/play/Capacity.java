package laststick.play;

import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import laststick.chat.Place;
import laststick.chat.Span;
import laststick.delivery.Delivery;
import laststick.match.Player;
import laststick.match.Seat;
import laststick.match.Setup;
import laststick.match.Term;
import laststick.routing.Request;
import laststick.store.Tx;

/** How many matches a person and a chat can hold. */
public final class Capacity {
    private static final int MOST_A_PERSON = 5;
    private static final int MOST_A_GROUP = 200;

    /** With an allowance of 20 calls a minute, more would each wait over 15 seconds for a card. */
    private static final int MOST_BUSY_ON_A_RATION = 3;

    private static final Duration BUSY_FOR = Duration.ofMinutes(2);

    private final Delivery delivery;
    private final MatchTable table;

    Capacity(Delivery delivery, MatchTable table) {
        this.delivery = delivery;
        this.table = table;
    }

    /** Whether the person who asks has a place free. If not, they are told. */
    public boolean admits(Request request) {
        return admits(request, Player.Human.of(request.person()));
    }

    /** Whether both players and the group have room for this match. If not, the person who asks is told. */
    public boolean admits(Request request, Setup setup) {
        if (setup.group() != null && table.countLiveIn(request.tx(), setup.group()) >= MOST_A_GROUP) {
            request.tell("full.group", MOST_A_GROUP);
            return false;
        }
        return Arrays.stream(Seat.values())
                .flatMap(seat -> setup.human(seat).stream())
                .allMatch(human -> admits(request, human));
    }

    /** Whether one more card in this group would slow the others too much, and should be played in direct messages. */
    public boolean isCrowded(Tx tx, Place place, Setup setup) {
        if (setup.group() == null || !delivery.isRationed(place)) {
            return false;
        }
        Instant recently = tx.now().minus(BUSY_FOR);
        long busy = table.liveIn(tx, setup.group()).stream()
                .filter(match -> match.activeAt().isAfter(recently))
                .filter(match -> delivery.views().of(tx, match.id()).stream()
                        .anyMatch(view -> view.isLive() && view.place().isGroup() && Seating.isPlayedOn(view)))
                .count();
        return busy >= MOST_BUSY_ON_A_RATION;
    }

    private boolean admits(Request request, Player.Human player) {
        long taken = table.liveOf(request.tx(), player.id()).stream()
                .filter(match -> !match.has(Term.PRACTICE))
                .count();
        if (taken < MOST_A_PERSON) {
            return true;
        }
        if (player.id().equals(request.personId())) {
            request.tell("full.you", MOST_A_PERSON);
        } else {
            request.tell("full.rival", new Span.Name(player.name()), MOST_A_PERSON);
        }
        return false;
    }
}
