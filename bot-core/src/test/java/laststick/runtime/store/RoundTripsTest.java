package laststick.runtime.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import laststick.FakeInteraction;
import laststick.Message;
import laststick.Outsiders;
import laststick.User;
import laststick.World;
import laststick.features.owner.TypedId;
import laststick.platform.Event;
import laststick.platform.Place;
import laststick.rules.nim.Rows;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Counts the round trips to a real PostgreSQL, which set the pace when it is far away. */
class RoundTripsTest {
    private CountingProxy link;
    private World world;

    /** Its players take one stick at a time, and then ask for a rematch. */
    private record Game(Message card, User ada, User ben) {
        Event.Press nextPress(int round) {
            User player = card.turn().contains("Ben") || (card.turn().isEmpty() && round % 2 == 0) ? ben : ada;
            return player.press(card, card.buttons().get(0).target());
        }
    }

    @BeforeEach
    void connect() throws Exception {
        link = new CountingProxy(TestDatabases.postgresUrl());
        world = World.directlyOn(new Postgres(link.url()).awaitTurn(TestDatabases.DEAF));
    }

    @AfterEach
    void disconnect() throws Exception {
        if (link != null) {
            try (CountingProxy unused = link) {
                world.close();
            }
        }
    }

    /** Each figure includes the commits that note the cards as shown. */
    @Test
    void aChallengeAndItsAcceptTakeAtMostEightAfterARestart() {
        Place group = world.group(world.telegram);
        User ada = world.user(world.telegram, "Ada");
        User ben = world.user(world.telegram, "Ben");
        friends(ada, ben, group);
        // With a key stored, a challenge also looks for what its opener's /forget may have left.
        world.inStore(tx -> new Signatures(new Random(1)).sign(tx, "", 1));
        world.restart();
        world.pass(1);

        assertThat(tripsOf(() -> friends(
                        world.user(world.telegram, "Cleo"),
                        world.user(world.telegram, "Dirk"),
                        world.group(world.telegram))))
                .as("the first after the start")
                .isLessThanOrEqualTo(7);
        assertThat(tripsOf(() -> friends(
                        world.user(world.telegram, "Eve"),
                        world.user(world.telegram, "Finn"),
                        world.group(world.telegram))))
                .as("newcomers in a new group")
                .isLessThanOrEqualTo(7);
        assertThat(tripsOf(() -> friends(ada, ben, group)))
                .as("who have a match going on there")
                .isLessThanOrEqualTo(8);
        assertThat(tripsOf(() -> friends(ada, ben, group)))
                .as("who were here just now")
                .isLessThanOrEqualTo(7);
        assertThat(world.vitals().liveMatches()).isEqualTo(5);
    }

    @Test
    void aMatchAgainstTheBotAndARematchTakeAFew() {
        User ada = world.user(world.telegram, "Ada");
        User ben = world.user(world.telegram, "Ben");
        assertThat(tripsOf(() -> ada.sends("/play normal"))).isLessThanOrEqualTo(4);
        assertThat(tripsOf(() -> ben.presses(ben.sends("/play"), "Easy")))
                .as("by the set-up card")
                .isLessThanOrEqualTo(7);

        Message card = friends(ada, ben, world.group(world.telegram)).card;
        ben.presses(card, "Resign");
        world.pass(0.6);
        ben.presses(card, "Resign");
        assertThat(tripsOf(() -> List.of(ada, ben).forEach(player -> player.presses(card, "Rematch"))))
                .isLessThanOrEqualTo(6);
        assertThat(world.vitals().liveMatches()).isEqualTo(3);
    }

    @Test
    void allTheLinesOfARecordShareOne() {
        User ada = world.user(world.telegram, "Ada");
        Place group = world.group(world.telegram);
        friends(ada, world.user(world.telegram, "Ben"), group);

        assertThat(tripsOf(() -> ada.sends(group, "/stats"))).isEqualTo(3);
    }

