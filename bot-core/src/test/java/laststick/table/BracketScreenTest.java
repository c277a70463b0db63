package laststick.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import laststick.FakeInteraction;
import laststick.GameTestBase;
import laststick.InMemoryPlatform;
import laststick.Message;
import laststick.User;
import laststick.features.tournament.Draw;
import laststick.platform.Place;
import laststick.platform.Scene;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A tournament's bracket on the page. */
class BracketScreenTest extends GameTestBase {
    private final List<User> players = new ArrayList<>();
    private User admin;
    private Place hall;
    private Message card;
    private String place;

    @BeforeEach
    void serveTheTable() {
        world.serveTable();
    }

    private void signUp(InMemoryPlatform network, int count) {
        hall = world.group(network);
        admin = world.user(network, "Olga").asAdmin(true);
        card = admin.sends(hall, "/tournament title=Cup");
        place = "bracket-" + OpenPage.idOn(card);
        for (int number = 1; number <= count; number++) {
            User player = world.user(network, "Player%02d".formatted(number));
            players.add(player);
            FakeInteraction press = player.presses(card, "Join");
            if (!press.link().isEmpty()) {
                player.follows(press.link());
            }
        }
    }

    private OpenPage watch(InMemoryPlatform network, int count) {
        signUp(network, count);
        admin.presses(card, "Start");
        return OpenPage.anonymous(world, "en", place);
    }

    private static BracketScreen.Bracket on(OpenPage page) {
        return page.latest(BracketScreen.Bracket.class).orElseThrow();
    }

    private static List<Draw.Pair> newsOn(OpenPage page) {
        return page.latest(BracketScreen.Pairs.class).orElseThrow().pairs();
    }

    private static List<PageMessages.Entry> listOn(OpenPage page) {
        return page.latest(PageMessages.Home.class).orElseThrow().matches();
    }

