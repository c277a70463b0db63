package laststick.runtime.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import laststick.FakeInteraction;
import laststick.Message;
import laststick.User;
import laststick.World;
import laststick.platform.Event;
import laststick.platform.Place;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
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

    @ParameterizedTest
    @ValueSource(ints = {1, 200})
    void aCommitTakesTwoRoundTripsThroughMovesResultsAndRematches(int presses) {
        List<Game> games = open(presses);
        for (int round = 0; round < 22; round++) {
            assertThat(tripsBeforeTheCards(games, round)).as("round %d", round).isEqualTo(2);
            int before = link.roundTrips();
            world.clock.settle();
            // Here each card arrives alone, and so is noted in a commit of its own.
            assertThat(link.roundTrips() - before).as("after round %d", round).isLessThanOrEqualTo(2 * presses);
        }
        assertThat(games.get(0).card.history()).anyMatch(text -> text.contains("📈"));
        assertThat(world.rowsIn("matches")).isGreaterThanOrEqualTo(2 * presses);
    }

    @Test
    void withNothingCachedItTakesAtMostThree() {
        List<Game> games = open(20);
        for (int round = 0; round < 19; round++) {
            emptyTheCaches();
            assertThat(tripsBeforeTheCards(games, round)).as("round %d", round).isBetween(2, 3);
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

    /** Presses on every card at once, and runs the core until the first has changed. */
    private int tripsBeforeTheCards(List<Game> games, int round) {
        Message first = games.get(0).card;
        int cards = first.history().size();
        int before = link.roundTrips();
        games.forEach(game -> world.enqueue(game.nextPress(round)));
        while (first.history().size() == cards) {
            assertThat(world.clock.step()).as("a card is on its way").isTrue();
        }
        return link.roundTrips() - before;
    }
}
