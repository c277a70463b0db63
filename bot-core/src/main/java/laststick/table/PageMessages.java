package laststick.table;

import java.util.List;
import java.util.Map;
import laststick.features.review.MoveVerdict;
import laststick.platform.Scene;
import org.jspecify.annotations.Nullable;

/** What is sent to a page. The page's {@code protocol.js} explains each field. */
final class PageMessages {
    private PageMessages() {}

    record Words(String language, Map<String, String> lines) implements Page.Message {}

    record Denied(String text, boolean retry, WaysOut waysOut) implements Page.Message {}

    record WaysOut(@Nullable String home, String again, String close) {}

    record Answer(
            String id,
            boolean done,
            @Nullable String text,
            @Nullable List<List<MoveVerdict>> review) implements Page.Message {}

    record Notice(String text) implements Page.Message {}

    record Home(
            @Nullable String name,
            boolean canSignOut,
            int coins,
            List<Option> options,
            List<Entry> matches,
            Map<String, Badge> badges,
            @Nullable String notice)
            implements Page.Message {}

    record Badge(String mark, String text) {}

    record Option(String key, String value, List<Choice> choices) {}

    record Choice(String value, String label, @Nullable String note) {}

    record Entry(
            String id,
            int step,
            String title,
            String score,
            String rules,
            String awaits,
            @Nullable Long leftMillis) {}

    record Agenda(List<Entry> matches) implements Page.Message {}

    record Suggestion(Entry match) implements Page.Message {}

    /** @param instant whether the operator's pace leaves out the countdown and the bot's pauses */
    record Game(Scene scene, boolean instant) implements Page.Message {}
}
