package laststick.testkit.benchmark;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import okhttp3.Call;
import okhttp3.ConnectionPool;
import okhttp3.HttpUrl;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import org.telegram.telegrambots.meta.api.methods.AnswerCallbackQuery;
import org.telegram.telegrambots.meta.api.methods.ParseMode;
import org.telegram.telegrambots.meta.api.methods.botapimethods.PartialBotApiMethod;
import org.telegram.telegrambots.meta.api.methods.commands.SetMyCommands;
import org.telegram.telegrambots.meta.api.methods.send.SendMessage;
import org.telegram.telegrambots.meta.api.methods.updates.GetUpdates;
import org.telegram.telegrambots.meta.api.methods.updatingmessages.EditMessageText;
import org.telegram.telegrambots.meta.api.objects.commands.BotCommand;
import org.telegram.telegrambots.meta.api.objects.replykeyboard.InlineKeyboardMarkup;
import org.telegram.telegrambots.meta.api.objects.replykeyboard.buttons.InlineKeyboardButton;
import org.telegram.telegrambots.meta.api.objects.replykeyboard.buttons.InlineKeyboardRow;

/**
 * A Telegram bot that answers each press and redraws its card, and does nothing else. It takes every short cut that the
 * real adapter does, such as never parsing an edit's reply, and it neither stores, retries nor limits anything.
 */
final class TelegramBaseline {
    private static final MediaType JSON = MediaType.get("application/json");
    private static final int THREADS = 8;

    private final String base = System.getenv("TELEGRAM_API_URL") + "/bot" + System.getenv("TELEGRAM_BOT_TOKEN") + "/";
    private final Map<String, HttpUrl> urls = new ConcurrentHashMap<>();
    private final ObjectMapper json = new ObjectMapper().setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL);
    private final Executor senders = Executors.newFixedThreadPool(THREADS);
    private final OkHttpClient http = new OkHttpClient.Builder()
            .connectionPool(new ConnectionPool(THREADS + 1, 1, TimeUnit.MINUTES))
            .readTimeout(Duration.ZERO)
            .writeTimeout(Duration.ZERO)
            .build();
    private final List<CannedCard> cards = CannedCard.all(new CannedCard.Markup("<b>", "</b>", "<code>", "</code>"));
    private final List<InlineKeyboardMarkup> keyboards =
            cards.stream().map(TelegramBaseline::keyboard).toList();

    public static void main(String[] arguments) throws IOException {
        new TelegramBaseline().poll();
    }

    private void poll() throws IOException {
        call(new SetMyCommands(List.of(new BotCommand("challenge", "Post a card"))));
        System.out.println("The baseline is ready.");
        int offset = 0;
        while (true) {
            byte[] batch = call(GetUpdates.builder().offset(offset).timeout(10).build());
            for (JsonNode update : json.readTree(batch).path("result")) {
                offset = update.path("update_id").intValue() + 1;
                senders.execute(() -> handle(update));
            }
        }
    }

    private void handle(JsonNode update) {
        JsonNode press = update.path("callback_query");
        if (update.has("message")) {
            call(SendMessage.builder()
                    .chatId(update.path("message").path("chat").path("id").asText())
                    .text(cards.get(0).text())
                    .parseMode(ParseMode.HTML)
                    .replyMarkup(keyboards.get(0))
                    .build());
        } else if (press.isObject()) {
            int next = CannedCard.after(press.path("data").asText());
            call(new AnswerCallbackQuery(press.path("id").asText()));
            call(EditMessageText.builder()
                    .chatId(press.path("message").path("chat").path("id").asText())
                    .messageId(press.path("message").path("message_id").intValue())
                    .text(cards.get(next).text())
                    .parseMode(ParseMode.HTML)
                    .replyMarkup(keyboards.get(next))
                    .build());
        }
    }

    private byte[] call(PartialBotApiMethod<?> method) {
        try {
            Call call = http.newCall(new Request.Builder()
                    .url(urls.computeIfAbsent(method.getMethod(), name -> HttpUrl.get(base + name)))
                    .post(RequestBody.create(json.writeValueAsBytes(method), JSON))
                    .build());
            try (Response response = call.execute()) {
                return response.body().bytes();
            }
        } catch (IOException e) {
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
