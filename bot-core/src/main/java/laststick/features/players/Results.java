package laststick.features.players;

import laststick.features.settings.Restrictions;
import laststick.platform.PersonId;
import laststick.rules.match.Analysis;
import laststick.rules.match.Ending;
import laststick.rules.match.Match;
import laststick.rules.match.MatchFlag;
import laststick.rules.match.MatchPolicy;
import laststick.rules.match.Player;
import laststick.rules.match.RatingNote;
import laststick.rules.match.Seat;
import laststick.rules.match.SeatState;
import laststick.rules.match.Setup;
import laststick.rules.options.ResolvedOptions;
import laststick.runtime.store.Tx;

/** Decides what a finished match counts for, and stores its coins, records and ratings. */
public final class Results {
    private static final int FEWEST_STICKS = 12;
    private static final int COINS_FOR_PLAYING = 5;
    public static final int COINS_FOR_WINNING_UNAIDED = 10;

    private final PersonRepository people;
    private final RatedResults rated;
    private final Restrictions restrictions;

    Results(PersonRepository people, RatedResults rated, Restrictions restrictions) {
        this.rated = rated;
        this.restrictions = restrictions;
        this.people = people;
    }

    /** Whether a match that two friends open now in their group is to be rated. */
    public boolean wouldRate(Tx tx, ResolvedOptions options, PersonId one, PersonId other) {
        return isFairContest(options) && Ratings.hasRoomToday(tx, one, other).get();
    }

    /** The terms of such a match, marked as rated or as past the pair's daily limit if it is either. */
    public MatchPolicy withRating(Tx tx, MatchPolicy terms, ResolvedOptions options, PersonId one, PersonId other) {
        boolean isRated = wouldRate(tx, options, one, other);
        return terms.with(MatchFlag.RATED, isRated)
                .with(MatchFlag.PAST_DAILY_LIMIT, !isRated && isFairContest(options));
    }

    private static boolean isFairContest(ResolvedOptions options) {
        return (options.duel() || options.coinFlip()) && isLargeEnough(options);
    }

    /** Asks for what {@link #withRating} needs without waiting, before a loop over many pairs. */
    public void load(Tx tx, PersonId one, PersonId other) {
        Ratings.hasRoomToday(tx, one, other);
    }

    /** Books a match that has just ended, and returns it with what each player gained. */
    public Match settle(Tx tx, Match match) {
        return settle(tx, match, true);
    }

    /**
     * Books the result of a match that has ended.
     *
     * @param begun whether it got as far as its first turn. From then on a rated match is rated, moves or no moves.
     */
    public Match settle(Tx tx, Match match, boolean begun) {
        Seat winner = match.winner().orElse(null);
        if (winner == null || restrictions.forcedTheEnd(tx, match)) {
            return match;
        }
        Match booked = counts(match) ? record(tx, match, winner) : match;
        if (!match.setup().againstBot() && !match.setup().atOneScreen() && Analysis.coinDecided(match)) {
            return unrated(booked, winner, RatingNote.COIN);
        }
        return match.has(MatchFlag.RATED) ? rate(tx, booked, winner, begun) : booked;
    }

    private Match record(Tx tx, Match match, Seat winner) {
        Setup setup = match.setup();
        String rival = setup.againstBot() ? match.options().level().code() : Records.FRIEND;
        for (Seat seat : Seat.values()) {
            setup.human(seat).ifPresent(human -> Records.add(tx, human.id(), rival, seat == winner));
        }
        return setup.againstBot() ? pay(tx, match, winner) : match;
    }

    public static boolean counts(Match match) {
        return match.has(MatchFlag.COUNTED)
                && isLargeEnough(match.options())
                && match.movedBy(Seat.RED)
                && match.movedBy(Seat.BLUE);
    }

    /** Whether the rows are such that a match on them can count. */
    public static boolean isLargeEnough(ResolvedOptions options) {
        return options.fixedRows().map(rows -> rows.total() >= FEWEST_STICKS).orElse(true);
    }

    private Match pay(Tx tx, Match match, Seat winner) {
        if (!match.endedBy(Ending.PLAYED)) {
            return match;
        }
        boolean wonUnaided = winner == Seat.RED && !match.sides().red().helped();
        int due = COINS_FOR_PLAYING + (wonUnaided ? COINS_FOR_WINNING_UNAIDED : 0);
        int paid = people.earn(tx, humanIn(match, Seat.RED).id(), due);
        return match.with(Seat.RED, side -> side.withPrize(new SeatState.Prize(paid, 0)));
    }

    private Match rate(Tx tx, Match match, Seat winner, boolean begun) {
        Player.Human won = humanIn(match, winner);
        Player.Human lost = humanIn(match, winner.rival());
        // A pair may have opened several matches while the day still had room for one.
        if (!begun || !Ratings.hasRoomToday(tx, won.id(), lost.id()).get()) {
            return unrated(match, winner, begun ? RatingNote.DAILY_LIMIT : RatingNote.NOT_BEGUN);
        }
        Ratings.Change change = Ratings.rate(tx, rated, match, won, lost);
        return match.with(winner, side -> side.withPrize(change.winner()))
                .with(winner.rival(), side -> side.withPrize(change.loser()));
    }

    private static Match unrated(Match match, Seat winner, RatingNote why) {
        return match.with(winner, side -> side.withPrize(new SeatState.Prize(0, 0, 0, why)));
    }

    private static Player.Human humanIn(Match match, Seat seat) {
        return match.setup().human(seat).orElseThrow();
    }
}