    private User seated(OpenPage page, int pair, int seat) {
        String name =
                on(page).names().get(on(page).pairs().get(pair - 1).players().get(seat));
        return players.stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private OpenPage matchOf(OpenPage page, int pair, int seat) {
        return OpenPage.at(
                world, seated(page, pair, seat), on(page).pairs().get(pair - 1).match());
    }

    @Test
    void anOnlookerSeesTheDrawWatchesAPairAndIsLedBack() {
        OpenPage page = watch(world.telegram, 3);
        assertThat(on(page).title()).isEqualTo("Cup");
        assertThat(on(page).rounds()).containsExactly("Final", "Semi-finals");
        assertThat(on(page).own()).isNull();
        assertThat(on(page).pairs())
                .extracting(Draw.Pair::state)
                .containsExactly(Draw.State.WAITING, Draw.State.BYE, Draw.State.LIVE);

        page.open(on(page).pairs().get(2).match());
        assertThat(page.plays()).isFalse();
        assertThat(page.scene().actions())
                .filteredOn(action -> action.role() == Scene.Role.ABOVE)
                .extracting(Scene.Action::code)
                .containsExactly(place);
        assertThat(page.open(place)).isEmpty();
        assertThat(page.open("record")).isNotEmpty();
        assertThat(page.taps("bracket", place, "")).isEqualTo(page.denial()).isNotEmpty();
        assertThat(page.everythingSent())
                .noneMatch(sent -> players.stream()
                        .anyMatch(each -> sent.contains(each.person().id().toString())));
    }

    @Test
    void aScoreIsSentAsOnePairAndAllPagesShareIt() {
        OpenPage page = watch(world.telegram, 8);
        List<OpenPage> seats = List.of(matchOf(page, 4, 0), matchOf(page, 4, 1));
        seats.forEach(seat -> seat.does("ready"));
        matchOf(page, 7, 0).does("resign");
        world.pass(1);
        OpenPage other = OpenPage.anonymous(world, "ru", place);
        assertThat(on(other).pairs())
                .isSameAs(on(OpenPage.at(world, admin, place)).pairs());

        OpenPage red = seats.get(0);
        while (red.scene().stage() == Scene.Stage.PLAYING) {
            List<Integer> rows = red.rows();
            int row = IntStream.range(0, rows.size())
                    .filter(each -> rows.get(each) > 0)
                    .findFirst()
                    .orElseThrow();
            seats.get(red.scene().turn().mover()).does("take " + (char) ('A' + row) + rows.get(row));
        }

        assertThat(newsOn(page)).isSameAs(newsOn(other)).singleElement().satisfies(pair -> {
            assertThat(pair.number()).isEqualTo(4);
            assertThat(pair.score())
                    .containsExactly(
                            (int) red.scene().score(0), (int) red.scene().score(1))
                    .contains(1);
        });
    }

    @Test
    void aBurstOfResultsIsOneUpdate() {
        OpenPage page = watch(world.telegram, 16);
        matchOf(page, 8, 0).does("resign");
        world.pass(1);
        matchOf(page, 10, 0).does("resign");
        int sent = page.everythingSent().size();

        matchOf(page, 12, 0).does("resign");
        matchOf(page, 13, 1).does("resign");
        world.pass(1);

        assertThat(page.everythingSent()).hasSize(sent + 1);
        assertThat(newsOn(page)).extracting(Draw.Pair::number).containsExactly(6, 12, 13);
        assertThat(newsOn(page))
                .extracting(Draw.Pair::state)
                .containsExactly(Draw.State.LIVE, Draw.State.FORFEIT, Draw.State.FORFEIT);
    }

    @Test
    void homeListsItForEveryEntrantFromTheDrawToTheChampion() {
        signUp(world.telegram, 3);
        List<OpenPage> homes =
                players.stream().map(player -> OpenPage.at(world, player, "")).toList();
        assertThat(homes.get(0).open(place)).isNotEmpty();
        admin.presses(card, "Start");
        world.pass(1);
        assertThat(homes)
                .allSatisfy(home -> assertThat(listOn(home))
                        .extracting(PageMessages.Entry::id)
                        .endsWith(place));

        world.restart();
        OpenPage page = OpenPage.at(world, players.get(0), place);
        OpenPage home = OpenPage.at(world, seated(page, 3, 1), "");
        assertThat(on(page).names().get(on(page).own())).isEqualTo("Player01");
        world.idle(Duration.ofMinutes(25));

        assertThat(on(page).over()).isTrue();
        assertThat(on(page).pairs().get(0).winner()).isZero();
        assertThat(listOn(home)).isEmpty();
    }

    @Test
    void onDiscordOnlyAnEntrantsLinkSignsIn() {
        watch(world.discord, 4);
        admin.presses(card, "Table");
        assertThat(world.latestIn(hall).isPrivate()).isTrue();
        assertThat(world.latestIn(hall).buttons().get(0).target())
                .isEqualTo("https://table.example.org/?match=" + place);

        players.get(0).presses(card, "Table");
        String link = world.latestIn(hall).buttons().get(0).target();
        assertThat(on(OpenPage.inBrowser(world, "a".repeat(32), link)).own()).isNotNull();
        assertThat(on(OpenPage.inBrowser(world, "b".repeat(32), link)).own()).isNull();
    }

    @Test
    void onTelegramTheButtonLeadsToAMiniAppAndAnOpenPageIsOfferedIt() {
        watch(world.telegram, 4);
        OpenPage home = OpenPage.at(world, admin, "");
        Message direct = admin.follows(admin.presses(card, "Table").link());
        assertThat(direct.buttons().get(0).target()).endsWith("?match=" + place);
        assertThat(home.latest(PageMessages.Suggestion.class)
                        .orElseThrow()
                        .match()
                        .id())
                .isEqualTo(place);
    }

    @Test
    void aNameThatIsHiddenOrForgottenLeavesAnOpenPageEvenAfterTheEnd() {
        OpenPage page = watch(world.telegram, 4);
        User hidden = seated(page, 2, 0);
        User forgotten = seated(page, 3, 0);
        matchOf(page, 2, 0).does("resign");
        admin.sends(hall, "/tournament cancel");
        world.pass(1);
        assertThat(on(page).pairs())
                .extracting(Draw.Pair::state)
                .containsExactly(Draw.State.UNPLAYED, Draw.State.FORFEIT, Draw.State.UNPLAYED);
        assertThat(on(page).pairs().get(1).match()).isNotNull();

        admin.sends(hall, "/settings hide", hidden);
        world.pass(1);
        assertThat(on(page).names().get(0)).startsWith("🙈");
        assertThat(on(page).pairs().get(1).match()).isNull();

        forgotten.presses(forgotten.sends("/forget"), "Erase everything");
        world.pass(1);
        assertThat(on(page).names().get(2)).isNull();

        world.skip(Duration.ofDays(32));
        assertThat(OpenPage.anonymous(world, "en", place).isClosed()).isTrue();
    }
}
