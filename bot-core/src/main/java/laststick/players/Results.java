package laststick.players;

import laststick.chat.PersonId;
import laststick.match.Ending;
import laststick.match.Match;
import laststick.match.Player;
import laststick.match.Seat;
import laststick.match.Setup;
import laststick.match.Side;
import laststick.match.Term;
import laststick.options.Options;
import laststick.store.Tx;

/** Decides what a finished match counts for, and stores its coins, records and ratings. */
public final class Results {
    private static final int FEWEST_STICKS = 12;
    private static final int COINS_FOR_PLAYING = 5;
    private static final int COINS_FOR_WINNING_UNAIDED = 10;

    private final People people;
    private final Members members;

    Results(People people, Members members) {
        this.members = members;
        this.people = people;
    }

    /** Whether a match that two friends open now in their group is to be rated. */
    public boolean wouldRate(Tx tx, Options options, PersonId one, PersonId other) {
        return options.coinFlip() && isLargeEnough(options) && Ratings.hasRoomToday(tx, one, other);
    }

    /** Books a match that has just ended, and returns it with what each player gained. */
    public Match settle(Tx tx, Match match) {
        Seat winner = match.winner().orElse(null);
        if (winner == null || !counts(match)) {
            return match;
        }
        Setup setup = match.setup();
        String rival = setup.againstBot() ? match.options().level().code() : Records.FRIEND;
        for (Seat seat : Seat.values()) {
            setup.human(seat).ifPresent(human -> Records.add(tx, human.id(), rival, seat == winner));
        }
        return setup.againstBot() ? pay(tx, match, winner) : rate(tx, match, winner);
    }

    private static boolean counts(Match match) {
        return match.has(Term.COUNTED)
                && isLargeEnough(match.options())
                && match.movedBy(Seat.RED)
                && match.movedBy(Seat.BLUE);
    }

    private static boolean isLargeEnough(Options options) {
        return options.fixedRows().map(rows -> rows.total() >= FEWEST_STICKS).orElse(true);
    }

    private Match pay(Tx tx, Match match, Seat winner) {
        if (!match.endedBy(Ending.PLAYED)) {
            return match;
        }
        boolean wonUnaided = winner == Seat.RED && !match.sides().red().helped();
        int due = COINS_FOR_PLAYING + (wonUnaided ? COINS_FOR_WINNING_UNAIDED : 0);
        int paid = people.earn(tx, humanIn(match, Seat.RED).id(), due);
        return match.with(Seat.RED, side -> side.withPrize(new Side.Prize(paid, 0)));
    }

    private Match rate(Tx tx, Match match, Seat winner) {
        String group = match.setup().group();
        Player.Human won = humanIn(match, winner);
        Player.Human lost = humanIn(match, winner.rival());
        // A pair may have opened several matches while the day still had room for one.
        if (group == null || !match.has(Term.RATED) || !Ratings.hasRoomToday(tx, won.id(), lost.id())) {
            return match;
        }
        int points = Ratings.rate(tx, group, won, lost);
        // A first rating has the name under which the match began.
        members.recheck(won.id());
        members.recheck(lost.id());
        return match.with(winner, side -> side.withPrize(new Side.Prize(0, points)))
                .with(winner.rival(), side -> side.withPrize(new Side.Prize(0, -points)));
    }

    private static Player.Human humanIn(Match match, Seat seat) {
        return match.setup().human(seat).orElseThrow();
    }
}
