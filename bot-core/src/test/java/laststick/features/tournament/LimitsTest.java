package laststick.features.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import laststick.GameTestBase;
import laststick.InMemoryPlatform;
import laststick.Message;
import laststick.User;
import org.junit.jupiter.api.Test;

/** The fixture fails any card that a platform would refuse, so playing through is the check. */
class LimitsTest extends GameTestBase {
    @Test
    void sixtyFourNamesOfTwentyCharactersFitWhole() {
        TournamentFixture cup =
                new TournamentFixture(world, world.discord).with(64, "@www.example.com/x%02d"::formatted);
        List<String> names = cup.players.stream().map(User::name).toList();
        assertThat(names).allMatch(name -> name.length() == 20);
        assertThat(cup.card.text()).contains(names);
        cup.start();
        for (int batch = 0; batch < 30 && cup.announcements().isEmpty(); batch++) {
            cup.nobodyComes();
        }
        for (String round : List.of("Semi-finals", "Quarter-finals", "Round of 16", "Round of 32", "Round of 64")) {
            yan.presses(cup.card, round);
        }
        assertThat(cup.card.text()).contains(names).contains("🏆");
    }

    @Test
    void namesOfLongEmojiAreCutBetweenCharacters() {
        String family = "👩‍👩‍👧";
        TournamentFixture cup = new TournamentFixture(world, world.telegram)
                .with(64, number -> "%02d".formatted(number) + family.repeat(7))
                .start();
        assertThat(cup.card.text()).contains("01" + family.repeat(2) + "…");
        cup.nobodyComes();
        assertThat(cup.card.text()).contains("Round of 32");
    }

    @Test
    void sixteenPlayersStayInsideAGroupsAllowanceBesideABusyMatch() {
        TournamentFixture cup = new TournamentFixture(world, world.telegram);
        world.pace(true, true);
        world.pass(120);
        Message beside = match(ada, ben, cup.group, "rows=21-21-21-21-21 take=three boards=1");
        world.pass(5);

        for (int joined = 0; joined < 16; joined += 4) {
            cup.with(4);
            moveAndWait(beside);
        }
        cup.start();
        moveAndWait(beside);
        for (int turn = 0; turn < 40 && cup.announcements().isEmpty(); turn++) {
            for (Message card : cup.liveCards().stream().limit(1).toList()) {
                cup.resign(cup.red(card));
            }
            moveAndWait(beside);
        }

        assertThat(cup.announcements()).hasSize(1);
        assertThat(cup.card.history())
                .anyMatch(text -> text.contains("Quarter-finals\n"))
                .anyMatch(text -> text.contains("Semi-finals\n"));
        List<Instant> calls = world.telegram.calls().stream()
                .filter(call -> call.place().equals(cup.group))
                .map(InMemoryPlatform.Call::at)
                .toList();
        assertThat(calls).hasSizeGreaterThan(30);
        for (int i = 20; i < calls.size(); i++) {
            assertThat(Duration.between(calls.get(i - 20), calls.get(i))).isGreaterThan(Duration.ofMinutes(1));
        }
    }

    /** A move's card follows within five seconds, whatever the bracket wants. */
    private void moveAndWait(Message match) {
        List<Integer> before = match.rows();
        actor(match).presses(match, match.takes().get(0));
        world.pass(5);
        assertThat(match.rows()).isNotEqualTo(before);
    }
}
