package laststick.features.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import laststick.FakeInteraction;
import laststick.GameTestBase;
import laststick.InMemoryPlatform;
import laststick.Message;
import laststick.platform.Button;
import laststick.platform.Event;
import laststick.platform.Outcome;
import laststick.rules.match.PerSeat;
import laststick.rules.nim.Level;
import laststick.rules.nim.Rows;
import org.junit.jupiter.api.Test;

class DuelTest extends GameTestBase {
    @Test
    void theQuickerRightTakeWinsEachBoardAndTheRematchIsRatedToo() {
        Message card = duel("rows=3-4-5 starts=me taps=two");
        assertThat(card.isRacing()).isTrue();
        assertThat(card.text()).contains("Duel", "Rated").doesNotContain("3-4-5", "First move");
        assertThat(card.labels()).doesNotContain("Pass", "Take");

        world.pass(2.4);
        ben.presses(card, bestTake(card));
        assertThat(card.text()).contains("Ben moved first, in 2.4 s.", "▶ Ada");
        playOut(card, ben, ada);
        assertThat(card.result()).contains("Ben wins 2 – 0");

        ada.presses(card, "Rematch");
        ben.presses(card, "Rematch");
        assertThat(card.isRacing()).isTrue();
        assertThat(card.text()).contains("Rated");
    }

    @Test
    void ofTwoFirstMovesAtOnceOneCountsAndTheOtherIsToldSo() {
        Message card = duel("");
        int sticks = sticks(card);
        Button take = card.button("A1");
        assertThat(refused(cleo, card, take)).contains("This match is between Ada and Ben.");
        Event.Press second = ada.press(card, take.target());

        world.deliver(ben.press(card, take.target()), second);

        assertThat(sticks(card)).isEqualTo(sticks - 1);
        assertThat(((FakeInteraction) second.interaction()).notice()).contains("beaten to it");
        assertThat(refused(ben, card, take)).contains("Ada's turn");
    }

    @Test
    void nobodyPassesFirstAndNoFuseBurnsInARace() {
        Message card = duel("fuse=12");
        String before = card.toString();
        Button pass = new Button("Pass", card.button("A1").target().replace("A1", "pass"), Button.Style.PLAIN);
        assertThat(refused(ada, card, pass)).contains("cannot open with a pass");
        world.pass(60);
        assertThat(card.toString()).isEqualTo(before);
    }

    @Test
    void aCapOfThreeIsRefusedAlsoWhenItComesFromTheSettings() {
        assertThat(ada.sends(group, "/duel take=three").text()).contains("take=row");
        ada.sends(group, "/settings rows=21 take=three");
        assertThat(ada.sends(group, "/duel").text()).contains("take=row");
        assertThat(ada.sends(group, "/duel take=row").has("Accept")).isTrue();
    }

    @Test
    void theBotWaitsAsLongAsItsLevelSaysAndGivesNoHelp() {
        for (Level level : Level.values()) {
            Message card = world.user(world.telegram, "Eve").sends("/duel " + level.code());
            world.pass(level.raceDelay().toSeconds() - 0.1);
            assertThat(card.isRacing()).isTrue();
            world.pass(0.2);
            assertThat(card.text()).contains("Bot moved first", "▶ Eve");
            assertThat(card.labels()).noneMatch(label -> label.contains("Hint") || label.contains("Undo"));
        }
        assertThat(Stream.of(Level.values()).map(level -> level.raceDelay().toSeconds()))
                .startsWith(40L)
                .endsWith(3L)
                .isSortedAccordingTo(Comparator.reverseOrder());
    }

    @Test
    void aMoveTypedJustAfterTheBotsIsNotPlayedOnTheChangedRows() {
        Message card = ada.sends("/duel perfect");
        world.pass(3.5);
        List<Integer> rows = card.rows();
        assertThat(ada.sends(card.takes().get(0)).text()).contains("beaten to it");
        assertThat(card.rows()).isEqualTo(rows);
    }

