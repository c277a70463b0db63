package laststick.features.play;

import static org.assertj.core.api.Assertions.assertThat;

import laststick.GameTestBase;
import laststick.Message;
import laststick.platform.Scene;
import laststick.platform.Scene.Role;
import laststick.platform.Span;
import org.junit.jupiter.api.Test;

class SceneTest extends GameTestBase {
    @Test
    void theSceneFollowsAMatchToItsResult() {
        Message card = match(yan, zoe, server, "rows=1-3 boards=3 taps=two");
        assertThat(scene(card).stage()).isEqualTo(Scene.Stage.PLAYING);
        assertThat(scene(card).seats().get(0)).isEqualTo(new Scene.Participant("Yan", null, false));

        yan.presses(card, "B2");
        assertThat(scene(card).turn().lift()).isEqualTo(new Scene.Pick(1, 2));
        yan.presses(card, scene(card).button(Role.TAKE).orElseThrow());
        assertThat(scene(card).rows()).containsExactly(1, 1);
        assertThat(scene(card).boards().get(0).moves()).containsExactly(new Scene.Played(1, 2, 0, false));
        assertThat(scene(card).turn().mover()).isEqualTo(1);
        assertThat(scene(card).boards().get(0).rows()).containsExactly(1, 3);

        zoe.presses(card, scene(card).button(Role.PASS).orElseThrow());
        assertThat(scene(card).boards().get(0).moves()).endsWith(new Scene.Played(0, 0, 1, false));
        assertThat(scene(card).boards().get(0).tokens()).containsExactly(0, 1);

        play(card, "A1, A1, B1, B1");
        assertThat(scene(card).stage()).isEqualTo(Scene.Stage.CHOOSING);
        assertThat(scene(card).rows()).containsExactly(1, 3);
        assertThat(scene(card).score(0)).isEqualTo(1);

        resign(zoe, card);
        assertThat(scene(card).turn().mover()).isNull();
        assertThat(scene(card).winner()).isEqualTo(0);
        assertThat(scene(card).caption().outcome()).isEqualTo(card.result());
    }

    @Test
    void everyButtonHasItsRoleInAnyLanguage() {
        Message card = againstBot(ada.speaking("ru"), "rows=1-2 fuse=30");

        assertThat(scene(card).actions())
                .filteredOn(action -> !action.seats().isEmpty())
                .map(Scene.Action::button)
                .isEqualTo(card.buttons());
        assertThat(scene(card).actions())
                .map(Scene.Action::role)
                .containsExactly(
                        Role.PICK, Role.PICK, Role.PICK, Role.PASS, Role.AID, Role.AID, Role.RESIGN, Role.FOOT);
        assertThat(scene(card).actions().get(2).pick()).isEqualTo(new Scene.Pick(1, 2));
        assertThat(scene(card).seats().get(1).level()).isNotNull();
        assertThat(scene(card).turn().fuse().millis()).isEqualTo(30_000);
    }

    @Test
    void theSticksOfLongAndShortRowsStartInOneColumn() {
        Message card = match("rows=3-11 take=three");
        ada.presses(card, "B2");

        assertThat(card.text()).contains("A  3  📍📍📍\nB  9  📍📍📍📍📍 📍📍📍📍✖️ ✖️\n");
        assertThat(card.card().text().spans())
                .filteredOn(Span.Icon.class::isInstance)
                .hasSize(14);
    }

    private static Scene scene(Message card) {
        return card.card().scene();
    }
}
