package laststick.rules.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.Random;
import java.util.Set;
import laststick.platform.PersonId;
import laststick.rules.nim.Move;
import laststick.rules.nim.Position;
import laststick.rules.options.Option;
import laststick.rules.options.PartialOptions;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;

/** Whole matches of random actions, legal or not, under random options. */
class MatchTest {
    @Property(seed = "5", tries = 300)
    void everyMatchEndsAndEveryStateOnTheWayIsSoundAndSurvivesStorage(@ForAll @LongRange(max = 1_000_000) long seed) {
        Random random = new Random(seed);
        Instant now = Instant.parse("2027-01-01T00:00:00Z");
        Match match = anyMatch(random, now);
        while (!match.isOver()) {
            now = now.plusMillis(700);
            if (anyStep(match, random, now) instanceof Match next) {
                assertThat(next.step() - match.step())
                        .isEqualTo(
                                next.boards().equals(match.boards())
                                                && next.phase().getClass()
                                                        == match.phase().getClass()
                                        ? 0
                                        : 1);
                match = next;
            }
            for (Board board : match.boards()) {
                assertThat(board.position().rows().total() + board.dish(Seat.RED) + board.dish(Seat.BLUE))
                        .isEqualTo(board.opening().rows().total());
                Position replayed = board.opening();
                for (Board.Played played : board.moves()) {
                    replayed = replayed.after(played.move());
                }
                assertThat(board.position()).isEqualTo(replayed);
            }
            assertThat(MatchFormat.read(match.setup(), MatchFormat.write(match), null))
                    .isEqualTo(match);
        }
        Seat winner = match.winner().orElseThrow();
        assertThat(match.score(winner))
                .isEqualTo(match.options().boards() / 2 + 1)
                .isGreaterThan(match.score(winner.rival()));
        assertThat(anyStep(match, random, now)).isEqualTo(IllegalMove.OVER);
    }

    @Example
    void aHintStoredByAnEarlierReleaseStaysPaidFor() {
        PerSeat<Player> players = new PerSeat<>(new Player.Human(new PersonId("p", "1"), "Ada"), Player.Other.BOT);
        Setup setup = new Setup(
                "id",
                PartialOptions.NONE.resolve(),
                MatchPolicy.of(MatchFlag.HINTS, MatchFlag.UNDO),
                players,
                null,
                "");

        Match match = MatchFormat.read(
                setup, "phase=playing boards=7-7-7/11/red/ since=1 active=1 hint=B7 red.helped=1", null);

        assertThat(match.sides().red().hintFor(match.board().position())).contains(new Move.Take(1, 7));
    }

    private static Match anyMatch(Random random, Instant now) {
        PartialOptions choices = PartialOptions.NONE;
        for (Option option : Option.values()) {
            choices = choices.with(
                    option, option.choices().get(random.nextInt(option.choices().size())));
        }
        Player blue = random.nextBoolean() ? Player.Other.BOT : new Player.Human(new PersonId("p", "2"), "Ben");
        PerSeat<Player> players = new PerSeat<>(new Player.Human(new PersonId("p", "1"), "Ada"), blue);
        Setup setup =
                new Setup("id", choices.resolve(), MatchPolicy.of(MatchFlag.HINTS, MatchFlag.UNDO), players, null, "");
        return Match.gathering(setup, Board.fresh(setup.options().deal(random), Seat.RED), Set.of(Seat.BLUE), now);
    }

    private static MoveResult anyStep(Match match, Random random, Instant now) {
        TurnRules turns = new TurnRules(now, random);
        Seat seat = random.nextBoolean() ? Seat.RED : Seat.BLUE;
        if (match.botToAct()) {
            return turns.botActs(match);
        }
        if (RaceRules.dueAt(match).filter(now::isAfter).isPresent()) {
            return new RaceRules(now, random).proceed(match);
        }
        if ((match.isPreparing() || match.isRacing()) && random.nextInt(4) == 0) {
            return RaceRules.shown(match, seat, now);
        }
        return switch (random.nextInt(30)) {
            case 0 -> turns.undo(match, seat);
            case 1 -> turns.hint(match, seat);
            case 2 -> turns.putBack(match, seat);
            case 3 -> turns.pick(match, seat, Move.PASS);
            case 4, 5 -> turns.ready(match, seat);
            case 6, 7 -> match.toAct().isPresent() ? turns.burnOut(match) : turns.ready(match, seat);
            case 8, 9, 10 -> turns.choose(match, seat, Seat.BLUE);
            case 11, 12, 13 -> turns.takeLifted(match, seat);
            default -> turns.pick(match, seat, new Move.Take(random.nextInt(5), random.nextInt(5)));
        };
    }
}
