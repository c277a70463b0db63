package laststick.features.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import laststick.GameTestBase;
import laststick.InMemoryPlatform;
import laststick.Message;
import laststick.User;
import laststick.platform.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Nobody is knocked out by time in which they could not have played. */
class DowntimeTest extends GameTestBase {
    private static final Duration OUTAGE = Duration.ofHours(2);

    enum Away {
        BOT,
        DATABASE,
        PLATFORM,
        PLATFORM_IN_SILENCE
    }

    @ParameterizedTest
    @EnumSource
    void theLimitsStartAgainAfterAnOutage(Away away) {
        TournamentFixture cup =
                new TournamentFixture(world, world.discord).with(4).start();
        List<Message> cards = cup.liveCards();
        cup.ready(cards.get(0));

        suffer(away);
        world.idle(Duration.ofSeconds(290));
        assertThat(cards).allMatch(card -> card.result().isEmpty());

        world.idle(Duration.ofSeconds(30));
        assertThat(cards.get(0).result()).contains("🏆");
        assertThat(cards.get(1).result()).isEmpty();

        world.idle(Duration.ofMinutes(5));
        assertThat(cards.get(1).result()).isNotEmpty();
    }

    @Test
    void readyAndEachTurnAreTimedFromTheirCardsArrival() {
        TournamentFixture cup = new TournamentFixture(world, world.telegram).with(3);
        holdUpCards(cup::start, call -> call.place().isDirect());
        Message match = cup.liveCards().get(0);
        world.idle(Duration.ofSeconds(590));
        cup.ready(cup.red(match));
        holdUpCards(() -> cup.ready(cup.blue(match)), call -> true);

        world.idle(Duration.ofSeconds(290));
        assertThat(match.turn()).isNotEmpty();
        world.idle(Duration.ofSeconds(20));
        assertThat(match.result()).contains("🏆");
    }

    @ParameterizedTest
    @ValueSource(ints = {25, 25 * 60})
    void readyCardsOutlastARunOf502sAndNobodyForfeitsMeanwhile(int seconds) {
        TournamentFixture cup = new TournamentFixture(world, world.telegram).with(4);
        world.telegram.failWith(call -> call.message() == null ? new Outcome.Failed("502") : null);
        cup.start();
        world.pass(seconds);
        world.telegram.heal();

        world.pass(590);

        assertThat(cup.players)
                .allMatch(player -> world.latestIn(player.direct()).has("Ready"));
    }

    @Test
    void aRivalsLateCardMovesTheLimitOnBothCards() {
        TournamentFixture cup = new TournamentFixture(world, world.telegram).with(4);
        User late = cup.players.get(0);
        holdUpCards(cup::start, call -> call.place().equals(late.direct()));

        assertThat(cup.liveCards().stream()
                        .filter(card ->
                                card.text().contains(late.name()) && card.text().contains("Semi")))
                .hasSize(2)
                .allMatch(card -> card.text().contains("in 10 minutes"));
    }

    @Test
    void itEndsEvenIfNobodyCanBeReached() {
        TournamentFixture cup = new TournamentFixture(world, world.telegram).with(4);
        world.telegram.failWith(call -> call.place().isDirect() ? new Outcome.Unreachable("blocked") : null);
        cup.start();
        world.idle(Duration.ofMinutes(21));
        assertThat(cup.announcements()).hasSize(1);
    }

    @Test
    void aWeeklySeriesOutlivesWeeksOfDowntimeAndOfFailedPosts() {
        TournamentFixture cup = new TournamentFixture(world, world.discord, "", "start=in 2h weekly=on");
        for (int week = 0; week < 5; week++) {
            world.restartAfter(Duration.ofDays(7));
            world.pass(5);
        }
        world.discord.failWith(call -> new Outcome.Unreachable("the channel is hidden"));
        for (int week = 0; week < 6; week++) {
            world.skip(Duration.ofDays(7));
        }
        world.discord.heal();
        world.skip(Duration.ofDays(7));

        assertThat(world.latestIn(cup.group).text()).contains("Every week", "Nobody has joined");
    }

    /** The calls that the act brings about are told to wait for 25 minutes, while the platform counts as up. */
    private void holdUpCards(Runnable act, Predicate<InMemoryPlatform.Call> which) {
        Duration wait = Duration.ofMinutes(25);
        world.telegram.failWith(call -> which.test(call) ? new Outcome.Wait(wait) : null);
        act.run();
        world.telegram.heal();
        world.idle(wait);
    }

    private void suffer(Away away) {
        switch (away) {
            case BOT -> world.restartAfter(OUTAGE);
            case DATABASE -> world.database.failCommitsWhen(() -> true);
            case PLATFORM -> world.discord.goDown();
            case PLATFORM_IN_SILENCE -> world.discord.goSilent();
        }
        if (away != Away.BOT) {
            world.idle(OUTAGE);
        }
        world.database.failCommitsWhen(() -> false);
        world.discord.heal();
    }
}
