package laststick.features.party;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import laststick.GameTestBase;
import laststick.InMemoryPlatform;
import laststick.Message;
import laststick.User;
import laststick.platform.Button;
import laststick.platform.Event;
import laststick.platform.Place;
import laststick.rules.nim.Rows;
import org.junit.jupiter.api.Test;

class PartyTest extends GameTestBase {
    @Test
    void whoeverTakesTheLastStickIsOutAndTheLastOneLeftWins() {
        Message card = started(group, ada, ben, cleo, dirk);
        List<Integer> sticks = new ArrayList<>(List.of(total(card)));
        List<User> out = new ArrayList<>();

        while (card.result().isEmpty()) {
            User mover = actor(card);
            assertThat(out).doesNotContain(mover);
            String take = card.takes().get(card.takes().size() - 1);
            boolean last = take.substring(1).equals(String.valueOf(total(card)));
            mover.presses(card, take);
            if (last) {
                out.add(mover);
                sticks.add(total(card));
                assertThat(card.text()).contains(mover.name() + " took the last stick");
            }
        }

        assertThat(sticks).containsExactly(18, 15, 12, 0);
        User winner = Stream.of(ada, ben, cleo, dirk)
                .filter(user -> !out.contains(user))
                .findFirst()
                .orElseThrow();
        assertThat(card.result()).contains(winner.name());
        assertThat(card.text()).containsPattern("🥈 .*" + out.get(2).name());
        assertThat(winner.sends("/stats").text()).contains("Parties: 1 won of 1");
        assertThat(out.get(0).sends("/stats").text()).contains("Parties: 0 won of 1");
        ben.presses(card, "New party");
        cleo.presses(card, "New party");
        cleo.presses(card, "New party");
        assertThat(world.messagesIn(group)).hasSize(2);
        assertThat(world.latestIn(group).text()).contains("Ben", "Cleo");
    }

    @Test
    void aPressThatCannotCountChangesNothingAndSaysWhy() {
        Message card = ben.sends(group, "/party");
        assertThat(refused(ben, card, "Start")).contains("at least 3");
        assertThat(refused(ben, card, "Join")).contains("already");
        cleo.presses(card, "Join");
        assertThat(refused(cleo, card, "Add bot")).contains("Only Ben");
        ada.presses(card, "Join");
        ben.presses(card, "Start");

        User mover = actor(card);
        Button take = card.button("A1");
        assertThat(refused(dirk, card, take)).contains("not playing");
        assertThat(refused(ben, card, "Cancel")).contains("Only an admin");
        mover.presses(card, take);
        assertThat(refused(mover, card, take)).contains("turn");
        assertThat(refused(actor(card), card, take)).contains("earlier turn");
        assertThat(total(card)).isEqualTo(14);

        ada.presses(card, "Cancel");
        assertThat(card.text()).contains("called off");
        assertThat(refused(mover, card, take)).contains("over");
    }

    @Test
    void botsFillSeatsGiveThemUpToPeopleAndNeverHoldTheTurn() {
        Message card = zoe.sends(server, "/party");
        IntStream.range(0, 5).forEach(bot -> zoe.presses(card, "Add bot"));
        assertThat(refused(zoe, card, "Add bot")).contains("6 seats");
        yan.presses(card, "Join");
        zoe.presses(card, "Leave");
        yan.presses(card, "Start");

        while (card.result().isEmpty()) {
            assertThat(card.turn()).contains("Yan");
            yan.presses(card, card.takes().get(0));
        }
        assertThat(card.text()).contains("5️⃣").doesNotContain("Zoe");
    }

    @Test
    void theSecondBurnOutRunningPutsAPlayerOut() {
        Message card = started(server, yan, zoe, world.user(world.discord, "Xia"));
        String first = card.turn();
        world.pass(29);
        assertThat(card.turn()).isEqualTo(first);
        assertThat(card.text()).contains("Hurry");
        world.pass(62);
        assertThat(total(card)).isEqualTo(12);
        assertThat(card.turn()).isEqualTo(first);
        assertThat(card.text()).contains("again, and you are out");
        world.pass(30);
        assertThat(card.text()).contains("twice and is out");
        world.pass(30);
        assertThat(card.result()).isNotEmpty();
    }

    @Test
    void aTurnRunsFromWhenItsCardWasShown() {
        Message card = started(group, ada, ben, cleo);
        world.telegram.lagBy(call -> Duration.ofSeconds(4));
        actor(card).presses(card, "A1");
        world.pass(33);
        assertThat(total(card)).isEqualTo(14);
        world.pass(2);
        assertThat(total(card)).isEqualTo(13);
    }

    @Test
    void nobodyPaysForARestartOrAnOutage() {
        Message card = started(group, ada, ben, cleo);
        world.pass(25);
        world.restartAfter(Duration.ofHours(3));
        world.pass(25);
        world.telegram.goSilent();
        world.pass(100);
        world.telegram.heal();
        world.pass(25);
        assertThat(total(card)).isEqualTo(15);
        world.pass(20);
        assertThat(total(card)).isEqualTo(14);
    }

    @Test
    void aDeletedCardPausesThePartyAndBoardBringsItBack() {
        Message card = started(group, ada, ben, cleo);
        card.delete();
        world.pass(300);
        assertThat(ben.sends("/board").text()).contains("where the others can see it");

        Message again = ben.sends(group, "/board");
        assertThat(total(again)).isEqualTo(14);
        again.delete();
        world.idle(Duration.ofMinutes(65));
        assertThat(ben.sends(group, "/board").text()).contains("no match");
    }