    @Test
    void soDoARatedMembersPlaceAndTheLeaderboard() {
        User ada = world.user(world.telegram, "Ada");
        User ben = world.user(world.telegram, "Ben");
        Place group = world.group(world.telegram);
        Message card = friends(ada, ben, group).card;
        ben.presses(card, "Resign");
        world.pass(0.6);
        ben.presses(card, "Resign");
        assertThat(ben.sends(group, "/stats").text()).contains("Rating here 984");
        assertThat(tripsOf(() -> ben.sends(group, "/stats"))).isEqualTo(3);
        assertThat(tripsOf(() -> ben.sends(group, "/top"))).isEqualTo(3);
    }

    /** A result also reads what its players have won before. */
    @Test
    void aMoveOrARematchTakesTwoAndAResultThree() {
        List<Game> games = open(1);
        Message card = games.get(0).card;
        for (int round = 0; round < 22; round++) {
            boolean ends = card.has("Resign") && new Rows(card.rows()).total() == 1;
            assertThat(tripsBeforeTheCards(games, round)).as("round %d", round).isEqualTo(ends ? 3 : 2);
            assertThat(tripsOf(world.clock::settle)).as("after round %d", round).isLessThanOrEqualTo(1);
        }
        assertThat(card.history()).anyMatch(text -> text.contains("📈"));
        assertThat(world.rowsIn("matches")).isEqualTo(2);
    }

    @Test
    void onAPrivateBotWithBlocksAMoveStillTakesTwo() {
        List<Game> games = open(1);
        User owner = world.user(world.telegram, "Olga");
        User abuser = world.user(world.telegram, "Abe");
        world.ownedBy(owner.person().id());
        owner.sends("/owner approve " + TypedId.of(games.get(0).card.place()));
        owner.sends("/owner block " + TypedId.of(abuser.person().id()));
        Message question = abuser.sends("/forget");
        abuser.presses(question, question.buttons().get(0));
        world.admit(new Outsiders(true, true, true));
        // The first move after a start reads its match.
        tripsBeforeTheCards(games, 0);
        for (int round = 1; round < 4; round++) {
            world.clock.settle();
            assertThat(tripsBeforeTheCards(games, round)).as("round %d", round).isEqualTo(2);
        }
    }

    /** One round trip carries 255 statements, and a move makes about two. */
    @ParameterizedTest
    @CsvSource({"50, 2", "200, 3"})
    void movesThatShareACommitShareItsRoundTrips(int presses, int most) {
        List<Game> games = open(presses);
        for (int round = 0; round < 3; round++) {
            assertThat(tripsBeforeTheCards(games, round)).as("round %d", round).isBetween(2, most);
            // Here each card arrives alone, and so is noted in a commit of its own.
            assertThat(tripsOf(world.clock::settle)).as("after round %d", round).isLessThanOrEqualTo(presses);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 40})
    void soDoMovesInParties(int presses) {
        Map<Message, List<User>> parties = new LinkedHashMap<>();
        while (parties.size() < presses) {
            List<User> players = Stream.of("Ada", "Ben", "Cleo")
                    .map(name -> world.user(world.telegram, name))
                    .toList();
            Message card = players.get(0).sends(world.group(world.telegram), "/party");
            players.subList(1, 3).forEach(player -> player.presses(card, "Join"));
            players.get(0).presses(card, "Start");
            parties.put(card, players);
        }
        for (int round = 0; round < 4; round++) {
            assertMovesTakeTwo(
                    parties.keySet(),
                    card -> parties.get(card).stream()
                            .filter(player -> card.turn().contains(player.name()))
                            .findFirst()
                            .orElseThrow());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 40})
    void soDoAnswersInRushes(int presses) {
        Map<Message, User> runs = new LinkedHashMap<>();
        while (runs.size() < presses) {
            User ada = world.user(world.telegram, "Ada");
            Message card = ada.sends("/rush");
            ada.presses(card, "Go");
            runs.put(card, ada);
        }
        for (int round = 0; round < 2; round++) {
            assertMovesTakeTwo(runs.keySet(), runs::get);
        }
    }

