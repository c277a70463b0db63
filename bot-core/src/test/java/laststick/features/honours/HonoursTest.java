package laststick.features.honours;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import laststick.GameTestBase;
import laststick.InMemoryErrands;
import laststick.Message;
import laststick.User;
import laststick.platform.Button;
import laststick.platform.Errand;
import laststick.platform.Errand.Reason;
import laststick.platform.Event;
import laststick.platform.Place;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HonoursTest extends GameTestBase {
    private final InMemoryErrands errands = world.discord.errands;

    @Test
    void theRolePassesFromChampionToChampion() {
        yan.sends(server, "/settings champion=King");
        assertThat(world.latestIn(server).text()).endsWith("badge: King");
        User first = champion();
        assertThat(errands.wornBy(first)).containsExactly("King");

        User second = champion();
        assertThat(errands.wornBy(first)).isEmpty();
        assertThat(errands.wornBy(second)).containsExactly("King");
        assertThat(errands.asked)
                .contains(new Errand.Give(
                        "King", yan.person().id(), second.person().id()));
    }

    @Test
    void theReigningChampionGetsANewRoleInPlaceOfTheOld() {
        User champion = crowned();
        yan.sends(server, "/settings role \"Stick Queen\"");
        assertThat(errands.wornBy(champion)).containsExactly("Stick Queen");
    }

    @Test
    void aRefusedRoleLeavesTheOldInForce() {
        User champion = crowned();
        errands.answerWith(errand -> new Errand.Refused(Reason.POWERFUL_ROLE));
        yan.sends(server, "/settings champion Moderator");

        assertThat(world.latestIn(server).text()).contains("unchanged", "grants a permission");
        assertThat(yan.sends(server, "/settings champion").text()).contains("badge: King");
        assertThat(errands.wornBy(champion)).containsExactly("King");
    }

    @ParameterizedTest
    @ValueSource(strings = {"champion off", "champion=OFF", "reset", "top reset", "bar"})
    void itComesOff(String typed) {
        User champion = crowned();
        yan.sends(server, "/settings " + typed, champion);
        assertThat(errands.wornBy(champion)).isEmpty();
        assertThat(world.rowsIn("honour_wearers")).isZero();
    }

    @Test
    void forgettingTakesItOffAndLeavesNoId() {
        User champion = crowned();
        forget(champion);
        forget(yan);
        assertThat(errands.wornBy(champion)).isEmpty();
        assertThat(world.everythingStored())
                .doesNotContain(champion.person().id().id(), yan.person().id().id());
    }

    @Test
    void aRoleThatSomeoneElseGaveStays() {
        User champion = champion();
        errands.wornBy(champion).add("King");
        yan.sends(server, "/settings champion King");
        champion();
        assertThat(errands.wornBy(champion)).containsExactly("King");
    }

    @Test
    void aRoleThatWasGivenJustBeforeACrashIsStillTheBotsToTake() {
        errands.loseReplyWhen(Errand.Give.class::isInstance);
        User champion = crowned();
        world.restart();
        yan.sends(server, "/settings champion off");
        assertThat(errands.wornBy(champion)).isEmpty();
    }

    @Test
    void aMissingPermissionIsNamedOnceAndNotTriedAgain() {
        yan.sends(server, "/settings champion King");
        errands.answerWith(
                errand -> errand instanceof Errand.Give ? new Errand.Refused(Reason.PERMISSION, "Manage Roles") : null);
        champion();
        champion();
        world.skip(Duration.ofHours(2));

        assertThat(told("Manage Roles")).isOne();
        assertThat(errands.asked).filteredOn(Errand.Give.class::isInstance).hasSize(2);
    }

    @Test
    void anAdminSetsATagByButtonsAndAMemberCannot() {
        Message card = ada.sends(group, "/settings");
        ada.presses(card, "Admin");
        ada.presses(
                card,
                card.buttons().stream()
                        .filter(button -> button.label().endsWith("badge"))
                        .findFirst()
                        .orElseThrow());
        Button preset = card.buttons().get(0);
        assertThat(refused(ben, card, preset)).containsIgnoringCase("admin");

        ada.presses(card, preset);
        ada.presses(card, "Back");
        assertThat(card.text()).contains("badge: Champion");
        ada.presses(card, "Switch off");
        assertThat(card.text()).contains("no badge");
    }

    @Test
    void aTagFollowsItsGroupToANewId() {
        ada.sends(group, "/settings tag King");
        Place moved = world.group(world.telegram);
        world.deliver(new Event.Moved(group, moved));
        assertThat(ada.sends(moved, "/settings tag").text()).contains("badge: King");
    }

    @Test
    void eachWeekIsAnEventUntilItIsCancelled() {
        yan.sends(server, "/tournament \"Stick Cup\" in 1h weekly");
        String first = errands.events.keySet().iterator().next();
        world.skip(Duration.ofMinutes(45));
        world.skip(Duration.ofMinutes(15));
        assertThat(errands.events).hasSize(1).containsValue("Stick Cup").doesNotContainKey(first);

        yan.sends(server, "/tournament cancel");
        assertThat(errands.events).isEmpty();
        assertThat(world.rowsIn("scheduled_events") + world.rowsIn("errands")).isZero();
    }

    @Test
    void anEarlyStartRemovesTheEventAndOneOnTimeKeepsItToTheEnd() {
        Message early = yan.sends(server, "/tournament in 2h");
        enter(early);
        yan.presses(
                early,
                early.buttons().stream()
                        .filter(button -> button.label().startsWith("Start"))
                        .findFirst()
                        .orElseThrow());
        assertThat(errands.events).isEmpty();
        world.idle(Duration.ofMinutes(21));

        enter(yan.sends(server, "/tournament in 10m"));
        world.idle(Duration.ofMinutes(11));
        assertThat(errands.events).containsValue("Tournament");
        world.idle(Duration.ofMinutes(21));
        assertThat(errands.events).isEmpty();
    }

    @Test
    void anEventWhoseAnswerWasLostIsRemovedAllTheSame() {
        errands.loseReplyWhen(Errand.Announce.class::isInstance);
        yan.sends(server, "/tournament in 2h");
        world.restart();
        yan.sends(server, "/tournament cancel");
        assertThat(errands.events).isEmpty();
    }

    @Test
    void anErrandThatKeepsFailingIsGivenUpAloud() {
        errands.answerWith(errand -> new Errand.Failed("HTTP 502"));
        yan.sends(server, "/tournament in 72h");
        for (int hour = 0; hour < 36; hour++) {
            world.skip(Duration.ofHours(1));
        }
        assertThat(errands.asked).hasSize(32);
        assertThat(told("could not add it")).isOne();
    }

    private User crowned() {
        User champion = champion();
        yan.sends(server, "/settings champion King");
        assertThat(errands.wornBy(champion)).containsExactly("King");
        return champion;
    }

    /** Three newcomers enter and never come, so the draw decides. */
    private User champion() {
        Message card = yan.sends(server, "/tournament");
        List<User> players = enter(card);
        yan.presses(card, "Start");
        world.idle(Duration.ofMinutes(21));
        String id = world.inStore(
                        tx -> tx.first("SELECT person FROM champions ORDER BY won_at DESC", row -> row.text("person")))
                .orElseThrow();
        return players.stream()
                .filter(player -> player.person().id().id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    private List<User> enter(Message card) {
        List<User> players = Stream.of("Ida", "Jon", "Kim")
                .map(name -> world.user(world.discord, name))
                .toList();
        players.forEach(player -> player.presses(card, "Join"));
        return players;
    }

    private static void forget(User user) {
        user.presses(user.sends("/forget"), "Erase everything");
    }

    private long told(String words) {
        return world.messagesIn(server).stream()
                .filter(message -> message.text().contains(words))
                .count();
    }
}
