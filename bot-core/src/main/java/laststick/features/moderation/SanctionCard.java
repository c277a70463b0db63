package laststick.features.moderation;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import laststick.features.players.MemberRepository;
import laststick.features.settings.SettingsModule;
import laststick.platform.Abilities;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Person;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.text.Words;

/** The admin's pages for one kind of sanction. The whole group may see them, so a hidden name stays hidden here too. */
record SanctionCard(Request request, String group, Sanction.Kind kind, Sanctions sanctions) {
    static final String FEATURE = "sanction";
    static final String PICK = "pick";
    static final String ASK = "ask";
    static final String IMPOSE = "impose";
    static final String LIST = "list";
    static final String LIFT = "lift";

    private static final int PAGE = 10;
    private static final int NUMBERS_A_ROW = 5;

    /** A numbered line, and the id that its button carries. */
    private record Entry(Text name, String id) {}

    static String action(Sanction.Kind kind, String step) {
        return kind.code() + " " + step;
    }

    List<Sanction> imposed() {
        return sanctions.in(request.tx(), group, kind);
    }

    /** Offers those who have played here, the latest first. */
    Card pick(int page) {
        List<Person> found = MemberRepository.latest(request.tx(), group, (long) page * PAGE, PAGE + 1);
        List<Entry> entries = found.stream()
                .limit(PAGE)
                .filter(member -> !member.id().equals(request.personId())
                        && sanctions.on(request.tx(), group, kind, member.id()).isEmpty())
                .map(member -> new Entry(name(member), member.id().id()))
                .toList();
        List<ButtonRow> rows = numbers(entries, ASK);
        boolean picker = request.reply().has(Abilities.Trait.INPUT_BUTTONS);
        if (picker) {
            rows.add(
                    0,
                    ButtonRow.of(new Button(
                            words().plain("sanction.picker"), "settings " + kind.code(), Button.Style.PICK_PERSON)));
        }
        rows.add(ButtonRow.of(button(line("count", imposed().size()).plain(), "", 0, LIST)));
        rows.add(below(found.size() > PAGE, page, PICK, SettingsModule.backButton(words())));
        return Card.of(
                Text.paragraphs(
                        line("about"),
                        entries.isEmpty() ? Text.EMPTY : Text.lines(words().text("sanction.pick"), numbered(entries)),
                        picker
                                ? Text.EMPTY
                                : words().text(
                                                "sanction.typed",
                                                new Span.Code(kind.code() + " @name"),
                                                new Span.Code(kind.code()))),
                rows);
    }

    Card ask(Person member) {
        return Card.of(
                Text.paragraphs(line("about"), line("ask", name(member))),
                ButtonRow.of(
                        button(line("confirm").plain(), member.id().id(), 0, IMPOSE)
                                .styled(Button.Style.DANGER),
                        button(words().plain("button.cancel"), "", 0, PICK)));
    }

    Card done(Person member, int points) {
        return done(name(member), points);
    }

    Card done(Text name, int points) {
        return Card.of(
                Text.lines(line("done", name), points > 0 ? words().text("bar.returned", points) : Text.EMPTY),
                ButtonRow.of(back()));
    }

    Card list(int page) {
        List<Sanction> all = imposed();
        List<Entry> entries = all.stream()
                .skip((long) page * PAGE)
                .limit(PAGE)
                .map(sanction -> new Entry(name(sanction), sanction.digest()))
                .toList();
        List<ButtonRow> rows = numbers(entries, LIFT);
        rows.add(below(all.size() > (page + 1L) * PAGE, page, LIST, back()));
        return Card.of(
                entries.isEmpty() ? words().text("sanction.none") : Text.paragraphs(line("list"), numbered(entries)),
                rows);
    }

    Card lifted(Sanction sanction) {
        return Card.of(line("lifted", name(sanction)), ButtonRow.of(back()));
    }

    private Text name(Person member) {
        return Text.of(new Span.Name(
                sanctions.standIn(request.tx(), group, member.id()).orElse(member.name())));
    }

    private Text name(Sanction sanction) {
        String name = sanction.name();
        if (name == null) {
            return words().text("player.forgotten");
        }
        return sanction.person() == null
                ? Text.of(new Span.Name(name))
                : name(new Person(sanction.person(), name, null, null));
    }

    private static Text numbered(List<Entry> entries) {
        return Text.lines(IntStream.range(0, entries.size())
                .mapToObj(at -> Text.of(new Span.Bold(String.valueOf(at + 1)), new Span.Plain("  "))
                        .then(entries.get(at).name()))
                .toList());
    }

    private List<ButtonRow> numbers(List<Entry> entries, String step) {
        return new ArrayList<>(ButtonRow.grid(
                NUMBERS_A_ROW,
                IntStream.range(0, entries.size())
                        .mapToObj(at ->
                                button(String.valueOf(at + 1), entries.get(at).id(), 0, step))
                        .toList()));
    }

    private ButtonRow below(boolean more, int page, String step, Button back) {
        return more ? ButtonRow.of(back, button(words().plain("button.more"), "", page + 1, step)) : ButtonRow.of(back);
    }

    private Button back() {
        return button(words().plain("button.back"), "", 0, PICK);
    }

    private Button button(String label, String id, int page, String step) {
        return ButtonData.of(FEATURE, id, page).button(label, action(kind, step));
    }

    private Text line(String key, Object... values) {
        return words().text(kind.code() + "." + key, values);
    }

    private Words words() {
        return request.words();
    }
}