    @Test
    void theBotsDelayStartsWhenTheRowsArriveAndAgainAfterARestart() {
        world.telegram.failWith(
                call -> call.card().text().plain().contains("⚡") ? new Outcome.Wait(Duration.ofSeconds(10)) : null);
        Message card = ada.sends("/duel perfect");
        world.pass(5);
        world.telegram.heal();
        world.pass(7.5);
        assertThat(card.isRacing()).isTrue();

        world.restartAfter(Duration.ofMinutes(1));
        world.pass(2.9);
        assertThat(card.isRacing()).isTrue();
        world.pass(0.2);
        assertThat(card.text()).contains("Bot moved first, in 3.0 s.");
    }

    @Test
    void theCountdownGivesNoRowsAway() {
        world.pace(true, true);
        Message card = ada.sends("/duel easy");
        world.pass(10);
        assertThat(card.isRacing()).isTrue();
        assertThat(card.history().subList(0, card.history().size() - 1))
                .anyMatch(text -> text.contains("3️⃣"))
                .noneMatch(text -> text.contains("📍"));
    }

    @Test
    void aRestartLeavesASharedCardsRaceAsItIs() {
        Message card = duel("");
        Button take = card.button(bestTake(card));
        world.restartAfter(Duration.ofSeconds(20));
        ben.presses(card, take);
        assertThat(card.text()).contains("Ben moved first");
    }

    @Test
    void twoCardsShowNoRowsUntilBothChatsCanBeReached() {
        PerSeat<Message> cards = online();
        world.discord.failWith(call -> new Outcome.Wait(Duration.ofSeconds(20)));
        ready(cards);
        world.discord.heal();
        world.pass(19);
        assertThat(cards.red().rows()).isEmpty();
        assertThat(cards.red().labels()).containsExactly("?", "Resign");
        world.pass(2);
        assertThat(cards.red().rows()).isNotEmpty().isEqualTo(cards.blue().rows());
    }

    @Test
    void aCardInAGroupThatIsShortOfAllowanceLeavesTogetherWithTheOther() {
        world.pace(false, true);
        world.pass(60);
        Message theirs = zoe.sends("/join " + ada.sends(group, "/invite duel").code());
        Message ours = world.latestIn(group);
        Stream.of(ben, cleo, dirk).forEach(user -> user.sends(group, "/rules"));
        ready(new PerSeat<>(ours, theirs));
        world.pass(30);

        assertThat(Stream.of(world.telegram, world.discord)
                        .flatMap(network -> network.calls().stream())
                        .filter(call -> call.card().text().plain().contains("⚡"))
                        .map(InMemoryPlatform.Call::at))
                .hasSize(2)
                .containsOnly(world.discord
                        .calls()
                        .get(world.discord.calls().size() - 1)
                        .at());
    }

    @Test
    void whoeverGetsTheRowsLateHasAsLongAsTheRivalHad() {
        PerSeat<Message> cards = raceThatReachesZoeTenSecondsLate();
        world.pass(1.5);
        zoe.presses(cards.blue(), "A1");
        assertThat(cards.red().text()).contains("Zoe moved first, in 1.5 s.");
    }

    @Test
    void andThenTheRivalsTakeCounts() {
        PerSeat<Message> cards = raceThatReachesZoeTenSecondsLate();
        Button late = cards.blue().button("A1");
        world.pass(2.1);
        assertThat(cards.blue().text()).contains("Ada moved first, in 2.0 s.");
        assertThat(refused(zoe, cards.blue(), late)).contains("beaten to it");
    }

