package laststick.features.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import laststick.GameTestBase;
import laststick.Message;
import laststick.platform.Button;
import laststick.platform.Event;
import laststick.platform.Place;
import org.junit.jupiter.api.Test;

class SetupTest extends GameTestBase {
    @Test
    void aBarePlayOffersTheLevelsAndOnePressStartsTheMatch() {
        Message card = ada.sends("/play");
        assertThat(card.labels())
                .containsExactly(
                        "Novice 1★",
                        "Easy 2★",
                        "Medium 3★",
                        "Normal 4★",
                        "Hard 5★",
                        "Perfect 6★",
                        "⚙️ Rules",
                        "Coin flip to start");
        assertThat(card.text()).contains("★★★★★ Hard: can slip early");

        for (String label :
                List.of("Coin flip to start", "Rules", "Classic rows", "21 sticks", "Back", "Done", "Easy")) {
            ada.presses(card, label);
        }

        assertThat(card.text()).contains("Bot (Easy)", "▶ Ada");
        assertThat(card.rows()).containsExactly(21);
    }

    @Test
    void aSavedLevelStartsAtOnce() {
        ada.sends("/settings hard");
        assertThat(ada.sends("/play").text()).contains("Bot (Hard)");
        assertThat(ada.sends(group, "/play").has("Novice")).isTrue();
    }

    @Test
    void aPrivateSetUpCardLeadsToAPublicMatch() {
        Message setup = zoe.sends(server, "/play");
        assertThat(setup.isPrivate()).isTrue();
        zoe.presses(setup, "Easy");
        assertThat(world.latestIn(server).isPrivate()).isFalse();
        assertThat(world.latestIn(server).takes()).isNotEmpty();
    }

    @Test
    void aUsedMenuGivesPrivateNoticesAndNoNewMessage() {
        Message setup = ada.sends(group, "/play");
        Button easy = setup.button("Easy");
        assertThat(refused(ben, setup, easy)).contains("Only Ada can do that.");
        ada.presses(setup, easy);
        Message welcome = ben.sends(group, "/start");
        List<Button> ways = new ArrayList<>(List.of(welcome.button("Play the bot")));
        ben.presses(welcome, "Play a friend");
        // Find a rival only leads to the direct message, which it may do any number of times.
        welcome.buttons().stream().filter(way -> !way.label().contains("Find")).forEach(ways::add);
        ben.presses(welcome, "Challenge anyone");
        assertThat(welcome.has("Accept")).isTrue();

        for (int i = 0; i < 20; i++) {
            assertThat(refused(ada, setup, easy)).contains("That match has begun already.");
            ways.forEach(way -> refused(cleo, welcome, way));
        }

        assertThat(world.messagesIn(group)).hasSize(2);
        assertThat(world.vitals().liveMatches()).isEqualTo(1);
    }

    @Test
    void beingAddedGivesOneWelcome() {
        world.deliver(new Event.Added(ada.deedIn(group)));
        assertThat(ada.sends(group, "/start")).isNull();
        assertThat(world.messagesIn(group)).singleElement().matches(welcome -> welcome.has("Play the bot"));
    }

    @Test
    void theWelcomePlaysAtOneTapAndItsOtherButtonsRunCommands() {
        Message welcome = ada.sends("/start");
        ada.presses(welcome, "More");
        ada.presses(welcome, "My record");
        assertThat(world.latestIn(ada.direct()).text()).contains("60 coins");
        ada.presses(welcome, "Back");
        ada.presses(welcome, "Play the bot");
        assertThat(welcome.takes()).isNotEmpty();
    }

    @Test
    void anUnknownCommandIsIgnoredInAGroupAndGetsTheMenuInADirectMessage() {
        assertThat(ada.sends(group, "/weather")).isNull();
        assertThat(ada.sends("/weather").has("Play the bot")).isTrue();
    }

    @Test
    void theAnswerComesInTheTopicWhereItWasAsked() {
        Place topic = new Place(group.platform(), group.kind(), group.chat(), "77");
        assertThat(match(ada, ben, topic, "").place()).isEqualTo(topic);
        world.pass(120);
        assertThat(world.messagesIn(group))
                .hasSize(2)
                .allMatch(message -> message.place().equals(topic));
    }
}