    @Test
    void boardAndResignOfferThePartyBesideAMatch() {
        Message card = started(group, ada, ben, cleo);
        ben.sends(group, "/play easy");
        Message choice = ben.sends(group, "/resign");
        assertThat(choice.text()).contains("2  🎉 Party");
        assertThat(refused(cleo, choice, "2")).contains("someone else");
        ben.presses(choice, "2");
        ben.presses(choice, "Resign");

        assertThat(card.text()).contains("Out: Ben");
    }

    @Test
    void itIsOneOfABusyGroupsThreeAndKeepsToTheAllowance() {
        world.pace(false, true);
        Message card = ada.sends(group, "/party");
        Stream.of(ben, cleo).forEach(user -> user.presses(card, "Join"));
        ada.presses(card, "Start");
        for (User user : List.of(ada, ben, cleo, dirk)) {
            world.pass(5);
            user.sends(group, user == dirk ? "/party" : "/play easy");
        }
        world.pass(10);

        assertThat(world.messagesIn(group))
                .extracting(Message::text)
                .anyMatch(text -> text.contains("Try again when a match has ended"));
        assertThat(world.messagesIn(group))
                .filteredOn(message -> !message.takes().isEmpty())
                .hasSize(3);
    }

    @Test
    void itFollowsTheGroupsRulesAboutRoomsAndBots() {
        Place topic = new Place(group.platform(), group.kind(), group.chat(), "7");
        ada.sends(topic, "/settings here");
        ada.sends(topic, "/settings bots=off");
        assertThat(ben.sends(group, "/party").text()).contains("only in");

        Message card = ben.sends(topic, "/party");
        assertThat(refused(ben, card, "Add bot")).contains("off");
        ada.asAnonymous().sends(topic, "/party Отмена");
        assertThat(card.text()).contains("called off");
    }

    @Test
    void aGroupsMenuBecomesTheSignUpAndALateStartCallsThePlayers() {
        Message menu = menuPage(ada, group, "Play a friend");
        Button party = menu.button("Party");
        Stream.of(ada, ada, ben, cleo, cleo).forEach(user -> user.presses(menu, party));
        assertThat(world.messagesIn(group)).containsExactly(menu);

        world.pass(120);
        ada.presses(menu, "Start");
        assertThat(world.latestIn(group).notified()).containsExactly("Ben", "Cleo");
    }

    /** Every seed mixes moves, leaving, stalling, /forget, bots and restarts in its own way. */
    @Test
    void anyMixEndsWithOneWinnerOrACancellation() {
        Set<Boolean> endings = new HashSet<>();
        for (int seed = 0; seed < 60; seed++) {
            Random random = new Random(new SplittableRandom(seed).nextLong());
            InMemoryPlatform network = random.nextBoolean() ? world.telegram : world.discord;
            Place chat = world.group(network);
            List<User> people = IntStream.range(0, 1 + random.nextInt(6))
                    .mapToObj(n -> world.user(network, "Guest" + n))
                    .toList();
            Message card = people.get(0).sends(chat, "/party");
            people.forEach(user -> user.presses(card, "Join"));
            IntStream.range(0, random.nextInt(5)).forEach(bot -> people.get(0).presses(card, "Add bot"));
            List<User> forgotten = new ArrayList<>();

            for (int act = 0; card.has("Leave"); act++) {
                assertThat(act).as("acts with seed %d", seed).isLessThan(300);
                User anyone = people.get(random.nextInt(people.size()));
                int roll = random.nextInt(30);
                if (roll == 0) {
                    anyone.presses(card, "Leave");
                } else if (roll == 1) {
                    anyone.presses(anyone.sends("/forget"), "Erase everything");
                    forgotten.add(anyone);
                } else if (roll == 2) {
                    world.deliver(new Event.Left(chat, anyone.person().id(), world.nextId()));
                } else if (roll == 3) {
                    world.restartAfter(Duration.ofSeconds(random.nextInt(90)));
                } else if (roll < 10) {
                    world.idle(Duration.ofSeconds(random.nextInt(100)));
                } else if (card.has("Start")) {
                    anyone.presses(card, "Start");
                } else {
                    actor(card, people.toArray(User[]::new))
                            .presses(
                                    card,
                                    card.takes().get(random.nextInt(card.takes().size())));
                }
            }

            boolean won = !card.result().isEmpty();
            endings.add(won);
            assertThat(card.text())
                    .as("seed %d", seed)
                    .containsPattern(won ? "wins the party" : "called off|fizzled out");
            List<String> winners = people.stream()
                    .filter(user -> user.sends("/stats").text().contains("1 won of 1"))
                    .map(User::name)
                    .toList();
            assertThat(winners)
                    .as("seed %d", seed)
                    .hasSize(card.result().contains("Guest") ? 1 : 0)
                    .allMatch(card.result()::contains);
            forgotten.forEach(user -> assertThat(world.everythingStored())
                    .filteredOn(value -> value.contains(" FROM part"))
                    .noneMatch(value -> value.contains(user.person().id().id())));
        }
        assertThat(endings).containsExactlyInAnyOrder(true, false);
        world.skip(Duration.ofDays(3));
        world.pass(601);
        assertThat(world.rowsIn("parties") + world.rowsIn("party_members")).isZero();
    }

    private static Message started(Place chat, User... people) {
        Message card = people[0].sends(chat, "/party");
        Stream.of(people).skip(1).forEach(user -> user.presses(card, "Join"));
        people[0].presses(card, "Start");
        return card;
    }

    private static int total(Message card) {
        return new Rows(card.rows()).total();
    }
}
