package laststick.runtime.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import laststick.Message;
import laststick.User;
import laststick.World;
import laststick.features.owner.TypedId;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Friend;
import laststick.platform.Place;
import laststick.platform.Suggestion;
import laststick.platform.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Opens a small database that each release wrote, and plays on with the buttons that it had posted. When a release changes
 * what is stored, add its version below, and the first run writes its two files. A released file never changes.
 */
class ReleasedDatabasesTest {
    private static final Path KEPT = Path.of("src/test/resources/databases");

    @TempDir
    Path folder;

    /** A world gives out ids in order, so these are the same people each time. */
    private record Club(World world, User ada, User ben, User cleo, Place group) {
        static Club in(World world) {
            return new Club(
                    world,
                    world.user(world.telegram, "Ada").asAdmin(true),
                    world.user(world.telegram, "Ben"),
                    world.user(world.telegram, "Cleo"),
                    world.group(world.telegram));
        }

        Message match(String options) {
            Message card = ada.sends(group, "/challenge starts=me " + options, ben);
            ben.presses(card, "Accept");
            return card;
        }

        Message cardWith(String... labels) {
            return firstWith(world.telegram.messages(), labels);
        }

        Message inGroup(String label) {
            return firstWith(world.messagesIn(group), label);
        }

        Message sentTo(User user, String label) {
            return firstWith(world.messagesIn(user.direct()), label);
        }

        private static Message firstWith(Collection<Message> cards, String... labels) {
            return cards.stream()
                    .filter(card -> Stream.of(labels).allMatch(card::has))
                    .findFirst()
                    .orElseThrow();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.0.0", "1.1.0", "1.2.0"})
    void whatWasStoredIsStillThereAndWhatWasPostedStillWorks(String version) throws IOException {
        Path database = KEPT.resolve(version + ".db");
        Path buttons = KEPT.resolve(version + ".tsv");
        if (Files.notExists(database)) {
            write(database, buttons);
            throw new AssertionError(database + " was missing and has been written. Commit it, and " + buttons);
        }
        try (World world = new World(Databases.sqlite(Files.copy(database, folder.resolve("copy.db"))), 2)) {
            Club club = Club.in(world);
            Club keen = Club.in(world);
            Club hosts = Club.in(world);
            // Past the ids of the stored events, which would count as delivered again.
            IntStream.range(0, 1_000).forEach(unused -> world.group(world.telegram));
            Files.readAllLines(buttons).forEach(line -> restore(world, line));

            playOn(club);
            if (!version.equals("1.0.0")) {
                playOnInContests(keen);
            }
            if (!List.of("1.0.0", "1.1.0").contains(version)) {
                goOnHosting(hosts);
            }
        }
    }

    /** The first release kept no usernames, and Telegram does not say whose one is. */
    @ParameterizedTest
    @ValueSource(strings = {"1.0.0", "1.1.0"})
    void whoeverIsOnTheLeaderboardCanBeAskedAboutAndBarred(String version) throws Exception {
        Path file = Files.copy(KEPT.resolve(version + ".db"), folder.resolve("copy.db"));
        String ben = "'2251799813685250'";
        change(
                file,
                "INSERT INTO ratings (group_id, platform, person, name, rating, won, lost)" + " SELECT id, platform, "
                        + ben + ", 'Ben', 984, 0, 1 FROM chats WHERE options = 'boards=5'");
        if (!version.equals("1.0.0")) {
            change(file, "UPDATE members SET username = NULL");
        }
        try (World world = new World(Databases.sqlite(file), 2)) {
            Club club = Club.in(world);
            IntStream.range(0, 1_000).forEach(unused -> world.group(world.telegram));
            Friend byName = new Friend.ByUsername(club.ben.person().username());

            assertThat(club.ada.sends(club.group, "/stats", byName).text()).contains("Ben · 984 (0–1)");
            assertThat(club.ada.sends(club.group, "/stats", club.ben).text()).contains("Rating here 984");
            assertThat(club.ada
                            .sends(club.group, "/settings hide", new Friend.ByUsername("nobody"))
                            .text())
                    .contains("1  Ben");

            club.ben.sends("/help");
            assertThat(club.ada.sends(club.group, "/stats", byName).text()).contains("Rating here 984");
            club.ada.sends(club.group, "/settings bar", byName);
            assertThat(club.ada.sends(club.group, "/top").text()).doesNotContain("Ben");
        }
    }

    @Test
    void earlierResultsAndScoresAreOnTheirPagesAndABarUndoesThem() throws Exception {
        Path file = Files.copy(KEPT.resolve("1.1.0.db"), folder.resolve("copy.db"));
        // Ada's win over Ben, as if it had been rated, and one from the last moment of the month before.
        change(file, """
                INSERT INTO rated_results SELECT id, group_id, 'telegram', '2251799813685249', '2251799813685250', 16, ended_at
                FROM matches WHERE id = 'NAHq1GXp5oue';
                INSERT INTO rated_results SELECT 'old', group_id, platform, loser, winner, 7, rated_at / 86400000 * 86400000 - 1
                FROM rated_results;
                INSERT INTO records VALUES ('telegram', '2251799813685250', 'medium', 1, 0);
                INSERT INTO rush_bests VALUES ('telegram', '2251799813685250', 12, 1);
                INSERT INTO puzzles (platform, person, tries, solved_on) SELECT platform, winner, 3, rated_at / 86400000
                FROM rated_results WHERE points = 16
                """);
        try (World world = new World(Databases.sqlite(file), 2)) {
            Club club = Club.in(world);
            Club keen = Club.in(world);
            IntStream.range(0, 1_000).forEach(unused -> world.group(world.telegram));

            assertThat(club.ben.sends(club.group, "/top month").text()).contains("Ada · +16 (1–0)", "Ben · −16 (0–1)");
            assertThat(club.ben.sends(club.group, "/top rush").text()).contains("Ben", "12");
            // One star for each level up to Medium, and four for the rush.
            assertThat(club.ben.sends(club.group, "/top ladder").text()).contains("Ben · 7 stars");
            assertThat(club.ben.sends("/learn").text()).contains("★ 7/90", "+50 coins", "Next is rung 2");
            assertThat(club.ben.sends(club.group, "/top puzzle").text()).contains("Ada · 3 tries\n");
            club.ben.asAdmin(true).sends(club.group, "/settings bar", club.ada);
            assertThat(club.ben.sends("/stats").text()).contains("Medium").doesNotContain("friends");
            club.ben.sends(club.group, "/settings unbar", club.ada);
            assertThat(club.ben.sends("/stats").text()).contains("0 won, 1 lost");

            assertThat(keen.ada.sends(keen.group, "/settings unbar", keen.cleo).text())
                    .contains("can play here again");
        }
    }

    private static void change(Path file, String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file);
                Statement statement = connection.createStatement()) {
            statement.executeUpdate(sql);
        }
    }

