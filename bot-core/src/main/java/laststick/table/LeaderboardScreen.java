package laststick.table;

import java.util.List;
import java.util.Optional;
import laststick.features.players.TopPage;
import laststick.features.players.TopPages;
import laststick.features.settings.RuleWords;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;
import org.jspecify.annotations.Nullable;

/** A page of {@code /top}, at the place {@code top-PAGE-GROUP}, for those whom the group lists. */
record LeaderboardScreen(TopPages pages) implements PageRoutes.Screen {
    static final String NAME = "top";

    /** The page's {@code leaderboard/screen.js} explains each field. */
    record Leaderboard(
            String place,
            String group,
            List<Tab> tabs,
            List<Line> lines,
            @Nullable String ownPlace) implements Page.Message {}

    record Tab(String place, String label) {}

    record Line(@Nullable Integer rank, String name, String text, boolean own) {}

    static String placeOf(TopPage page, String group) {
        return String.join("-", NAME, page.name(), group);
    }

    static String title(Words words, List<String> others) {
        return others.isEmpty()
                ? words.plain("table.record.group_alone")
                : words.plain("table.record.group", new Span.Name(String.join(", ", others)));
    }

    @Override
    public Optional<Page.Message> draw(Tx tx, Viewer viewer, String rest) {
        String[] parts = rest.split("-", 2);
        String group = parts[parts.length - 1];
        Words words = viewer.words;
        return pages.read(tx, viewer.person(), group, parts[0], words)
                .map(reading -> new Leaderboard(
                        placeOf(reading.page(), group),
                        title(words, reading.others()),
                        pages.all().stream()
                                .map(page -> new Tab(placeOf(page, group), words.plain(page.labelKey())))
                                .toList(),
                        reading.text().split().stream()
                                .map(line -> line(line, reading))
                                .toList(),
                        reading.ownPlace().orElse(null)));
    }

    /** A ranked line has a rank, a name and a score, which the page sets in columns. Any other stays whole. */
    private static Line line(Text line, TopPages.Reading reading) {
        List<Span> spans = line.spans();
        int at = (int)
                spans.stream().takeWhile(span -> !(span instanceof Span.Name)).count();
        String before = new Text(spans.subList(0, at)).plain().strip();
        for (int rank = 1; rank <= TopPage.SHOWN && at < spans.size(); rank++) {
            if (before.equals(TopPage.rank(rank))) {
                String name = spans.get(at).plain();
                String score = new Text(spans.subList(at + 1, spans.size())).plain();
                boolean own =
                        name.equals(reading.ownName()) && reading.ownPlace().equals(Optional.of(String.valueOf(rank)));
                return new Line(rank, name, score.replaceFirst("^" + RuleWords.DOT, ""), own);
            }
        }
        return new Line(null, "", line.plain(), false);
    }
}
