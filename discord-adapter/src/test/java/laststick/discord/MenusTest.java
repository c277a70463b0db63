package laststick.discord;

import static laststick.discord.Bot.until;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Event;
import laststick.platform.Text;
import laststick.testkit.FakeButton;
import laststick.testkit.FakeChat;
import laststick.testkit.FakeMessage;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Discord's apps send nothing for the entry that a menu shows as chosen, and only an update clears it. */
class MenusTest {
    @RegisterExtension
    final Bot bot = new Bot();

    @BeforeEach
    void start() {
        bot.start();
    }

    @Test
    void aTakeCanBeChosenAgainHoweverItWasAnswered() {
        List<ButtonRow> rows = "ABCDE"
                .chars()
                .mapToObj(row -> ButtonRow.of(IntStream.rangeClosed(1, 7)
                        .mapToObj(count -> Bot.button(Character.toString(row) + count))
                        .toList()))
                .toList();
        FakeMessage card =
                bot.show(bot.group, Card.of(Text.of("Board"), rows), false).message();
        FakeButton entry = card.buttons().stream()
                .filter(button -> button.menu() != null)
                .findFirst()
                .orElseThrow();
        List<Consumer<Event.Press>> answers = List.of(
                press -> press.interaction().notice(Text.of("It is not your turn."), false),
                press -> press.interaction().acknowledge(),
                press -> bot.move(press, "Ada took 1"));

        for (Consumer<Event.Press> answer : answers) {
            assertThat(card.text()).isEqualTo("Board");
            CompletableFuture<Void> answered = bot.discord.press(bot.ada, card, entry);
            assertThat(answered).isNotCompletedExceptionally();
            answer.accept(bot.next(Event.Press.class));
            answered.join();
        }

        assertThat(card.text()).isEqualTo("Ada took 1");
        until(() -> bot.group.messages().stream()
                .anyMatch(notice -> notice.isPrivate() && notice.text().equals("It is not your turn.")));
    }

    @Test
    void theSamePersonCanBePickedAgain() {
        Card card = Card.of(Text.of("Menu"), ButtonRow.of(new Button("Pick", "play", Button.Style.PICK_PERSON)));
        for (FakeChat chat : List.of(bot.group, bot.discord.guestServer(true))) {
            FakeMessage menu = bot.show(chat, card, true).message();
            for (String challenge : Collections.nCopies(2, "Challenge")) {
                assertThat(bot.discord.pick(bot.ada, menu, menu.buttons().get(0), bot.ben))
                        .isNotCompletedExceptionally();
                Event.Command play = bot.next(Event.Command.class);
                bot.post(play.interaction().place(), Bot.card(challenge), false, play.interaction());
                assertThat(Bot.last(chat).isPrivate()).isFalse();
            }
            assertThat(chat.messages()).extracting(FakeMessage::text).containsExactly("Menu", "Challenge", "Challenge");
        }
    }
}
