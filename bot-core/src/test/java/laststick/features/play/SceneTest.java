package laststick.features.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import laststick.GameTestBase;
import laststick.Message;
import laststick.platform.Scene;
import laststick.platform.Scene.Colour;
import laststick.platform.Scene.Role;
import laststick.platform.Span;
import org.junit.jupiter.api.Test;

class SceneTest extends GameTestBase {
    @Test
    void theSceneFollowsAMatchToItsResult() {
        Message card = match(yan, zoe, server, "rows=1-3 boards=3 taps=two");
        assertThat(scene(card).stage()).isEqualTo(Scene.Stage.PLAYING);
        assertThat(scene(card).red())
                .isEqualTo(new Scene.Participant("Yan", yan.person().id(), false, 0, 0, true));

        yan.presses(card, "B2");
        assertThat(scene(card).lift()).isEqualTo(new Scene.Take(1, 2));
        yan.presses(card, scene(card).button(Role.TAKE).orElseThrow());
        assertThat(scene(card).rows()).containsExactly(new Scene.Row(1, 1), new Scene.Row(1, 3));
        assertThat(scene(card).lastMove()).isEqualTo(new Scene.LastMove(Colour.RED, new Scene.Take(1, 2), false));
        assertThat(scene(card).mover()).isEqualTo(Colour.BLUE);
        assertThat(scene(card).red().dish()).isEqualTo(2);

        zoe.presses(card, scene(card).button(Role.PASS).orElseThrow());
        assertThat(scene(card).lastMove()).isEqualTo(new Scene.LastMove(Colour.BLUE, null, false));
        assertThat(scene(card).blue().token()).isFalse();

        play(card, "A1, A1, B1, B1");
        assertThat(scene(card).stage()).isEqualTo(Scene.Stage.CHOOSING);
        assertThat(scene(card).rows()).containsExactly(new Scene.Row(1, 1), new Scene.Row(3, 3));
        assertThat(scene(card).red().score()).isEqualTo(1);
        assertThat(scene(card).blue().token()).isTrue();

        resign(zoe, card);
        assertThat(scene(card).mover()).isNull();
        assertThat(scene(card).result().winner()).isEqualTo(Colour.RED);
        assertThat(scene(card).result().line().plain()).isEqualTo(card.result());
    }

    @Test
    void everyButtonHasItsRoleInAnyLanguage() {
        Message card = againstBot(ada.speaking("ru"), "rows=1-2 fuse=30");

        assertThat(scene(card).controls()).map(Scene.Control::button).isEqualTo(card.buttons());
        assertThat(scene(card).controls())
                .map(Scene.Control::role)
                .containsExactly(Role.PICK, Role.PICK, Role.PICK, Role.PASS, Role.HINT, Role.RESIGN, Role.HELP);
        assertThat(scene(card).controls().get(2).take()).isEqualTo(new Scene.Take(1, 2));
        assertThat(scene(card).blue().bot()).isTrue();
        assertThat(scene(card).deadline().length()).isEqualTo(Duration.ofSeconds(30));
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
