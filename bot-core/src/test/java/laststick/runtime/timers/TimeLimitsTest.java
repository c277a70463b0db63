package laststick.runtime.timers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import laststick.GameTestBase;
import laststick.Message;
import laststick.World;
import laststick.platform.Outcome;
import laststick.platform.Span;
import laststick.runtime.store.Databases;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A limit counts only the time in which its people could act, and their card says when it ends. */
class TimeLimitsTest extends GameTestBase {
    private static final Duration HOUR = Duration.ofHours(1);

    enum Mishap {
        STOPPED,
        FROZEN,
        DATABASE_OUT,
        PLATFORM_DOWN,
        PLATFORM_SILENT,
        CLOCK_FORWARD,
        CLOCK_BACK,
        CLOCK_BACK_WHILE_STOPPED
    }

    enum Open {
        CHALLENGE("/challenge", 10),
        INVITATION("/invite", 24 * 60),
        SEARCH("/find", 60),
        PARTY("/party", 10),
        TOURNAMENT("/tournament", 60);

        private final String command;
        private final Duration lasts;

        Open(String command, int minutes) {
            this.command = command;
            lasts = Duration.ofMinutes(minutes);
        }
    }

    static Stream<Arguments> everyPair() {
        return Arrays.stream(Open.values())
                .flatMap(open -> Arrays.stream(Mishap.values()).map(mishap -> Arguments.of(open, mishap)));
    }

    @ParameterizedTest
    @MethodSource("everyPair")
    void whatIsOpenKeepsItsTimeAndSaysWhenItEnds(Open open, Mishap mishap) {
        Message card = open(open);
        world.skip(Duration.ofMinutes(2));
        suffer(mishap);

        Duration left = Duration.between(world.clock.calendar(), endOn(card));
        assertThat(left).isBetween(open.lasts.minusMinutes(3), open.lasts);
        assertClosesIn(left, card);
    }

    @ParameterizedTest
    @EnumSource
    void itsTimeBeginsWhenItsCardArrives(Open open) {
        world.telegram.failWith(call -> new Outcome.Wait(Duration.ofHours(25)));
        open(open);
        world.telegram.heal();
        world.skip(Duration.ofHours(25));

        Message card = world.latestIn(open == Open.SEARCH || open == Open.INVITATION ? ada.direct() : group);
        assertThat(endOn(card)).isEqualTo(world.clock.calendar().plus(open.lasts));
        assertClosesIn(open.lasts, card);
    }

    @ParameterizedTest
    @EnumSource
    void theIdleDayIsADayOfService(Mishap mishap) {
        Message card = match("");
        play(card, "D1, D1");
        for (int i = 0; i < 3; i++) {
            world.skip(Duration.ofHours(7));
            suffer(mishap);
        }
        world.skip(Duration.ofMinutes(175));
        assertThat(card.result()).isEmpty();
        world.skip(Duration.ofMinutes(10));
        assertThat(card.result()).contains("Ben");
    }

    @Test
    void theIdleDayBeginsWhenTheTurnIsShown() {
        Message card = match("");
        world.telegram.failWith(call -> new Outcome.Wait(Duration.ofHours(25)));
        ada.presses(card, "D1");
        world.telegram.heal();
        world.skip(Duration.ofHours(24));
        world.skip(HOUR);
        world.skip(Duration.ofHours(23));
        assertThat(card.turn()).contains("Ben");
        world.skip(HOUR);
        assertThat(card.result()).contains("Ada");
    }

    @Test
    void hourlyRestartsDoNotKeepAnAbandonedMatchOpen() {
        Message card = match("");
        for (int hour = 0; hour < 25; hour++) {
            world.skip(HOUR);
            world.pass(6);
            world.restartAfter(Duration.ofMinutes(1));
        }
        assertThat(card.result()).isNotEmpty();
    }

    @Test
    void theFirstStartAfterAnUpgradeCountsNothingSinceTheLastEvent(@TempDir Path folder) throws IOException {
        Path released = Files.copy(Path.of("src/test/resources/databases/1.1.0.db"), folder.resolve("copy.db"));
        try (World upgraded = World.later(Databases.sqlite(released), Duration.ofDays(3))) {
            upgraded.pass(120);
            assertThat(upgraded.vitals().liveMatches()).isEqualTo(4);
            assertThat(upgraded.<Integer>inStore(
                            tx -> tx.count("SELECT count(*) AS n FROM offers WHERE state = 'open'")))
                    .isPositive();
            upgraded.skip(Duration.ofDays(1));
            assertThat(upgraded.vitals().liveMatches()).isZero();
        }
    }

