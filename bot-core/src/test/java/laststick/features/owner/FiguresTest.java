package laststick.features.owner;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import laststick.GameTestBase;
import laststick.Message;
import laststick.platform.Event;
import laststick.platform.Place;
import org.junit.jupiter.api.Test;

class FiguresTest extends GameTestBase {
    private Figures figures() {
        return world.inStore(tx -> Figures.read(tx, tx.today()));
    }

    /** Players, groups and matches. */
    private List<Long> daysAgo(int days) {
        Figures.Day day = figures().days().get(days);
        return List.of(day.players(), day.groups(), day.matches());
    }

    private void passDays(int days) {
        world.skip(Duration.ofDays(days));
        world.idle(Duration.ofMinutes(11));
    }

    @Test
    void aPlayerAndAGroupCountOnceADayAndAMatchWhenItEnds() {
        Message card = match("boards=1");
        cleo.sends(group, "/help");
        assertThat(daysAgo(0)).containsExactly(2L, 1L, 0L);

        playOut(card);
        world.restart();
        resign(ben, match(""));
        playOut(againstBot(yan, ""));
        assertThat(daysAgo(0)).containsExactly(3L, 1L, 3L);

        passDays(1);
        match("");
        assertThat(daysAgo(0)).containsExactly(2L, 1L, 0L);
        assertThat(daysAgo(1)).containsExactly(3L, 1L, 3L);
    }

    @Test
    void aPartyIsAMatchButARushAndAPuzzleOnlyMakeAPlayer() {
        Message party = ada.sends(group, "/party");
        ada.presses(party, "Add bot");
        ada.presses(party, "Add bot");
        assertThat(daysAgo(0)).containsExactly(0L, 0L, 0L);
        ada.presses(party, "Start");
        while (party.result().isEmpty()) {
            ada.presses(party, bestTake(party));
        }
        Message rush = ben.sends("/rush");
        ben.presses(rush, "Go");
        ben.presses(rush, rush.takes().get(0));
        cleo.sends("/puzzle");

        assertThat(daysAgo(0)).containsExactly(3L, 1L, 1L);
    }

    @Test
    void anAbandonedMatchIsNotCounted() {
        againstBot(ada, "");
        passDays(3);
        assertThat(figures().days()).filteredOn(day -> !day.isQuiet()).hasSize(1);
        assertThat(daysAgo(3)).containsExactly(1L, 0L, 0L);
    }

    @Test
    void beingForgottenTakesThePersonAndLeavesTheCounts() {
        resign(ben, match(""));
        Message question = ben.sends("/forget");
        ben.presses(
                question,
                question.buttons().stream()
                        .filter(button -> !button.label().matches(".*(Cancel|Keep).*"))
                        .findFirst()
                        .orElseThrow());
        assertThat(world.rowsIn("counted_players")).isOne();

        passDays(29);
        assertThat(world.rowsIn("counted_players")).isZero();
        assertThat(daysAgo(29)).containsExactly(2L, 1L, 1L);
    }

    @Test
    void theBusiestGroupsAreThoseOfTheLastThirtyDays() {
        IntStream.range(0, 3).forEach(unused -> resign(ben, match("")));
        passDays(20);
        resign(ben, match(""));
        IntStream.range(0, 2).forEach(unused -> resign(zoe, match(yan, zoe, server, "")));
        assertThat(figures().busiest()).extracting(Figures.Group::matches).containsExactly(4L, 2L);

        passDays(10);
        assertThat(figures().busiest())
                .extracting(Figures.Group::id)
                .containsExactly(TypedId.of(server), TypedId.of(group));

        passDays(20);
        assertThat(List.of("daily_figures", "group_days", "group_totals")).allMatch(table -> world.rowsIn(table) == 0);
    }

    @Test
    void theCardTellsAGroupByItsLatestTitleAndId() {
        world.ownedBy(ada.person().id());
        world.titles.put(group, "Chess club");
        resign(ben, match(""));
        Place moved = world.group(world.telegram);
        world.deliver(new Event.Moved(group, moved));
        world.titles.put(moved, "*Nim*\nclub");
        ben.sends(moved, "/rules");

        Message card = ada.sends("/owner");
        assertThat(card.text())
                .contains("2    1     1", "1. *Nim* club: 1 match\ntelegram:" + moved.chat())
                .doesNotContain("Ada", "Ben");
        ada.presses(card, "👥 1");
        assertThat(card.text()).contains("*Nim* club", "telegram:" + moved.chat(), "on 1 day");
        ada.presses(card, "Back");
        assertThat(card.text()).contains("Busiest groups");
    }

    @Test
    void aFullMonthFitsTheCard() {
        world.ownedBy(yan.person().id());
        for (int day = 0; day < Figures.DAYS; day++) {
            world.skip(Duration.ofDays(1));
            Place club = world.group(world.telegram);
            world.titles.put(club, "W".repeat(128));
            resign(ben, match(ada, ben, club, ""));
        }
        yan.sends("/owner notice " + "W".repeat(200));

        Message card = yan.sends("/owner");
        assertThat(card.text().lines())
                .filteredOn(line -> line.endsWith("2    1     1"))
                .hasSize(30);
        assertThat(card.labels()).filteredOn(label -> label.startsWith("👥")).hasSize(5);
    }
}
