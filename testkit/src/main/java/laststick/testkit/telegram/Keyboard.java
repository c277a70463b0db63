package laststick.testkit.telegram;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import laststick.testkit.FakeButton;

/** An inline keyboard. What Telegram would silently drop from one is refused here, so that a test notices. */
record Keyboard(JsonNode wire, List<FakeButton> buttons) {
    /** What the data of a button starts with if the app copies the rest, or begins an inline query with it. */
    static final String COPY = "copy ";

    static final String SHARE = "share ";

    /** The same for a button that opens the rest as a Mini App. */
    static final String MINI_APP = "app ";

    private static final int LONGEST_COPY = 256;
    private static final int WIDEST_ROW = 8;
    private static final int MOST_BUTTONS = 100;
    private static final int LONGEST_DATA = 64;
    private static final Set<String> STYLES = Set.of("", "primary", "success", "danger");
    private static final Pattern URL = Pattern.compile("tg://\\S+|https?://[^\\s/.]+\\.\\S+");

    static Keyboard read(JsonNode markup) {
        List<FakeButton> buttons = new ArrayList<>();
        for (JsonNode row : markup.path("inline_keyboard")) {
            if (row.size() > WIDEST_ROW) {
                throw Refusal.mistake("more than " + WIDEST_ROW + " buttons in a row");
            }
            row.forEach(button -> buttons.add(button(button)));
        }
        if (buttons.size() > MOST_BUTTONS) {
            throw Refusal.mistake("more than " + MOST_BUTTONS + " buttons");
        }
        return new Keyboard(markup, Collections.unmodifiableList(buttons));
    }

    /** Only the bot's private chat can hold a Mini App button. Anywhere else it fails the whole message. */
    void refuseMiniApps() {
        if (buttons.stream().anyMatch(button -> button.data().startsWith(MINI_APP))) {
            throw Refusal.mistake("BUTTON_TYPE_INVALID");
        }
    }

    private static FakeButton button(JsonNode button) {
        String label = button.path("text").asText("");
        String data = button.path("callback_data").asText("");
        String url = button.path("url").asText("");
        if (label.isEmpty() || !RichText.isWellFormed(label)) {
            throw Refusal.mistake("inline keyboard button text must be non-empty and encoded in UTF-8");
        }
        String copy = button.path("copy_text").path("text").asText("");
        JsonNode share = button.path("switch_inline_query_chosen_chat");
        String app = button.path("web_app").path("url").asText("");
        if (!app.isEmpty() && !app.startsWith("https://")) {
            throw Refusal.mistake(
                    "inline keyboard button Web App URL '" + app + "' is invalid: Only HTTPS links are allowed");
        }
        List<String> actions = Stream.of(
                        data,
                        url,
                        app.isEmpty() ? "" : MINI_APP + app,
                        copy.isEmpty() ? "" : COPY + copy,
                        share.isObject() ? SHARE + share.path("query").asText("") : "")
                .filter(action -> !action.isEmpty())
                .toList();
        if (copy.codePointCount(0, copy.length()) > LONGEST_COPY) {
            throw Refusal.mistake("BUTTON_COPY_TEXT_INVALID");
        }
        if (actions.size() != 1) {
            throw Refusal.mistake("can't parse inline keyboard button: it needs exactly one action");
        }
        if (data.getBytes(UTF_8).length > LONGEST_DATA) {
            throw Refusal.mistake("BUTTON_DATA_INVALID");
        }
        if (!url.isEmpty() && !URL.matcher(url).matches()) {
            throw Refusal.mistake("inline keyboard button URL '" + url + "' is invalid: Wrong HTTP URL");
        }
        if (!STYLES.contains(button.path("style").asText(""))) {
            throw Refusal.mistake("can't parse inline keyboard button: invalid button style specified");
        }
        return new FakeButton(label, actions.get(0), null);
    }
}
