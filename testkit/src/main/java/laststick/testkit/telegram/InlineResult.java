package laststick.testkit.telegram;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import laststick.testkit.FakeButton;

/** One of the messages that the bot offers in inline mode. */
public final class InlineResult {
    final Content content;
    private final String title;

    InlineResult(JsonNode result) {
        title = result.path("title").asText("");
        content = Content.read(result.path("input_message_content"), "message_text", result.path("reply_markup"));
        content.keyboard().refuseMiniApps();
    }

    public String title() {
        return title;
    }

    public List<FakeButton> buttons() {
        return content.keyboard().buttons();
    }
}
