package laststick.features.owner;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.text.Words;

/** The card of {@code /owner}, and its page for each of the busiest groups. */
record OwnerCard(OwnerTools tools, Notice notice) {
    private static final String GROUP = "group";

    void press(Request request, ButtonData data) {
        Card page = data.action().equals(GROUP)
                ? Figures.group(request.tx(), data.id(), request.tx().today())
                        .map(group -> page(request, group))
                        .orElseGet(() -> front(request))
                : front(request);
        request.reply().update(page);
    }

    Card front(Request request) {
        Words words = request.words();
        Figures figures = Figures.read(request.tx(), request.tx().today());
        List<Text> groups = new ArrayList<>();
        List<Button> numbers = new ArrayList<>();
        for (Figures.Group group : figures.busiest()) {
            int place = numbers.size() + 1;
            groups.add(words.text(
                    "owner.busy",
                    place,
                    title(words, group),
                    group.matches(),
                    group.id().span()));
            numbers.add(ButtonData.of(OwnerTools.NAME, group.key(), 0).button("👥 " + place, GROUP));
        }

        List<ButtonRow> rows = new ArrayList<>(List.of(ButtonRow.of(numbers)));
        rows.addAll(ButtonRow.grid(2, tools.frontButtons(request)));
        return Card.of(
                Text.paragraphs(
                        words.text("owner.title"),
                        days(words, figures.days()),
                        groups.isEmpty() ? Text.EMPTY : Text.lines(words.text("owner.busiest"), Text.lines(groups)),
                        notice.line(request.tx())),
                rows);
    }

    /** A new bot's card would be mostly zeros, so of the quiet days only today has a line. */
    private static Text days(Words words, List<Figures.Day> all) {
        List<Figures.Day> shown = all.stream()
                .filter(day -> !day.isQuiet() || day.equals(all.get(0)))
                .toList();
        return Text.lines(
                words.text("owner.days"),
                Text.lines(shown.stream().map(OwnerCard::line).toList()),
                shown.size() < all.size() ? words.text("owner.days.quiet", Figures.DAYS) : Text.EMPTY,
                shown.stream().anyMatch(Figures.Day::atLeast) ? words.text("owner.days.at_least") : Text.EMPTY);
    }

    private static Text line(Figures.Day day) {
        return Text.of(new Span.Code(String.format(
                Locale.ROOT,
                "%s %5d %4d %5d%s",
                day.date(),
                day.players(),
                day.groups(),
                day.matches(),
                day.atLeast() ? " +" : "")));
    }

    private Card page(Request request, Figures.Group group) {
        Words words = request.words();
        List<ButtonRow> rows = new ArrayList<>(
                ButtonRow.grid(2, tools.groupButtons(request, group.id().group())));
        rows.add(ButtonRow.of(OwnerTools.back(words)));
        return Card.of(
                words.text("owner.group", title(words, group), group.id().span(), group.matches(), group.days()), rows);
    }

    private static Text title(Words words, Figures.Group group) {
        String title = group.title();
        return title == null ? words.text("owner.untitled") : Text.of(new Span.Name(title));
    }
}
