package laststick.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import laststick.Message;
import laststick.Played;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Nobody is knocked out by time in which they could not have played. */
class DowntimeTest extends Played {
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
        Cup cup = new Cup(world, world.discord).with(4).start();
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
