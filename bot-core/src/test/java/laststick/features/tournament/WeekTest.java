package laststick.features.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import laststick.GameTestBase;
import laststick.InMemoryPlatform;
import laststick.Message;
import laststick.User;
import laststick.platform.Place;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rows;
import laststick.rules.nim.Rules;
import laststick.rules.nim.Solver;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A week of one group's life, from a Monday. With {@code -Dweek.print} it prints every message, to be read as a member would. */
class WeekTest extends GameTestBase {
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aTroublemakerAWeeklyCupAndADailyPuzzle(boolean onTelegram) {
        InMemoryPlatform network = onTelegram ? world.telegram : world.discord;
        List<String> names = List.of("Ann", "Bob", "Cat", "Dan", "Troll");
        world.serveTable();
        TournamentFixture cup =
                new TournamentFixture(world, network, "timezone=Berlin puzzle=on", "Friday Cup friday 19:00 weekly");
        Place club = cup.group;

        cup.with(5, number -> names.get(number - 1));
        User ann = cup.players.get(0);
        User troll = cup.players.get(4);
        playOut(match(troll, ann, club, "starts=coin boards=1"), ann, troll);
        solveTodaysPuzzle(ann, club);

        nextDay();
        solveTodaysPuzzle(ann, club);
        cup.players.subList(0, 4).forEach(member -> troll.sends(club, "/challenge", member));
        cup.admin.sends(club, "/settings bar", troll);
        assertThat(cup.card.text()).contains("4 players").doesNotContain("Troll");
        assertThat(cup.join(troll)).contains("barred");

        nextDay();
        solveTodaysPuzzle(ann, club);
        world.restartAfter(Duration.ofDays(1));
        solveTodaysPuzzle(ann, club);
        nextDay();
        solveTodaysPuzzle(ann, club);

        world.skip(Duration.between(world.clock.instant(), Instant.parse("2027-03-05T17:45:00Z")));
        world.idle(Duration.ofMinutes(15));
        assertThat(cup.liveCards()).isNotEmpty().allMatch(call -> call.text().contains("Friday Cup · Semi-finals"));
        User champion = null;
        for (int pair = 0; pair < 3; pair++) {
            champion = cup.playOut(cup.liveCards().get(0));
        }
        assertThat(cup.announcements()).singleElement().asString().contains(champion.name(), "Friday Cup");
        assertThat(world.latestIn(club).text()).contains("Friday 12 March, 19:00");

        for (int day = 0; day < 2; day++) {
            nextDay();
            solveTodaysPuzzle(ann, club);
        }
        assertThat(posts(club)).hasSize(7).last().asString().contains("Ann", "7 days");
        assertThat(ann.sends(club, "/top").text()).contains(champion.name()).doesNotContain("Troll");
        assertThat(ann.sends(club, "/top champions").text()).contains(champion.name(), "Friday Cup");
        assertThat(champion.sends(club, "/stats").text()).contains("Tournaments won: 1");
        assertThat(troll.sends(club, "/challenge").text()).contains("barred");

        if (System.getProperty("week.print") != null) {
            network.messages()
                    .forEach(message -> System.out.printf(
                            "--- %s%n%s%n%s%n",
                            message.place().isDirect() ? "direct" : message.isPrivate() ? "private" : "group",
                            message.history().size() > 1 ? message.history().get(0) + "\n--- and in the end" : "",
                            message));
        }
    }

    private void nextDay() {
        world.skip(Duration.ofDays(1));
    }

    private void solveTodaysPuzzle(User user, Place club) {
        List<Message> posts = posts(club);
        String link = user.presses(posts.get(posts.size() - 1), "Solve it").link();
        Message puzzle = link.isEmpty() ? world.latestIn(club) : user.follows(link);
        Rules rules = new Rules(
                puzzle.text().contains("⭐"),
                world.clock.instant().atZone(ZoneOffset.UTC).getDayOfWeek() == DayOfWeek.SATURDAY);
        while (puzzle.result().isEmpty()) {
            world.pass(4);
            user.presses(
                    puzzle,
                    Solver.bestMoves(Position.opening(new Rows(puzzle.rows()), false), rules)
                            .get(0)
                            .code());
        }
    }

    private List<Message> posts(Place club) {
        return world.messagesIn(club).stream()
                .filter(message -> message.has("Solve it"))
                .toList();
    }
}
