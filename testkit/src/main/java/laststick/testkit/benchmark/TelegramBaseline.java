package laststick.testkit.benchmark;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import okhttp3.Request;
import org.telegram.telegrambots.meta.api.methods.AnswerCallbackQuery;
import org.telegram.telegrambots.meta.api.methods.ParseMode;
import org.telegram.telegrambots.meta.api.methods.botapimethods.PartialBotApiMethod;
import org.telegram.telegrambots.meta.api.methods.commands.SetMyCommands;
import org.telegram.telegrambots.meta.api.methods.send.SendMessage;
import org.telegram.telegrambots.meta.api.methods.updates.GetUpdates;
import org.telegram.telegrambots.meta.api.methods.updatingmessages.EditMessageText;
import org.telegram.telegrambots.meta.api.objects.ApiResponse;
import org.telegram.telegrambots.meta.api.objects.CallbackQuery;
import org.telegram.telegrambots.meta.api.objects.Update;
import org.telegram.telegrambots.meta.api.objects.commands.BotCommand;
import org.telegram.telegrambots.meta.api.objects.message.Message;
import org.telegram.telegrambots.meta.api.objects.replykeyboard.InlineKeyboardMarkup;
import org.telegram.telegrambots.meta.api.objects.replykeyboard.buttons.InlineKeyboardButton;
import org.telegram.telegrambots.meta.api.objects.replykeyboard.buttons.InlineKeyboardRow;

/** The {@link Baseline} on Telegram. Like the adapter, it uses the library's objects and never parses an edit's reply. */
final class TelegramBaseline {
    private static final TypeReference<ApiResponse<List<Update>>> BATCH = new TypeReference<>() {};

    private final String base = System.getenv("TELEGRAM_API_URL") + "/bot" + System.getenv("TELEGRAM_BOT_TOKEN") + "/";
    private final ObjectMapper json = new ObjectMapper()
            .setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
    private final List<InlineKeyboardMarkup> keyboards =
            CannedCard.ALL.stream().map(TelegramBaseline::keyboard).toList();

    void poll() throws IOException {
        call(new SetMyCommands(Stream.of("challenge", "top", "stats")
                .map(name -> new BotCommand(name, "Post a card"))
                .toList()));
        System.out.println("Telegram is ready.");
        int offset = 0;
        while (true) {
            byte[] batch = call(GetUpdates.builder().offset(offset).timeout(10).build());
            for (Update update : json.readValue(batch, BATCH).getResult()) {
                offset = update.getUpdateId() + 1;
                if (update.hasCallbackQuery()) {
                    answer(update.getCallbackQuery());
                } else if (update.hasMessage() && update.getMessage().hasText()) {
                    answer(update.getMessage());
                }
            }
        }
    }

    private void answer(Message command) {
        String text = command.getText();
        CannedCard card = CannedCard.forCommand(text.substring(1, text.indexOf('@')));
        send(SendMessage.builder()
                .chatId(command.getChatId())
                .text(card.text())
                .parseMode(ParseMode.HTML)
                .replyMarkup(keyboards.get(card.number()))
                .build());
    }

    private void answer(CallbackQuery press) {
        CannedCard card = CannedCard.afterPress(press.getData());
        send(new AnswerCallbackQuery(press.getId()));
        send(EditMessageText.builder()
                .chatId(press.getMessage().getChatId())
                .messageId(press.getMessage().getMessageId())
                .text(card.text())
                .parseMode(ParseMode.HTML)
                .replyMarkup(keyboards.get(card.number()))
                .build());
    }

    private void send(PartialBotApiMethod<?> method) {
        Baseline.THREADS.execute(() -> call(method));
    }

    private byte[] call(PartialBotApiMethod<?> method) {
        try {
            return Baseline.post(new Request.Builder().url(base + method.getMethod()), json.writeValueAsBytes(method));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static InlineKeyboardMarkup keyboard(CannedCard card) {
        List<InlineKeyboardRow> rows = new ArrayList<>();
        for (List<String> labels : card.rows()) {
            InlineKeyboardRow row = new InlineKeyboardRow();
            labels.forEach(label -> row.add(InlineKeyboardButton.builder()
                    .text(label)
                    .callbackData(card.data(label))
                    .build()));
            rows.add(row);
        }
        return new InlineKeyboardMarkup(rows);
    }
}
