package laststick.table;

import static org.assertj.core.api.Assertions.assertThat;

import laststick.GameTestBase;
import org.junit.jupiter.api.Test;

class NoticeOnHomeTest extends GameTestBase {
    @Test
    void anOpenHomeFollowsTheNoticeAVisitorsToo() {
        world.ownedBy(ada.person().id());
        world.serveTable();
        OpenPage member = OpenPage.at(world, ben, "");
        member.taps("invite", "", "");
        OpenPage visitor = OpenPage.inBrowser(
                world, "k".repeat(43), member.invitationLink().orElseThrow());
        visitor.visits("Vic");
        member.open("");
        visitor.open("");

        ada.sends("/owner notice for=1m Down at 20:00");
        world.pass(2);
        assertThat(member.latest(PageMessages.Home.class).orElseThrow().notice())
                .isEqualTo("Down at 20:00");
        assertThat(visitor.latest(Visits.Visitor.class).orElseThrow().notice()).isEqualTo("Down at 20:00");

        world.pass(60);
        assertThat(member.latest(PageMessages.Home.class).orElseThrow().notice())
                .isNull();
        assertThat(visitor.latest(Visits.Visitor.class).orElseThrow().notice()).isNull();
    }
}
