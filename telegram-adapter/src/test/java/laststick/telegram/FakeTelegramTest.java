package laststick.telegram;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import laststick.testkit.FakeChat;
import laststick.testkit.FakeMessage;
import laststick.testkit.FakeUser;
import laststick.testkit.telegram.FakeTelegram;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.telegram.telegrambots.client.okhttp.OkHttpTelegramClient;
import org.telegram.telegrambots.meta.TelegramUrl;
import org.telegram.telegrambots.meta.api.methods.AnswerCallbackQuery;
import org.telegram.telegrambots.meta.api.methods.AnswerGuestQuery;
import org.telegram.telegrambots.meta.api.methods.send.SendMessage;
import org.telegram.telegrambots.meta.api.methods.updates.GetUpdates;
import org.telegram.telegrambots.meta.api.objects.Update;
import org.telegram.telegrambots.meta.api.objects.inlinequery.inputmessagecontent.InputTextMessageContent;
import org.telegram.telegrambots.meta.api.objects.inlinequery.result.InlineQueryResultArticle;
import org.telegram.telegrambots.meta.api.objects.replykeyboard.InlineKeyboardMarkup;
import org.telegram.telegrambots.meta.api.objects.replykeyboard.buttons.InlineKeyboardButton;
import org.telegram.telegrambots.meta.api.objects.replykeyboard.buttons.InlineKeyboardRow;
import org.telegram.telegrambots.meta.exceptions.TelegramApiException;

/** The other tests trust the fake to be strict. Here the library's own client, which reads every field, plays a careless bot. */
class FakeTelegramTest {
    private final FakeTelegram telegram = FakeTelegram.start();
    private final OkHttpTelegramClient bot = new OkHttpTelegramClient(
            FakeTelegram.TOKEN,
            new TelegramUrl(
                    "http", telegram.apiUrl().getHost(), telegram.apiUrl().getPort(), false));
    private final FakeUser ada = telegram.user("Ada");
    private final FakeChat group = telegram.group(ada);

    @AfterEach
    void close() {
        telegram.close();
    }

    @Test
    void theLibraryReadsItsUpdatesWhichStayUntilTheyAreConfirmed() throws Exception {
        bot.execute(message("<b>A</b> 1", 1, 1, "take"));
        telegram.command(ada, group, "challenge", telegram.people().userWithoutUsername("Ben"));
        var unused = telegram.people().press(ada, group.messages().get(0), "take");
        telegram.chats().removeBot(group);

        List<Update> updates = bot.execute(new GetUpdates());

        assertThat(updates.get(0).getMessage().getEntities())
                .extracting(entity -> entity.getType() + " " + entity.getText())
                .containsExactly("bot_command /challenge@last_stick_bot", "text_mention Ben");
        assertThat(updates.get(1).getCallbackQuery().getMessage().getMessageId())
                .isEqualTo(1);
        assertThat(updates.get(2).getMyChatMember().getNewChatMember().getStatus())
                .isEqualTo("kicked");
        assertThat(telegram.unconfirmed()).isEqualTo(3);
        assertThat(bot.execute(GetUpdates.builder()
                        .offset(updates.get(2).getUpdateId())
                        .build()))
                .hasSize(1);
        assertThat(telegram.unconfirmed()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a < b",
                "<b>open",
                "<b><i>crossed</b></i>",
                "<blink>x</blink>",
                "<b> </b>",
                "<tg-time>x</tg-time>"
            })
    void badMarkupIsRefused(String html) {
        assertRefused(message(html, 1, 1, "x"), "Bad Request");
    }

    @Test
    void theLargestMessageIsTakenAndAnyLargerRefused() throws Exception {
        bot.execute(message("<b>" + "x".repeat(4096) + "</b>", 12, 8, "é".repeat(32)));

        assertRefused(message("x".repeat(4097), 1, 1, "x"), "too long");
        assertRefused(message("<b>x</b>".repeat(101), 1, 1, "x"), "100 entities");
        assertRefused(message("x", 1, 9, "x"), "8 buttons in a row");
        assertRefused(message("x", 13, 8, "x"), "100 buttons");
        assertRefused(message("x", 1, 1, "é".repeat(33)), "BUTTON_DATA_INVALID");
    }