    private static void playOn(Club club) {
        assertThat(club.ada.sends(club.group, "/rules").text()).contains("Best of 5");
        assertThat(club.ada.sends("/stats").text()).contains("1 won, 0 lost");
        assertThat(club.ben.sends("/stats").text()).contains("40 coins");
        assertThat(club.ada.presses(club.cardWith("Review"), "Review").link()).contains("review_");

        Message friends = club.cardWith("D5");
        club.ben.presses(friends, "C1");
        assertThat(friends.rows()).containsExactly(1, 3, 4, 5);

        Message solo = club.cardWith("Hint");
        club.ben.presses(solo, "Take");
        assertThat(solo.text()).contains("Bot (Hard)", "A 1  📍▫️▫️");

        Message signUp = club.cardWith("Leave");
        assertThat(club.cleo.presses(signUp, "Join").notice()).contains("in already");

        Message named = club.cardWith("Decline");
        club.ada.presses(named, "Accept");
        assertThat(named.text()).contains("Cleo 🎟 0 – 0 🎟 Ada");

        Message inline = club.cardWith("Accept");
        club.cleo.presses(inline, "Accept");
        assertThat(inline.text()).contains("Last stick wins", "Rows 2-9", "Ada 🎟 0 – 0 🎟 Cleo");
    }

    private static void playOnInContests(Club club) {
        assertThat(club.cleo.sends(club.group, "/challenge").text()).contains("barred");

        Message duel = club.inGroup("Resign");
        club.ada.presses(duel, "A1");
        assertThat(duel.text()).contains("Duel", "▶ Ben");

        Message weekly = club.inGroup("Leave");
        club.ben.follows(club.ben.presses(weekly, "Join").link());
        assertThat(weekly.text()).contains("Friday Cup", "19:00");

        Message party = club.cardWith("Cancel", "B1");
        // One of the two has the turn.
        Button take = party.button("B1");
        club.ben.presses(party, take);
        club.cleo.presses(party, take);
        assertThat(party.text()).contains("Ben", "Cleo", "Bot", "took", "▶");

        Message rush = club.sentTo(club.ben, "A1");
        club.ben.presses(rush, "A1");
        assertThat(rush.text()).contains("solved");

        club.ben.sends("/find");
        assertThat(club.world.latestIn(club.ada.direct()).labels()).contains("Ready");
    }

