package laststick.runtime.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import laststick.Message;
import laststick.User;
import laststick.World;
import laststick.features.players.BatchedWork;
import laststick.platform.Event;
import laststick.platform.Place;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Every chat waits for each commit, so work on many rows must not take a round trip for each. */
class LongWorkTest {
    private static final int COPIES = 250;

    private CountingProxy link;
    private World world;
    private User ada;
    private User ben;
    private Place group;

    @BeforeEach
    void connect() throws Exception {
        link = new CountingProxy(TestDatabases.postgresUrl());
        world = World.directlyOn(new Postgres(link.url()).awaitTurn(TestDatabases.DEAF));
        ada = world.user(world.discord, "Ada").asAdmin(true);
        ben = world.user(world.discord, "Ben");
        group = world.group(world.discord);
    }

    @AfterEach
    void disconnect() throws Exception {
        if (link != null) {
            try (CountingProxy unused = link) {
                world.close();
            }
        }
    }

    @Test
    void theCleanUpTakesAFewRoundTripsACommit() {
        aLongHistory();
        List<String> tables = List.of(
                "matches",
                "seats",
                "offers",
                "parties",
                "party_members",
                "rushes",
                "tournaments",
                "entrants",
                "pairs",
                "views",
                "events");
        assertThat(tables).allMatch(table -> world.rowsIn(table) > 0);
        world.restartAfter(Duration.ofDays(31));
        world.pass(59);
        assertThat(longestCommitIn(Duration.ofSeconds(3))).isBetween(1, 5);
        assertThat(tables).allMatch(table -> world.rowsIn(table) == 0);
    }

    @Test
    void removalFromABusyGroup() {
        aLongHistory();
        int finished = world.rowsIn("views WHERE state = 'live' AND finished = 1");
        liveGames(30);
        assertThat(longestCommitAfter(new Event.Removed(group, world.nextId()))).isLessThanOrEqualTo(20);
        assertThat(world.vitals().liveMatches()).isZero();
        assertThat(world.rowsIn("offers WHERE state = 'open'")).isZero();
        assertThat(world.rowsIn("views WHERE state = 'live' AND kind = 'group'"))
                .as("The cards of finished matches are left alone")
                .isEqualTo(finished)
                .isPositive();
    }

    @Test
    void aBusyGroupGetsANewId() {
        aLongHistory();
        liveGames(30);
        Place moved = world.group(world.discord);
        assertThat(longestCommitAfter(new Event.Moved(group, moved))).isLessThanOrEqualTo(20);
        assertThat(world.messagesIn(moved)).hasSize(60);
        assertThat(world.rowsIn("views WHERE kind = 'group'")).isEqualTo(60);
    }

    @Test
    void aKeenPlayerAsksToBeForgotten() {
        aLongHistory();
        Message question = ada.sends("/forget");
        assertThat(longestCommitAfter(
                        ada.press(question, question.button("Erase everything").target())))
                .isLessThanOrEqualTo(45);
        assertThat(world.everythingStored().stream()
                        .filter(value -> value.contains(ada.person().id().id())))
                .isEmpty();
    }

    @Test
    void aKeenPlayersSeatsAreGivenUpInBatchesThatSpareTheirNextMatch() {
        aLongHistory();
        String seats = "seats WHERE person = '" + ada.person().id().id() + "'";
        int played = world.rowsIn(seats);

        ada.presses(ada.sends("/forget"), "Erase everything");
        assertThat(world.rowsIn(seats)).isEqualTo(played - BatchedWork.ROWS);

        Message next = ada.sends(group, "/challenge", ben);
        ben.presses(next, "Accept");
        world.restart();
        resign(ben, next);
        world.pass(2);
        assertThat(world.rowsIn(seats)).isOne();
    }

    @Test
    void manyCardsAreBehindAsAfterARestart() {
        aLongHistory();
        liveGames(10);
        world.inStore(tx -> tx.update("UPDATE views SET wanted = wanted + 1 WHERE address NOT LIKE '%:copy%'"));
        assertThat(longestCommitIn(Duration.ofSeconds(2))).isLessThanOrEqualTo(20);
        assertThat(world.rowsIn("views WHERE wanted > shown")).isZero();
    }

    @Test
    void aFullTournamentStartsAndIsCalledOff() {
        Place chat = world.group(world.telegram);
        User admin = world.user(world.telegram, "Olga").asAdmin(true);
        Message card = admin.sends(chat, "/tournament");
        for (int i = 0; i < 256; i++) {
            User player = world.user(world.telegram, "Player" + i);
            player.follows(player.presses(card, "Join").link());
        }
        world.restart();
        assertThat(longestCommitAfter(admin.press(card, card.button("Start").target())))
                .isLessThanOrEqualTo(30);
        assertThat(world.vitals().liveMatches()).isEqualTo(128);
        world.restart();
        assertThat(longestCommitAfter(new Event.Removed(chat))).isLessThanOrEqualTo(30);
        assertThat(world.vitals().liveMatches()).isZero();
    }

