package laststick.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import laststick.Message;
import laststick.Played;
import laststick.User;
import laststick.World;
import laststick.chat.Button;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The Table button, {@code /table}, personal links, and who is let in. */
class WaysInTest extends Played {
    @BeforeEach
    void serveTheTable() {
        world.serveTable();
    }

    private String linkFor(User user, Message card) {
        user.presses(card, "Table");
        Message reply = world.latestIn(card.place());
        assertThat(reply.isPrivate()).isTrue();
        return reply.buttons().get(0).target();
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
                .isEqualTo(new Button("Table", World.TABLE + "?match=" + Visitor.idOn(card), Button.Style.MINI_APP));
        assertThat(ada.sends("/table").buttons().get(0).target()).isEqualTo(World.TABLE + "?match=");
    }

    @Test
    void inAGroupItLeadsToTheDirectMessageUnlessTheBotHasAMainMiniApp() {
        Message card = match("");
        String id = Visitor.idOn(card);

        Message reply = cleo.follows(cleo.presses(card, "Table").link());
        assertThat(reply.text()).startsWith("Watch");
        assertThat(reply.buttons().get(0).target()).endsWith("?match=" + id);

        world.telegram.registerMiniApp();
        ada.presses(card, "A1");
        assertThat(card.button("Table").target()).isEqualTo("https://t.me/StickBot?startapp=" + id);
    }

    @Test
    void aPersonalLinkSeatsAPlayerAndLetsAnOnlookerWatchThatMatchAlone() {
        Message card = match(yan, zoe, server, "");
        Message other = match(yan, zoe, world.group(world.discord), "");
        String link = linkFor(world.user(world.discord, "Xia").speaking("de"), card);

        assertThat(Visitor.byLink(world, linkFor(zoe, card), null).scene().seats())
                .containsExactly("blue");
        Visitor xias = Visitor.byLink(world, link, null);
        assertThat(xias.scene().seats()).isEmpty();
        assertThat(xias.latest(Messages.Words.class).orElseThrow().lines()).containsEntry("button.resign", "Aufgeben");
        assertThat(xias.open(Visitor.idOn(other))).contains("privat");
        assertThat(xias.match()).isEqualTo(Visitor.idOn(card));
    }

    @Test
    void aLinkWithAnyCharacterChangedIsRefused() {
        String link = linkFor(zoe, match(yan, zoe, server, ""));

        for (int at = link.indexOf('=') + 1; at < link.length(); at++) {
            String changed = link.substring(0, at) + (link.charAt(at) == '1' ? '2' : '1') + link.substring(at + 1);
            Visitor page = Visitor.byLink(world, changed, null);
            assertThat(page.everythingSent()).singleElement().asString().contains("not valid");
            assertThat(page.isClosed()).isTrue();
        }
    }

    @Test
    void aLinkOutlivesARestartButNotADayAndItsKeyIsPurged() {
        String link = zoe.sends("/table").buttons().get(0).target();
        world.restartAfter(Duration.ofHours(23));
        Visitor page = Visitor.byLink(world, link, null);
        assertThat(page.isClosed()).isFalse();

        world.clock.jump(Duration.ofHours(1));
        assertThat(page.start("bot", "")).contains("expired");
        assertThat(Visitor.byLink(world, link, null).denial()).contains("expired");
        world.clock.jump(Duration.ofDays(7));
        assertThat(world.rowsIn("table_keys")).isZero();
    }

    @Test
    void forgetEndsLinksAndPagesAndTakesTheNameOffTheRivals() {
        Message card = match(yan, zoe, server, "");
        String link = linkFor(zoe, card);
        Visitor zoes = Visitor.byLink(world, link, null);
        Visitor yans = Visitor.at(world, yan, card);

        Message question = zoe.sends("/forget");
        zoe.presses(question, question.buttons().get(0));

        assertThat(zoes.isClosed()).isTrue();
        assertThat(yans.scene().winner()).isEqualTo("red");
        assertThat(yans.scene().toString()).doesNotContain("Zoe");
        assertThat(world.everythingStored()).noneMatch(value -> value.contains("Zoe"));
        zoe.sends("/table");
        assertThat(Visitor.byLink(world, link, null).denial()).contains("not valid");
    }

    @Test
    void onlyAMatchWithAPublicCardOnTheirOwnPlatformCanBeWatched() {
        Message inPrivate = againstBot(ada, "");
        Message inGroup = ada.sends(group, "/play easy starts=me");

        assertThat(Visitor.at(world, ben, inPrivate).everythingSent())
                .singleElement()
                .asString()
                .contains("private");
        assertThat(ben.sends("/start table_" + Visitor.idOn(inPrivate)).buttons())
                .isEmpty();
        assertThat(Visitor.at(world, zoe, inGroup).denial()).contains("private");
        assertThat(Visitor.at(world, ben, "nothingHere").denial()).contains("private");
        assertThat(Visitor.at(world, ben, inGroup).rows()).containsExactly(1, 3, 5, 7);
    }

    @Test
    void anOnlookerIsShownOutWhenThePlayerTakesTheCardIntoPrivate() {
        Visitor bens = Visitor.at(world, ben, ada.sends(group, "/play easy starts=me"));

        ada.presses(ada.sends("/board"), "A1");

        assertThat(bens.denial()).contains("private");
        assertThat(bens.step()).isZero();
    }

    @Test
    void aPersonHasTenPagesAtMost() {
        List<Visitor> pages =
                Stream.generate(() -> Visitor.at(world, ada, "")).limit(11).toList();

        assertThat(pages).filteredOn(Visitor::isClosed).containsExactly(pages.get(10));
        assertThat(pages.get(10).latest(Messages.Denied.class).orElseThrow().retry())
                .isTrue();
        assertThat(Visitor.at(world, ben, "").isClosed()).isFalse();
        pages.get(0).leave();
        assertThat(Visitor.at(world, ada, "").isClosed()).isFalse();
    }
}
