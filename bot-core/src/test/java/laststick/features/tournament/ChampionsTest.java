package laststick.features.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import laststick.GameTestBase;
import laststick.Message;
import laststick.User;
import laststick.table.OpenPage;
import org.junit.jupiter.api.Test;

class ChampionsTest extends GameTestBase {
    @Test
    void theBracketShowsEachBoardAsItIsWon() {
        TournamentFixture cup =
                new TournamentFixture(world, world.telegram).with(4).start();
        Message match = cup.liveCards().get(0);
        String pair = cup.red(match).name() + " vs " + cup.blue(match).name();
        assertThat(cup.card.text()).contains(pair + " (0–0)");
        assertThat(cup.card.labels()).as("no table is served").noneMatch(label -> label.contains("👁"));
        cup.ready(match);
        int edits = cup.card.history().size();

        while (!match.text().contains("Board 2")) {
            cup.move(match);
        }

        assertThat(cup.card.text()).contains(pair + (match.text().contains("1 – 0") ? " (1–0)" : " (0–1)"));
        assertThat(cup.card.history()).as("one edit a board, and none a move").hasSize(edits + 1);
    }

    @Test
    void aScoreWaitsWhileTheGroupsCallsGoToMoves() {
        TournamentFixture cup =
                new TournamentFixture(world, world.telegram).with(3).start();
        Message match = cup.liveCards().get(0);
        cup.ready(match);
        Message beside = match(ada, ben, cup.group, "rows=21-21-21-21-21 take=three boards=1");
        world.pace(false, true);

        for (int turn = 0; turn < 30; turn++) {
            if (!match.text().contains("Board 2")) {
                cup.move(match);
            }
            List<Integer> before = beside.rows();
            actor(beside).presses(beside, beside.takes().get(0));
            world.pass(4);
            assertThat(beside.rows()).isNotEqualTo(before);
        }
        world.pass(60);

        assertThat(cup.card.text()).containsPattern("\\((1–0|0–1)\\)");
    }

    @Test
    void theGroupCanWatchAPairThatPlaysInDirectMessages() {
        world.serveTable();
        TournamentFixture cup =
                new TournamentFixture(world, world.telegram).with(4).start();
        String id = OpenPage.idOn(cup.liveCards().get(0));

        Message way = cleo.follows(cleo.presses(cup.card, "👁 1").link());

        assertThat(way.buttons().get(0).target()).endsWith("?match=" + id);
        assertThat(OpenPage.at(world, cleo, id).everythingSent())
                .anyMatch(sent -> sent.contains(cup.red(cup.liveCards().get(0)).name()));
        assertThat(OpenPage.anonymous(world, "en", id).plays()).isFalse();
    }

    @Test
    void aChampionOutlivesTheTournamentUntilTheyAskToBeForgotten() {
        TournamentFixture cup = new TournamentFixture(world, world.discord, "", "title=Spring Cup");
        User champion = win(cup);
        world.skip(Duration.ofDays(40));
        assertThat(world.rowsIn("tournaments")).isZero();

        assertThat(page(cup)).contains("🥇 " + champion.name() + " · 1 win", "Spring Cup", "3 players");
        assertThat(champion.sends(cup.group, "/stats").text()).contains("Tournaments won: 1");
        assertThat(champion.sends("/stats").text()).contains("Tournaments won: 1");
        assertThat(champion.sends(server, "/stats").text()).doesNotContain("Tournaments won");
        assertThat(cup.admin.sends(cup.group, "/stats", champion).text()).contains("Tournaments won: 1");

        cup.forget(champion);
        cup.assertNothingKnownOf(champion);
        assertThat(page(cup)).contains("Nobody has won");
    }

    @Test
    void championsGoWithAResetAndWithAge() {
        TournamentFixture reset = new TournamentFixture(world, world.discord);
        win(reset);
        win(new TournamentFixture(world, world.telegram));

        reset.admin.sends(reset.group, "/settings top reset");
        assertThat(world.rowsIn("champions")).isOne();
        world.skip(Duration.ofDays(366));

        assertThat(world.rowsIn("champions")).isZero();
    }

    @Test
    void aGroupKeepsItsLatestHundred() {
        for (int number = 0; number < 103; number++) {
            Tournament won = new Tournament(
                    "t" + number,
                    "g",
                    "",
                    false,
                    Tournament.State.WON,
                    null,
                    world.clock.instant(),
                    new Plan("", false, 3, null),
                    null);
            world.inStore(tx -> {
                Champions.add(tx, won, ada.person().id(), 3);
                return won;
            });
            world.pass(1);
        }

        List<String> kept =
                world.inStore(tx -> tx.list("SELECT tournament_id FROM champions", row -> row.text("tournament_id")));
        assertThat(kept).hasSize(100).contains("t102").doesNotContain("t2");
    }

    private User win(TournamentFixture cup) {
        cup.with(3).start();
        cup.playOut(cup.liveCards().get(0));
        return cup.playOut(cup.liveCards().get(0));
    }

    private String page(TournamentFixture cup) {
        Message top = cup.admin.sends(cup.group, "/top");
        cup.admin.presses(top, "Champions");
        return top.text();
    }
}