    private static void startContests(Club club) {
        club.ada.sends(club.group, "/settings timezone=Berlin puzzle=on");
        club.ada.sends(club.group, "/settings bar", club.cleo);
        Message duel = club.ada.sends(club.group, "/duel", club.ben);
        club.ben.presses(duel, "Accept");
        club.ada.sends(club.group, "/tournament \"Friday Cup\" friday 19:00 weekly");
        Message party = club.ben.sends(club.world.group(club.world.telegram), "/party");
        club.cleo.presses(party, "Join");
        club.ben.presses(party, "Add bot");
        club.ben.presses(party, "Start");
        club.ben.presses(club.ben.sends("/rush"), "Go");
        club.ada.sends("/find");
    }

    private static void goOnHosting(Club club) {
        assertThat(club.ada.sends("/help").text()).contains("Down at noon");
        assertThat(club.cleo.sends("/play").text()).contains("blocked");
        assertThat(club.ada.sends(club.group, "/settings champion").text()).contains("King");
        assertThat(club.ada.sends(club.group, "/tournament").text()).contains("Early Cup", "Late Cup");
        assertThat(club.world.rowsIn("puzzle_reminders")).isOne();

        club.ada.sends(club.group, "/tournament in 3h");
        club.world.pass(5);
        assertThat(club.world.latestIn(club.ben.direct()).text()).contains("You asked");

        String code = club.world.inStore(tx ->
                tx.first("SELECT code FROM dares", row -> row.text("code")).orElseThrow());
        assertThat(club.ada.sends("/join " + code).text()).contains("Ben", "dare");

        club.world.ownedBy(club.ada.person().id());
        assertThat(club.ada.sends("/owner").text()).containsPattern("2027-03-01 +[1-9]");
    }

    private static void startHosting(Club club) {
        club.world.ownedBy(club.ada.person().id());
        club.ada.sends("/owner notice Down at noon");
        club.ada.sends("/owner block " + TypedId.of(club.cleo.person().id()));
        club.ada.sends(club.group, "/settings champion=King");
        club.ada.sends(club.group, "/tournament \"Early Cup\" duel boards=1 in 2h");
        Message late = club.ada.sends(club.group, "/tournament \"Late Cup\" in 5h");
        club.ben.follows(club.ben.presses(late, "Notify me").link());

        club.ben.presses(club.ben.sends("/puzzle"), "Remind me");
        Message rush = club.ben.sends("/rush");
        club.ben.presses(rush, "Go");
        while (!rush.has("Dare a friend")) {
            club.ben.presses(rush, rush.buttons().get(0));
        }
        club.ben.presses(rush, "Dare a friend");
    }

    private void write(Path database, Path buttons) throws IOException {
        Path file = folder.resolve("new.db");
        try (World world = new World(Databases.sqlite(file), 1)) {
            Club club = Club.in(world);
            Club keen = Club.in(world);
            Club hosts = Club.in(world);
            club.ada.sends(club.group, "/settings boards=5");
            Message finished = club.match("rows=6-6 boards=1");
            club.ada.presses(finished, "A6");
            club.ben.presses(finished, "B6");
            club.ada.presses(club.match(""), "D2");
            Message solo = club.ben.sends("/play hard 3-4-5 me two taps fuse=60");
            club.ben.presses(solo, "Hint");
            club.ben.presses(solo, "A2");
            club.cleo.follows(club.cleo
                    .presses(club.ada.sends(club.group, "/tournament"), "Join")
                    .link());
            club.cleo.sends(club.group, "/challenge", club.ada);
            club.cleo.sends("/puzzle");
            Suggestion inline = club.ada.searches("wins rows=2-9 take=three").get(0);
            world.telegram.add(world.guestChat(world.telegram), null, inline.card());
            startContests(keen);
            startHosting(hosts);
            Files.write(
                    buttons,
                    world.telegram.messages().stream()
                            .map(ReleasedDatabasesTest::line)
                            .toList());
        }
        Databases.backUp(file, database);
    }

    /** A message's place, and then each button's label and data. Its address is its line number. */
    private static String line(Message message) {
        List<String> fields = new ArrayList<>(
                List.of(message.place().kind().name(), message.place().chat()));
        message.buttons().forEach(button -> fields.addAll(List.of(button.label(), button.target())));
        return String.join("\t", fields);
    }

    private static void restore(World world, String line) {
        String[] fields = line.split("\t", -1);
        List<Button> buttons = new ArrayList<>();
        for (int i = 2; i < fields.length; i += 2) {
            buttons.add(new Button(fields[i], fields[i + 1], Button.Style.PLAIN));
        }
        Place place = new Place(world.telegram.name(), Place.Kind.valueOf(fields[0]), fields[1], "");
        world.telegram.add(place, null, Card.of(Text.EMPTY, ButtonRow.grid(1, buttons)));
    }
}
