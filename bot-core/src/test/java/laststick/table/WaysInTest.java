package laststick.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import laststick.GameTestBase;
import laststick.Message;
import laststick.World;
import laststick.platform.Button;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The Table button, {@code /table}, and who may watch. */
class WaysInTest extends GameTestBase {
    @BeforeEach
    void serveTheTable() {
        world.serveTable();
    }

    @Test
    void withoutAnAddressThereIsNoButtonAndNoCommand() {
        try (World plain = new World()) {
            assertThat(plain.user(plain.telegram, "Ada").sends("/play easy").has("Table"))
                    .isFalse();
            assertThat(plain.commands()).noneMatch(command -> command.name().equals("table"));
        }
    }

    @Test
    void inADirectMessageTheButtonIsTheMiniApp() {
        Message card = againstBot(ada, "");

        assertThat(card.button("Table"))
                .isEqualTo(new Button("Table", World.TABLE + "?match=" + OpenPage.idOn(card), Button.Style.MINI_APP));
        assertThat(ada.sends("/table").buttons().get(0).target()).isEqualTo(World.TABLE + "?match=");
    }

    @Test
    void inAGroupItLeadsToTheDirectMessageUnlessTheBotHasAMainMiniApp() {
        Message card = match("");
        String id = OpenPage.idOn(card);

        Message reply = cleo.follows(cleo.presses(card, "Table").link());
        assertThat(reply.text()).startsWith("Watch");
        assertThat(reply.buttons().get(0).target()).endsWith("?match=" + id);

        world.telegram.registerMiniApp();
        ada.presses(card, "A1");
        assertThat(card.button("Table").target()).isEqualTo("https://t.me/StickBot?startapp=" + id);
    }

    @Test
    void onlyAMatchWithAPublicCardCanBeWatched() {
        Message inPrivate = againstBot(ada, "");
        Message inGroup = ada.sends(group, "/play easy starts=me");

        assertThat(OpenPage.at(world, ben, inPrivate).everythingSent())
                .singleElement()
                .asString()
                .contains("private");
        assertThat(ben.sends("/start table_" + OpenPage.idOn(inPrivate)).buttons())
                .isEmpty();
        assertThat(OpenPage.at(world, zoe, inGroup).plays()).isFalse();
        assertThat(OpenPage.anonymous(world, "en", OpenPage.idOn(inPrivate)).everythingSent())
                .singleElement()
                .asString()
                .contains("from the bot");
        assertThat(OpenPage.at(world, ben, "nothingHere").denial()).contains("private");
        assertThat(OpenPage.at(world, ben, inGroup).rows()).containsExactly(1, 3, 5, 7);
    }

    @Test
    void anOnlookerIsShownOutWhenThePlayerTakesTheCardIntoPrivate() {
        OpenPage bens = OpenPage.at(world, ben, ada.sends(group, "/play easy starts=me"));

        ada.presses(ada.sends("/board"), "A1");

        assertThat(bens.denial()).contains("private");
        assertThat(bens.step()).isZero();
    }

    @Test
    void aPersonHasTenPagesAtMost() {
        List<OpenPage> pages =
                Stream.generate(() -> OpenPage.at(world, ada, "")).limit(11).toList();

        assertThat(pages).filteredOn(OpenPage::isClosed).containsExactly(pages.get(10));
        assertThat(pages.get(10).latest(PageMessages.Denied.class).orElseThrow().retry())
                .isTrue();
        assertThat(OpenPage.at(world, ben, "").isClosed()).isFalse();
        pages.get(0).leave();
        assertThat(OpenPage.at(world, ada, "").isClosed()).isFalse();
    }
}
