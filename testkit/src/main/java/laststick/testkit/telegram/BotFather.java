package laststick.testkit.telegram;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** The bot's switches and profile, which its operator can change. A language is empty for everyone without their own. */
public final class BotFather {
    /** By field and language, as in {@code short_description/de}. */
    private final Map<String, String> words = new ConcurrentHashMap<>();

    private final AtomicInteger pictures = new AtomicInteger();
    private volatile boolean inlineMode = true;
    private volatile boolean groups = true;
    private volatile boolean mainMiniApp;

    BotFather() {}

    public void setInlineMode(boolean on) {
        inlineMode = on;
    }

    public void setGroups(boolean on) {
        groups = on;
    }

    public void setMainMiniApp(boolean on) {
        mainMiniApp = on;
    }

    public void setDescription(String description) {
        words.put("description/", description);
    }

    public void addPicture() {
        pictures.incrementAndGet();
    }

    public String description(String language) {
        return words.getOrDefault("description/" + language, "");
    }

    public String shortDescription(String language) {
        return words.getOrDefault("short_description/" + language, "");
    }

    public int pictures() {
        return pictures.get();
    }

    ObjectNode withSwitches(Account bot) {
        return bot.wire
                .deepCopy()
                .put("supports_inline_queries", inlineMode)
                .put("supports_guest_queries", true)
                .put("can_join_groups", groups)
                .put("has_main_web_app", mainMiniApp);
    }

    String get(String field, JsonNode request) {
        return Json.object()
                .put(field, words.getOrDefault(key(field, request), ""))
                .toString();
    }

    void set(String field, int longest, JsonNode request) {
        String text = request.path(field).asText("");
        if (text.codePointCount(0, text.length()) > longest) {
            throw Refusal.mistake(field + " is too long");
        }
        words.put(key(field, request), text);
    }

    private static String key(String field, JsonNode request) {
        return field + "/" + request.path("language_code").asText("");
    }

    /** A picture can only be uploaded, as a JPEG in a part of the request that the photo names. */
    void upload(JsonNode request) {
        JsonNode photo = request.path("photo");
        String file = request.path("files").path(photo.path("photo").asText()).asText();
        if (!photo.path("type").asText().equals("static") || !file.startsWith("\u00FF\u00D8\u00FF")) {
            throw Refusal.mistake("photo must be uploaded as a JPEG file");
        }
        addPicture();
    }
}
