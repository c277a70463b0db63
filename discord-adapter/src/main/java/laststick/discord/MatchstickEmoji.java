package laststick.discord;

import java.io.IOException;
import java.io.InputStream;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import laststick.platform.Span;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.entities.Icon;
import net.dv8tion.jda.api.entities.emoji.ApplicationEmoji;
import net.dv8tion.jda.api.requests.RestAction;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The board's pictures, as emoji of the application. Each is uploaded once, and found by its name at later starts. */
final class MatchstickEmoji {
    private static final Logger LOG = LoggerFactory.getLogger(MatchstickEmoji.class);
    private static final int PATIENCE_SECONDS = 10;

    private volatile Map<Span.Icon.Kind, String> markup = Map.of();

    /** Empty until all are there, since a board of mixed pictures would be hard to read. */
    Map<Span.Icon.Kind, String> markup() {
        return markup;
    }

    /** Blocks. */
    void upload(JDA jda) {
        try {
            Map<String, ApplicationEmoji> existing = new HashMap<>();
            done(jda.retrieveApplicationEmojis()).forEach(emoji -> existing.put(emoji.getName(), emoji));
            Map<Span.Icon.Kind, String> all = new EnumMap<>(Span.Icon.Kind.class);
            for (Span.Icon.Kind kind : Span.Icon.Kind.values()) {
                String name = "nim_" + kind.name().toLowerCase(Locale.ROOT);
                ApplicationEmoji emoji = existing.get(name);
                all.put(
                        kind,
                        (emoji != null ? emoji : done(jda.createApplicationEmoji(name, picture(name)))).getAsMention());
            }
            markup = all;
        } catch (IOException | RuntimeException e) {
            LOG.warn(
                    "Discord has not taken the matchstick emoji ({}). Boards use plain ones until the next start.",
                    e.toString());
        }
    }

    private static <T> T done(RestAction<T> call) {
        return call.submit().orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    }

    private static Icon picture(String name) throws IOException {
        try (InputStream png = MatchstickEmoji.class.getResourceAsStream(name + ".png")) {
            return Icon.from(png, Icon.IconType.PNG);
        }
    }
}