    @Test
    void anInvitationOutlivesThePurgeAndWorksAsSoonAsTheBotIsBack() {
        String first = ada.sends("/invite").code();
        String second = ada.sends("/invite").code();
        world.restartAfter(Duration.ofDays(5));
        assertThat(zoe.sends("/join " + first).has("Ready")).isTrue();
        world.pass(120);
        assertThat(yan.sends("/join " + second).has("Ready")).isTrue();
    }

    @Test
    void anInlineChallengeThatNobodyHasPressedOutlastsAnOutage() {
        Message card = world.telegram.add(
                world.guestChat(world.telegram), null, ada.searches("").get(0).card());
        world.restartAfter(HOUR);
        ben.presses(card, "Accept");
        assertThat(card.has("Resign")).isTrue();
    }

    @ParameterizedTest
    @EnumSource(names = {"CLOCK_BACK", "CLOCK_FORWARD", "CLOCK_BACK_WHILE_STOPPED", "STOPPED"})
    void aRushHasItsNinetySecondsAndNoMore(Mishap mishap) {
        Message card = ada.sends("/rush");
        ada.presses(card, "Go");
        world.pass(2);
        suffer(mishap);
        ada.presses(card, bestTake(card));

        assertThat(Duration.between(world.clock.calendar(), endOn(card)).toSeconds())
                .isBetween(67L, 90L);
        world.pass(66);
        assertThat(card.takes()).isNotEmpty();
        world.pass(24);
        assertThat(card.text()).contains("Time is up");
    }

    @Test
    void aRushThatAnOutageInterruptedIsNotPurged() {
        Message card = ada.sends("/rush");
        ada.presses(card, "Go");
        world.telegram.goDown();
        world.restartAfter(Duration.ofDays(3));
        world.pass(120);
        world.telegram.heal();
        world.pass(5);
        ada.presses(card, bestTake(card));
        assertThat(card.text()).contains("1 solved");
    }

    @Test
    void aClockThatIsSetBackStallsNoFuse() {
        Message card = match("fuse=12");
        world.pass(2);
        world.clock.setBy(HOUR.negated());
        world.pass(10);
        assertThat(card.text()).contains("burnt out");
        assertThat(endOn(card)).isEqualTo(world.clock.calendar().plusSeconds(12));
    }

    @ParameterizedTest
    @EnumSource(names = {"CLOCK_BACK", "CLOCK_BACK_WHILE_STOPPED"})
    void anAppointmentGoesByTheCalendar(Mishap mishap) {
        Message card = yan.sends(server, "/tournament start=in 2h");
        Instant start = endOn(card);
        suffer(mishap);
        assertThat(endOn(card)).isEqualTo(start);

        world.skip(Duration.between(world.clock.calendar(), start).minusSeconds(10));
        assertThat(world.latestIn(server).has("Join")).isTrue();
        world.pass(11);
        assertThat(world.latestIn(server).text()).contains("called off");
    }

    private Message open(Open open) {
        return open == Open.SEARCH || open == Open.INVITATION
                ? ada.sends(open.command)
                : ada.sends(group, open.command);
    }

    /** Each lasts over a day, or moves the clock by as much. Afterwards the bot has had time to notice. */
    private void suffer(Mishap mishap) {
        Duration time = Duration.ofHours(25);
        world.pass(6);
        switch (mishap) {
            case STOPPED -> world.restartAfter(time);
            case FROZEN -> world.clock.jump(time);
            case DATABASE_OUT -> world.database.failCommitsWhen(() -> true);
            case PLATFORM_DOWN -> world.telegram.goDown();
            case PLATFORM_SILENT -> world.telegram.goSilent();
            case CLOCK_FORWARD -> world.clock.setBy(time);
            case CLOCK_BACK -> world.clock.setBy(time.negated());
            case CLOCK_BACK_WHILE_STOPPED -> {
                world.clock.setBy(time.negated());
                world.restart();
            }
        }
        if (List.of(Mishap.DATABASE_OUT, Mishap.PLATFORM_DOWN, Mishap.PLATFORM_SILENT)
                .contains(mishap)) {
            world.pass(45);
            if (mishap == Mishap.DATABASE_OUT) {
                world.clock.jump(time);
            } else {
                world.skip(time);
            }
            world.database.failCommitsWhen(() -> false);
            world.telegram.heal();
        }
        world.pass(15);
    }

    private void assertClosesIn(Duration left, Message card) {
        world.skip(left.minusSeconds(3));
        assertThat(card.buttons()).isNotEmpty();
        world.pass(6);
        assertThat(card.buttons()).isEmpty();
        assertThat(world.rowsIn("arrivals")).isZero();
    }

    private static Instant endOn(Message card) {
        return card.card().text().spans().stream()
                .filter(Span.Moment.class::isInstance)
                .map(span -> ((Span.Moment) span).at())
                .findFirst()
                .orElseThrow(() -> new AssertionError("No time on\n" + card));
    }
}