    @Test
    void aMatchThatIsNotInMemoryAddsOne() {
        List<Game> games = open(20);
        for (int round = 0; round < 3; round++) {
            emptyTheCaches();
            assertThat(tripsBeforeTheCards(games, round)).as("round %d", round).isBetween(3, 2 + games.size());
            world.clock.settle();
        }
    }

    @Test
    void refusedAndRepeatedPressesAddNone() {
        Game game = open(1).get(0);
        Event.Press press = game.nextPress(0);
        User onlooker = world.user(world.telegram, "Cleo");
        Event.Press again =
                new Event.Press(((FakeInteraction) press.interaction()).again(), press.data(), press.address(), false);
        int before = link.roundTrips();
        List.of(press, again, game.nextPress(0), onlooker.press(game.card, press.data()))
                .forEach(world::enqueue);
        world.clock.step();
        assertThat(link.roundTrips() - before).isEqualTo(2);

        world.clock.settle();
        assertThat(game.card.rows()).containsExactly(0, 3, 5, 7);
    }

    @Test
    void twoResultsOfOnePairInOneCommitAreRatedOneAfterTheOther() {
        User ada = world.user(world.telegram, "Ada");
        User ben = world.user(world.telegram, "Ben");
        Place group = world.group(world.telegram);
        List<Game> games = List.of(friends(ada, ben, group), friends(ada, ben, group));
        for (int round = 0; round < 4; round++) {
            tripsBeforeTheCards(games, round);
            world.clock.settle();
        }
        for (int time = 0; time < 2; time++) {
            world.pass(0.6);
            world.deliver(games.stream()
                    .map(game -> ben.press(game.card, game.card.button("Resign").target()))
                    .toArray(Event[]::new));
        }

        assertThat(games.get(0).card.text()).contains("+16");
        assertThat(games.get(1).card.text()).contains("📈").doesNotContain("+16");
    }

    private void emptyTheCaches() {
        assertThatThrownBy(() -> world.inStore(tx -> tx.update("a statement that is rolled back")));
        world.takeLog();
    }

    /** Rated matches in groups, and every other one against the bot. */
    private List<Game> open(int count) {
        List<Game> games = new ArrayList<>();
        while (games.size() < count) {
            User ada = world.user(world.telegram, "Ada");
            games.add(
                    games.size() % 2 == 0
                            ? friends(ada, world.user(world.telegram, "Ben"), world.group(world.telegram))
                            : new Game(ada.sends("/play normal starts=me boards=1"), ada, ada));
        }
        return games;
    }

    private static Game friends(User ada, User ben, Place group) {
        Message card = ada.sends(group, "/challenge starts=coin boards=1", ben);
        ben.presses(card, "Accept");
        return new Game(card, ada, ben);
    }

    /** Presses the first button of every card at once. */
    private void assertMovesTakeTwo(Set<Message> cards, Function<Message, User> mover) {
        Map<Message, String> before = cards.stream().collect(Collectors.toMap(card -> card, Message::text));
        List<Event.Press> presses = cards.stream()
                .map(card -> mover.apply(card).press(card, card.buttons().get(0).target()))
                .toList();
        assertThat(tripsBeforeTheCard(cards.iterator().next(), presses)).isEqualTo(2);
        assertThat(tripsOf(world.clock::settle)).isLessThanOrEqualTo(cards.size());
        assertThat(cards).noneMatch(card -> card.text().equals(before.get(card)));
    }

    private int tripsBeforeTheCards(List<Game> games, int round) {
        return tripsBeforeTheCard(
                games.get(0).card,
                games.stream().map(game -> game.nextPress(round)).toList());
    }

    /** Makes the presses at once, and runs the core until the card has changed. */
    private int tripsBeforeTheCard(Message card, List<Event.Press> presses) {
        int versions = card.history().size();
        return tripsOf(() -> {
            presses.forEach(world::enqueue);
            while (card.history().size() == versions) {
                assertThat(world.clock.step()).as("a card is on its way").isTrue();
            }
        });
    }

    private int tripsOf(Runnable play) {
        int before = link.roundTrips();
        play.run();
        return link.roundTrips() - before;
    }
}
