package laststick.features.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import laststick.GameTestBase;
import laststick.Message;
import laststick.User;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PlayFasterTest extends GameTestBase {
    private static final String FASTER = "Play faster";

    @BeforeEach
    void realLimits() {
        world.pace(false, true);
    }

    @Test
    void aThirdMatchIsOfferedElsewhereAndCanStillBePlayedHere() {
        busy(1);
        assertThat(match(cleo, dirk, group, "").has(FASTER)).isFalse();
        world.pass(20);
        Message card = match("");
        assertThat(card.text()).contains("This group is busy");
        assertThat(refused(cleo, card, FASTER)).contains("between Ada and Ben");
        ada.presses(card, "D2");
        assertThat(card.rows()).containsExactly(1, 3, 5, 5);
    }

    @Test
    void aDuelBesideOneMatchWaitsUntilItsPlayersHaveChosenWhere() {
        busy(1);
        Message card = match("duel");
        Message adas = faster(ada, card);
        Message bens = faster(ben, card);
        ada.presses(adas, "Ready");
        ben.presses(bens, "Ready");
        world.pass(10);
        assertThat(adas.isRacing()).isTrue();
        assertThat(bens.rows()).isEqualTo(adas.rows());
    }

    @Test
    void aCardGetsItOnceMovesLagAndLosesItWhenTheyHaveNotForAWhile() {
        Message card = match("");
        assertThat(card.has(FASTER)).isFalse();
        for (String take : List.of("D1", "D1", "D1", "D1", "D1")) {
            play(card, take);
            world.pass(1.1);
        }
        world.pass(4);
        assertThat(card.has(FASTER)).isTrue();
        world.pass(125);
        play(card, "B1");
        assertThat(card.has(FASTER)).isFalse();
    }

    @Test
    void theRivalPlaysOnInTheGroupUntilTheyLeaveTooAndTheGroupGetsEveryResult() {
        busy(2);
        Message card = match("boards=1");
        Message adas = faster(ada, card);
        ada.presses(adas, "D7");
        world.pass(10);
        ben.presses(card, "C5");
        assertThat(adas.rows()).containsExactly(1, 3, 0, 0);
        world.pass(10);
        Message bens = faster(ben, card);
        world.pass(10);
        assertThat(card.text()).contains("goes on in direct messages");
        assertThat(card.takes()).isEmpty();
        ada.presses(adas, "B3");
        ben.presses(bens, "A1");
        world.pass(20);
        Message result = world.latestIn(group);
        assertThat(result.result()).contains("Ada");
        assertThat(result.has("Play the winner")).isTrue();

        ada.presses(adas, "Rematch");
        ben.presses(bens, "Rematch");
        world.pass(20);
        resign(ada, adas);
        world.pass(20);
        assertThat(result.result()).contains("Ada");
        assertThat(world.latestIn(group).result()).startsWith("🏆 Ben");
    }

    @Test
    void aMatchThatHasMovedIsStillRatedAndCanBeWatched() {
        world.serveTable();
        busy(2);
        Message card = match("starts=coin");
        Message adas = faster(ada, card);
        Message bens = faster(ben, card);
        for (int i = 0; i < 2; i++) {
            User mover = actor(adas);
            mover.presses(mover.equals(ada) ? adas : bens, "D1");
            world.pass(10);
        }
        assertThat(card.has("Table")).isTrue();
        assertThat(cleo.follows(card.button("Play in direct messages").target()).has("Table"))
                .isTrue();
        resign(ada, adas);
        assertThat(world.rowsIn("rated_results")).isOne();
    }

    @Test
    void someoneWhoNeverStartsTheBotKeepsTheirCard() {
        busy(2);
        Message card = match("");
        ada.presses(card, FASTER);
        assertThat(world.messagesIn(ada.direct())).isEmpty();
        ada.presses(card, "D1");
        assertThat(card.turn()).contains("Ben");
    }

    @Test
    void againstTheBotTheGroupStillGetsTheResult() {
        busy(2);
        Message own = faster(ada, ada.sends(group, "/play easy starts=me rows=1 boards=1 pass=off"));
        ada.presses(own, "A1");
        world.pass(20);
        assertThat(world.latestIn(group).result()).contains("Bot");
    }

    @Test
    void theWayThereRefillsAFuseOnlyOnce() {
        busy(2);
        Message card = match("fuse=12");
        world.pass(10);
        String link = ada.presses(card, FASTER).link();
        ada.follows(link);
        world.pass(10);
        Message own = ada.follows(link);
        assertThat(own.rows()).containsExactly(1, 3, 5, 7);
        world.pass(3);
        assertThat(own.rows()).containsExactly(1, 3, 5, 6);
    }

    @Test
    void threePairsWhoTakeTheOfferHardlyWait() {
        world.pace(true, true);
        List<Pair> pairs = new ArrayList<>();
        for (String name : List.of("Eve", "Gus", "Ida")) {
            User red = world.user(world.telegram, name);
            User blue = world.user(world.telegram, "Rival" + pairs.size());
            pairs.add(new Pair(List.of(red, blue), match(red, blue, group, "rows=7-7-7-7-7")));
            world.pass(8);
        }
        List<Double> waits = new ArrayList<>();
        for (double now = 0; now < 45; now += 0.25) {
            for (Pair pair : pairs) {
                pair.look(now, waits);
            }
            world.pass(0.25);
        }
        List<Double> sorted = waits.stream().sorted().toList();
        assertThat(sorted).hasSizeGreaterThan(40);
        assertThat(sorted.get(sorted.size() / 2)).isLessThan(2.5);
    }

    /** Two who think for two seconds a move, and press Play faster on sight. */
    private static final class Pair {
        private final List<User> players;
        private final List<Message> cards;
        private int mover;
        private int sticks = 35;
        private double movedAt;
        private double sawAt;

        Pair(List<User> players, Message shared) {
            this.players = players;
            cards = new ArrayList<>(List.of(shared, shared));
        }

        void look(double now, List<Double> waits) {
            for (int seat = 0; seat < 2; seat++) {
                if (cards.get(seat).has(FASTER)) {
                    cards.set(seat, faster(players.get(seat), cards.get(seat)));
                }
            }
            Message card = cards.get(mover);
            if (sawAt < 0 && card.rows().stream().mapToInt(Integer::intValue).sum() == sticks) {
                sawAt = now;
                waits.add(now - movedAt);
            } else if (sawAt >= 0 && now >= sawAt + 2) {
                players.get(mover).presses(card, card.takes().get(0));
                mover = 1 - mover;
                sticks--;
                movedAt = now;
                sawAt = -1;
            }
        }
    }

    private void busy(int matches) {
        for (int i = 0; i < matches; i++) {
            world.user(world.telegram, "Pat").sends(group, "/play easy");
            world.pass(10);
        }
    }

    private static Message faster(User user, Message card) {
        return user.follows(user.presses(card, FASTER).link());
    }
}
