package laststick.features.players;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import laststick.GameTestBase;
import laststick.Message;
import laststick.User;
import laststick.platform.Friend;
import laststick.platform.Person;
import org.junit.jupiter.api.Test;

class ForgetTest extends GameTestBase {
    private final User who = world.user(world.telegram, "Wilhelmina");

    @Test
    void nothingOfThePersonIsLeftInAnyTableAndRivalsKeepTheirResults() {
        playOut(match(who, ben, group, "starts=coin"), who, ben);
        playOut(againstBot(who, ""), who);
        Message midMatch = match(cleo, who, group, "starts=coin");
        play(midMatch, "D1, D1", cleo, who);
        againstBot(who, "fuse=60");
        who.sends("/settings boards=5");
        who.sends("/invite");
        who.sends("/play");
        who.searches("");
        Message opened = who.sends(group, "/challenge", dirk);
        Message named = ada.sends(group, "/challenge", who);
        dirk.sends(group, "/challenge", new Friend.ByUsername(who.person().username()));
        String bensRecord = ben.sends(group, "/stats").text().replaceFirst(", rank \\d", "");
        assertThat(tracesOf(who)).hasSizeGreaterThan(20);

        who.presses(who.sends("/forget"), "Erase everything");
        world.pass(200);

        assertThat(tracesOf(who)).isEmpty();
        assertThat(midMatch.text()).contains("Someone resigned", "🏆 Cleo").doesNotContain("Wilhelmina");
        assertThat(midMatch.has("Rematch")).isFalse();
        assertThat(List.of(opened, named)).allMatch(card -> card.buttons().isEmpty());
        assertThat(ben.sends(group, "/stats").text().replaceFirst(", rank \\d", ""))
                .isEqualTo(bensRecord);
        assertThat(cleo.sends("/stats").text()).contains("1 won");
    }

    @Test
    void onlyTheAskerCanConfirmAndOnlyForTenMinutes() {
        playOut(againstBot(who, ""), who);
        Message question = who.sends(group, "/forget");
        assertThat(refused(ben, question, "Erase everything")).contains("That button is someone else's.");
        world.pass(601);
        assertThat(refused(who, question, "Erase everything")).contains("too old");
        who.presses(question, "Cancel");
        assertThat(who.sends("/stats").text()).contains("65 coins");
    }

    @Test
    void lookingOnStoresNothingAboutAPerson() {
        Message card = match("");
        who.presses(card, "D1");
        List.of("/help", "/stats", "/rules", "/top", "/settings", "/start")
                .forEach(command -> who.sends(group, command));
        assertThat(tracesOf(who)).isEmpty();
    }

    private List<String> tracesOf(User user) {
        Person person = user.person();
        return world.everythingStored().stream()
                .filter(value -> Stream.of(person.id().id(), person.name(), person.username())
                        .anyMatch(value::contains))
                .toList();
    }
}
