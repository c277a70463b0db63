package laststick.features.owner;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import laststick.GameTestBase;
import laststick.Message;
import laststick.platform.Place;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OwnerCommandTest extends GameTestBase {
    @BeforeEach
    void adaAndYanOwnTheBot() {
        world.ownedBy(ada.person().id(), yan.person().id());
    }

    @Test
    void anyoneElseIsToldOnlyTheirOwnId() {
        for (String typed : List.of("/owner", "/owner notice Hello", "/owner nonsense")) {
            Message answer = ben.sends(typed);
            assertThat(answer.text())
                    .isEqualTo("Your id is telegram:" + ben.person().id().id());
            assertThat(answer.buttons()).isEmpty();
        }
        assertThat(world.rowsIn("notice")).isZero();
    }

    @Test
    void outsideTheDirectMessageAnOwnerIsAnsweredLikeAnyoneElse() {
        for (Place chat : List.of(group, world.guestChat(world.telegram))) {
            String toOwner = ada.sends(chat, "/owner notice Hello").text();
            assertThat(toOwner.replaceAll("\\d", ""))
                    .contains("direct message")
                    .isEqualTo(ben.sends(chat, "/owner").text().replaceAll("\\d", ""));
        }
        assertThat(yan.sends(server, "/owner").isPrivate()).isTrue();
        assertThat(world.rowsIn("notice")).isZero();
    }

    @Test
    void aFormerOwnersButtonsDoNothing() {
        Message front = ada.sends("/owner");
        Message page = ada.sends("/owner notice Down at 20:00");
        world.ownedBy(yan.person().id());

        assertThat(refused(ada, front, "Notice")).contains("owner");
        assertThat(refused(ada, page, "Clear")).contains("owner");
        assertThat(ben.sends("/start").text()).contains("Down at 20:00");
    }

    @Test
    void aButtonCopiedToAGroupShowsNothingThere() {
        Message page = ada.sends("/owner notice");
        assertThat(refused(ada, ada.sends(group, "/rules"), page.button("Back")))
                .contains("owner");
    }

    @Test
    void anUnknownWordIsNamedWithThoseThatWork() {
        assertThat(ada.sends("/owner notcie Hello").text()).contains("notcie Hello", "I know:", "notice");
    }
}
