package laststick.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import laststick.discord.DiscordAdapter;
import laststick.http.Proxies;
import laststick.platform.Abilities;
import laststick.platform.Platform;
import laststick.telegram.TelegramAdapter;
import org.junit.jupiter.api.Test;

/** The core's tests play within what the real adapters declare. If this fails, put the lines that it expects into the file. */
class RecordedAbilitiesTest {
    private static final URI NOWHERE = URI.create("http://127.0.0.1:9");

    @Test
    void telegrams() {
        try (TelegramAdapter adapter = new TelegramAdapter("1:unused", NOWHERE, null, Proxies.NONE)) {
            assertRecorded(adapter);
        }
    }

    @Test
    void discords() {
        try (DiscordAdapter adapter = new DiscordAdapter("unused", NOWHERE, Proxies.NONE)) {
            assertRecorded(adapter);
        }
    }

    private static void assertRecorded(Platform platform) {
        Abilities real = platform.abilities();
        List<String> lines = new ArrayList<>();
        lines.add("privateReplies " + real.privateReplies());
        lines.add("toasts " + real.toasts());
        real.directLimits().forEach(limit -> lines.add("direct " + words(limit)));
        real.groupLimits().forEach(limit -> lines.add("group " + words(limit)));
        lines.add("broadcastsPerSecond " + real.broadcastsPerSecond());
        real.traits().stream().sorted().forEach(trait -> lines.add("trait " + trait));

        assertThat(Path.of("../bot-core/src/test/resources/abilities", platform.name() + ".txt"))
                .hasContent(String.join("\n", lines));
    }

    private static String words(Abilities.Limit limit) {
        return limit.burst() + " " + limit.every() + " " + limit.reserve();
    }
}