    @Test
    void aLargeRoundOpensAndClosesAFewMatchesACommit() {
        Message card = ada.sends(group, "/tournament");
        for (int i = 0; i < 32; i++) {
            world.user(world.discord, "Player" + i).presses(card, "Join");
        }

        assertThat(liveMatchesAfter(ada.press(card, card.button("Start").target())))
                .containsExactly(0L, 8L, 16L);
        assertThat(liveMatchesAfter(new Event.Removed(group, world.nextId()))).containsExactly(16L, 8L, 0L);
    }

    @Test
    void aFullTournamentInAChannelStartsAndItsPlayersAreCalled() {
        Message card = ada.sends(group, "/tournament");
        for (int i = 0; i < 256; i++) {
            world.user(world.discord, "Player" + i).presses(card, "Join");
        }
        world.restart();
        assertThat(longestCommitAfter(ada.press(card, card.button("Start").target())))
                .isLessThanOrEqualTo(30);
        world.restart();
        assertThat(longestCommitIn(Duration.ofSeconds(40))).isLessThanOrEqualTo(30);
        assertThat(world.vitals().liveMatches()).isEqualTo(128);
    }

    /** Ada plays one of everything to its end, and it is all copied. Nothing of it is left in the caches. */
    private void aLongHistory() {
        Message match = ada.sends(group, "/challenge", ben);
        ben.presses(match, "Accept");
        resign(ben, match);
        ada.presses(ada.sends(group, "/party"), "Cancel");
        Message cup = ada.sends(group, "/tournament");
        List<User> players = List.of(ada, ben, world.user(world.discord, "Cleo"), world.user(world.discord, "Dirk"));
        players.forEach(player -> player.presses(cup, "Join"));
        ada.presses(cup, "Start");
        for (int pair = 0; pair < 3; pair++) {
            Message card = world.messagesIn(group).stream()
                    .filter(each -> each.has("Resign"))
                    .findFirst()
                    .orElseThrow();
            resign(
                    players.stream()
                            .filter(player -> card.text().contains(player.name()))
                            .findFirst()
                            .orElseThrow(),
                    card);
        }
        ada.presses(ada.sends("/rush"), "Go");
        world.idle(Duration.ofSeconds(100));
        assertThat(world.rowsIn("tournaments WHERE ended_at IS NULL")).isZero();

        copy("views", COPIES / 5, "id", "subject", "address");
        for (String table : List.of("matches", "offers", "parties")) {
            copy(table, COPIES, "id");
        }
        copy("seats", COPIES, "match_id");
        copy("party_members", COPIES, "party_id");
        copy("rushes", COPIES, "id", "person");
        copy("tournaments", COPIES, "id");
        copy("entrants", COPIES, "tournament_id");
        copy("pairs", COPIES, "tournament_id");
        world.restart();
    }

    private void resign(User player, Message match) {
        player.presses(match, "Resign");
        world.pass(0.6);
        player.presses(match, "Resign");
    }

    /** So many matches, and as many open challenges. */
    private void liveGames(int count) {
        for (int i = 0; i < count; i++) {
            User friend = world.user(world.discord, "Friend");
            friend.presses(world.user(world.discord, "Host").sends(group, "/challenge", friend), "Accept");
            world.user(world.discord, "Waiting").sends(group, "/challenge");
        }
        world.restart();
    }

    private void copy(String table, int times, String... keys) {
        List<String> numbered = Stream.of(keys)
                .map(key -> key + " = reverse(" + key + ") || ':copy' || i")
                .toList();
        world.inStore(tx -> {
            tx.update("CREATE TEMP TABLE copies AS SELECT t.*, i FROM %s t, generate_series(1, %d) i"
                    .formatted(table, times));
            tx.update("UPDATE copies SET " + String.join(", ", numbered));
            tx.update("ALTER TABLE copies DROP COLUMN i");
            tx.update("INSERT INTO " + table + " TABLE copies");
            return tx.update("DROP TABLE copies");
        });
    }

    /** Each number that there has been between two tasks. */
    private Set<Long> liveMatchesAfter(Event event) {
        Set<Long> counts = new LinkedHashSet<>(List.of(world.vitals().liveMatches()));
        Instant until = world.clock.instant().plusSeconds(1);
        world.enqueue(event);
        while (world.clock.step(until)) {
            counts.add(world.vitals().liveMatches());
        }
        return counts;
    }

    private int longestCommitAfter(Event event) {
        world.enqueue(event);
        return longestCommitIn(Duration.ofSeconds(2));
    }

    /** The most round trips that any one task of the core takes, and a task is one commit at most. */
    private int longestCommitIn(Duration time) {
        Instant until = world.clock.instant().plus(time);
        int most = 0;
        for (int before = link.roundTrips(); world.clock.step(until); before = link.roundTrips()) {
            most = Math.max(most, link.roundTrips() - before);
        }
        return most;
    }
}
