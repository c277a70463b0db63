package laststick.runtime.delivery;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import laststick.Message;
import laststick.platform.Button;
import laststick.platform.Event;
import laststick.platform.Outcome;
import laststick.platform.Place;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Floods, full queues and old rows. */
class BoundsTest extends DeliveryTestBase {
    @ParameterizedTest
    @ValueSource(strings = {"/stats", "/play", "/challenge"})
    void twoHundredCommandsInTenSecondsSlowOnlyTheirSender(String command) {
        world.pace(true, true);
        for (int sent = 0; sent < 200; sent++) {
            dirk.sends(group, command);
            world.pass(0.05);
        }

        assertThat(cleo.sends("/stats").text()).contains("📊 Cleo");
        ben.sends(group, "/stats");
        assertThat(secondsUntil(() -> world.latestIn(group).text().contains("📊 Ben")))
                .isLessThan(8);
        world.pass(60);

        assertThat(world.messagesIn(group))
                .hasSizeLessThanOrEqualTo(12)
                .filteredOn(message -> message.text().contains("a lot at once"))
                .hasSize(1);
        assertWithinTelegramsLimits(group);
        assertThat(dirk.sends(group, "/stats").text()).contains("📊 Dirk");
    }

    @Test
    void cardsAskedForFasterThanAGroupAllowsDoNotPileUp() {
        world.pace(true, true);
        for (int sent = 0; sent < 200; sent++) {
            dirk.sends(group, "/play");
            world.pass(3);
        }
        world.pass(15);
        assertNoMoreCallsIn(group);
    }

    @Test
    void aFloodOfPressesIsToldOnceAndTheRivalPlaysOn() {
        world.pace(false, true);
        Message card = match("");

        List<String> notices = Stream.generate(() -> ben.presses(card, "D1").notice())
                .limit(200)
                .toList();

        assertThat(notices)
                .filteredOn(notice -> notice.contains("a lot at once"))
                .hasSize(1);
        assertThat(notices).filteredOn(notice -> notice.contains("Ada's turn")).hasSize(29);
        ada.presses(card, "D1");
        assertThat(card.turn()).contains("Ben");
    }

    @Test
    void aUsedWelcomeButtonBringsNoNewMessage() {
        Message welcome = ada.sends(group, "/start");
        List<Button> buttons = welcome.buttons();
        ada.presses(welcome, "Play the bot");

        for (int press = 0; press < 20; press++) {
            assertThat(refused(ben, welcome, buttons.get(0))).contains("used already");
            assertThat(refused(cleo, welcome, buttons.get(1))).contains("no longer works");
        }

        assertThat(world.messagesIn(group)).containsExactly(welcome);
        assertThat(world.vitals().liveMatches()).isEqualTo(1);
    }

    @Test
    void aChatKeepsFiftyRepliesWaiting() {
        banFor(60);
        for (int sent = 0; sent < 80; sent++) {
            ada.sends(group, "/stats");
        }
        world.pass(60);
        assertThat(world.messagesIn(group)).hasSize(50);
    }

    @Test
    void aReplyThatHasWaitedTwoMinutesIsDroppedButAMatchCardIsNot() {
        banFor(121);
        ada.sends(group, "/play hard starts=me");
        world.pass(121);
        assertThat(world.messagesIn(group))
                .singleElement()
                .matches(card -> card.turn().contains("Ada"));
    }

    @Test
    void aFullOutboxLeavesACardBehindForLaterAndSparesTheOtherPlatform() {
        Message card = match("");
        Message other = match(yan, zoe, server, "");
        world.telegram.lagBy(call -> Duration.ofSeconds(30));
        // Replies that need no database fill it soonest.
        world.database.failCommitsWhen(() -> true);
        for (int chat = 0; chat < 400; chat++) {
            Place place = world.group(world.telegram);
            world.deliver(Stream.generate(() -> command(dirk, place, "stats", ""))
                    .limit(50)
                    .toArray(Event[]::new));
        }
        world.database.failCommitsWhen(() -> false);
        world.telegram.heal();

        ada.presses(card, "D1");
        yan.presses(other, "D1");
        assertThat(card.turn()).contains("Ada");
        assertThat(other.turn()).contains("Zoe");

        world.pass(31);
        assertThat(card.turn()).contains("Ben");
    }

    @Test
    void aPressBeyondTheStoresQueueIsRefusedAtOnceAndAMigrationWaits() {
        Message card = match("");
        for (int press = 0; press < 10_000; press++) {
            world.enqueue(cleo.press(card, "nonsense"));
        }
        Event.Press late = ada.press(card, card.button("D1").target());

        Place supergroup = world.group(world.telegram);

        world.enqueue(late);
        world.enqueue(new Event.Moved(group, supergroup));

        assertThat(noticeOf(late)).contains("did not count");
        world.pass(2);
        assertThat(world.messagesIn(supergroup))
                .singleElement()
                .matches(moved -> moved.turn().contains("Ada"));
    }

    @Test
    void aPersonHasFiveMatchesAndAGroupTwoHundred() {
        for (int match = 0; match < 5; match++) {
            ada.sends(group, "/play hard");
        }
        assertThat(ada.sends(group, "/play hard").text()).contains("in 5 matches already");
        for (int match = 5; match < 200; match++) {
            world.user(world.telegram, "Player").sends(group, "/play hard");
        }
        assertThat(ben.sends(group, "/play hard").text()).contains("can hold 200 matches");
    }

    @Test
    void eventsAndOffersGoAfterTwoDaysAndFinishedMatchesAfterThirty() {
        Message card = match("boards=1 starts=coin pass=off");
        playOut(card);
        Message challenge = cleo.sends(group, "/challenge");
        Button accept = challenge.button("Accept");
        world.skip(Duration.ofMinutes(10));

        comeBackAfter(Duration.ofHours(47));
        assertThat(world.rowsIn("events")).isPositive();
        assertThat(world.rowsIn("offers")).isEqualTo(2);

        comeBackAfter(Duration.ofHours(1));
        assertThat(Stream.of("events", "offers", "timers", "rated_pairs")).allMatch(table -> world.rowsIn(table) == 0);
        assertThat(refused(dirk, challenge, accept)).contains("no longer open");

        comeBackAfter(Duration.ofDays(27));
        assertThat(world.rowsIn("matches")).isEqualTo(1);

        comeBackAfter(Duration.ofDays(1));
        assertThat(Stream.of("matches", "seats", "views")).allMatch(table -> world.rowsIn(table) == 0);
        assertThat(refused(ada, card, "Rematch")).isEqualTo("That match is over.");
        assertThat(ada.sends(group, "/top").text()).contains("Ada", "Ben");
    }

    @Test
    void aPurgeGoesOnUntilItIsDone() {
        for (int offer = 0; offer < 250; offer++) {
            ada.sends("/play");
        }
        comeBackAfter(Duration.ofDays(3));
        assertThat(world.rowsIn("offers")).isZero();
    }

    /** The ban begins with a reply, which then waits for it to end. */
    private void banFor(int seconds) {
        world.telegram.failWith(call -> new Outcome.Wait(Duration.ofSeconds(seconds)));
        ben.sends(group, "/stats");
        world.telegram.heal();
    }

    private void comeBackAfter(Duration down) {
        world.restartAfter(down);
        world.pass(65);
    }
}