    @Test
    void anEscapedNameIsStillLinkedUnlessItIsCode() throws Exception {
        FakeUser ben = telegram.people().user(7, "Ben", "ben_plays", null);
        bot.execute(message("<b>@ben_plays</b> /resign evil.com <code>@ada_plays</code>", 1, 1, "x"));

        FakeMessage message = group.messages().get(0);
        assertThat(telegram.links(message)).containsExactly("@ben_plays", "/resign", "evil.com");
        assertThat(message.notified()).containsExactly(ben);
    }

    @Test
    void aPressTakesOneShortAnswer() throws Exception {
        bot.execute(message("x", 1, 1, "x"));
        var unused = telegram.people().press(ada, group.messages().get(0), "x");
        String id = bot.execute(new GetUpdates()).get(0).getCallbackQuery().getId();
        AnswerCallbackQuery wordy = AnswerCallbackQuery.builder()
                .callbackQueryId(id)
                .text("x".repeat(201))
                .build();

        assertThatThrownBy(() -> bot.execute(wordy)).hasMessageContaining("MESSAGE_TOO_LONG");
        bot.execute(new AnswerCallbackQuery(id));
        assertThatThrownBy(() -> bot.execute(new AnswerCallbackQuery(id))).hasMessageContaining("query is too old");
        assertThat(telegram.violations()).hasSize(2);
    }

    @Test
    void aGuestQueryTakesOneAnswerWhichMustBeAValidResult() throws Exception {
        var posted =
                telegram.people().summon(ada, telegram.chats().groupWithoutBot(ada), "@" + FakeTelegram.BOT_USERNAME);
        String id = bot.execute(new GetUpdates()).get(0).getGuestMessage().getGuestQueryId();

        assertThatThrownBy(() -> bot.execute(guestAnswer(id, "é".repeat(33))))
                .hasMessageContaining("RESULT_ID_INVALID");
        assertThat(bot.execute(guestAnswer(id, "0")).getInlineMessageId()).isNotEmpty();
        assertThatThrownBy(() -> bot.execute(guestAnswer(id, "0"))).hasMessageContaining("query is too old");
        assertThat(posted.join().text()).isEqualTo("Who plays?");
    }

    private static AnswerGuestQuery guestAnswer(String query, String resultId) {
        return new AnswerGuestQuery(
                query, new InlineQueryResultArticle(resultId, "Challenge", new InputTextMessageContent("Who plays?")));
    }

    @Test
    void aFloodEarnsA429UnlessTheLimitsAreOff() throws Exception {
        assertThatThrownBy(() -> flood(group)).hasMessageContaining("429");
        assertThat(group.messages()).hasSizeBetween(5, 20);
        assertThat(telegram.violations()).singleElement().asString().contains("retry after");

        FakeChat other = telegram.withoutRateLimits().group(ada);
        flood(other);
        assertThat(other.messages()).hasSize(30);
    }

    private void flood(FakeChat chat) throws TelegramApiException {
        for (int sent = 0; sent < 30; sent++) {
            bot.execute(new SendMessage(telegram.chats().id(chat), "x"));
        }
    }

    private void assertRefused(SendMessage message, String why) {
        int before = telegram.violations().size();
        assertThatThrownBy(() -> bot.execute(message)).hasMessageContaining(why);
        assertThat(telegram.violations()).hasSize(before + 1).last().asString().contains(why);
    }

    private SendMessage message(String html, int rows, int width, String data) {
        InlineKeyboardButton button =
                InlineKeyboardButton.builder().text("A1").callbackData(data).build();
        InlineKeyboardRow row = new InlineKeyboardRow(Collections.nCopies(width, button));
        return SendMessage.builder()
                .chatId(telegram.chats().id(group))
                .text(html)
                .parseMode("HTML")
                .replyMarkup(new InlineKeyboardMarkup(Collections.nCopies(rows, row)))
                .build();
    }
}