    @Test
    void aRestartOrAnOutageDealsTwoCardsNewRows() {
        PerSeat<Message> cards = online();
        ready(cards);
        List<Integer> first = cards.red().rows();
        Button kept = cards.red().button("A1");
        world.restartAfter(Duration.ofSeconds(20));
        assertThat(refused(ada, cards.red(), kept)).contains("That button is from an earlier turn.");
        assertThat(cards.red().rows())
                .isNotEqualTo(first)
                .isEqualTo(cards.blue().rows());

        world.discord.goDown();
        world.pass(10);
        assertThat(ada.presses(cards.red(), "A1").notice()).contains("new rows");
        world.discord.heal();
        world.pass(60);
        assertThat(List.of(cards.red(), cards.blue())).allMatch(Message::isRacing);
    }

    @Test
    void deletingOnesCardDoesNotStallTheDuel() {
        PerSeat<Message> cards = online();
        zoe.presses(cards.blue(), "Ready");
        cards.blue().delete();
        ada.presses(cards.red(), "Ready");
        ada.presses(cards.red(), "A1");
        assertThat(cards.red().text()).contains("Ada moved first");
    }

    @Test
    void aWinOverPerfectLeadsOnToTheDuel() {
        Message card = againstBot(ada, "starts=rival take=three");
        playOut(card);
        ada.presses(card, "Try a duel");
        assertThat(card.isRacing()).isTrue();
        ada.presses(card, bestTake(card));
        assertThat(card.text()).contains("Ada moved first");
        assertThat(card.has("Hint")).isFalse();
    }

    @Test
    void theMenuOpensADuelAtOneTap() {
        ada.presses(menuPage(ada, ada.direct(), "More"), "Duel the bot");
        assertThat(world.latestIn(ada.direct()).isRacing()).isTrue();

        Message menu = menuPage(ada, group, "Play a friend");
        ada.presses(menu, "Duel");
        ben.presses(menu, "Accept");
        assertThat(menu.isRacing()).isTrue();
    }

    @Test
    void anInlineChallengeCarriesTheDuel() {
        Message card = world.telegram.add(
                world.guestChat(world.telegram),
                null,
                ada.searches("duel").get(0).card());
        ben.presses(card, "Accept");
        assertThat(card.isRacing()).isTrue();
    }

    @Test
    void boardLeavesTheRivalTheSharedCardUntilTheRaceIsDecided() {
        Message card = duel("");
        ada.sends(group, "/board");
        Message adas = ada.sends(group, "/board");
        Message bens = ben.sends(group, "/board");
        assertThat(List.of(card, adas, bens)).allMatch(Message::isRacing);

        ben.presses(card, bestTake(card));

        assertThat(card.buttons()).isEmpty();
        List<Message> live = world.messagesIn(group).stream()
                .filter(message -> !message.buttons().isEmpty())
                .toList();
        assertThat(live).hasSize(1);
        playOut(live.get(0), ben, ada);
        assertThat(live.get(0).result()).contains("Ben wins 2 – 0");
    }

    /** Ada has taken after two seconds, and Zoe's card has just arrived. */
    private PerSeat<Message> raceThatReachesZoeTenSecondsLate() {
        PerSeat<Message> cards = online();
        world.discord.failWith(
                call -> call.card().text().plain().contains("⚡") ? new Outcome.Wait(Duration.ofSeconds(10)) : null);
        ready(cards);
        world.discord.heal();
        world.pass(2);
        assertThat(refused(ada, cards.red(), "A1")).contains("A1 is noted");
        world.pass(8);
        assertThat(List.of(cards.red(), cards.blue())).allMatch(Message::isRacing);
        return cards;
    }

    private Message duel(String options) {
        Message card = ada.sends(group, "/duel " + options, ben);
        ben.presses(card, "Accept");
        return card;
    }

    private PerSeat<Message> online() {
        Message theirs = zoe.sends("/join " + ada.sends("/invite duel").code());
        return new PerSeat<>(world.latestIn(ada.direct()), theirs);
    }

    private void ready(PerSeat<Message> cards) {
        ada.presses(cards.red(), "Ready");
        zoe.presses(cards.blue(), "Ready");
    }

    private static int sticks(Message card) {
        return new Rows(card.rows()).total();
    }
}
