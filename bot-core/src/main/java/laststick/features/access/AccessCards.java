package laststick.features.access;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import laststick.features.owner.OwnerTools;
import laststick.features.owner.TypedId;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** Draws the owner's lists, and the page of one person or group. A button's action reads like the typed command. */
record AccessCards(Access access, Tx tx, Words words) {
    static final String FEATURE = "access";

    static final String BLOCKED = "blocked";
    static final String PEOPLE = "people";
    static final String GROUPS = "groups";
    static final String WAITING = "waiting";
    static final String APPROVED = "approved";

    static final String SHOW = "show";
    static final String BLOCK = "block";
    static final String UNBLOCK = "unblock";
    static final String APPROVE = "approve";
    static final String WITHDRAW = "withdraw";

    private static final int PAGE = 10;
    private static final int NUMBERS_A_ROW = 5;

    /** @param button is given the entry's number */
    private record Entry(Text line, Function<String, Button> button) {}

    /** The list of this name, if there is one. */
    Optional<Card> list(String name, int page) {
        return Optional.ofNullable(
                switch (name) {
                    case BLOCKED -> blocked(page);
                    case PEOPLE -> people(page);
                    case GROUPS -> groups(page);
                    case WAITING -> waiting(page);
                    case APPROVED -> approved(page);
                    default -> null;
                });
    }

    Button toBlocked() {
        return toList("access.button.blocks", BLOCKED);
    }

    Button toWaiting() {
        int waiting = access.groups().countWaiting(tx);
        String label = words.plain("access.button.approvals") + (waiting > 0 ? " · " + waiting : "");
        return ButtonData.of(FEATURE, "", 0).button(label, WAITING);
    }

    Button toGroup(Place group) {
        return button(words.plain("access.button.group"), SHOW, TypedId.of(group));
    }

    /** Says what each button would do, and so stands in for a confirmation. */
    Card page(Target target) {
        TypedId id = target.id();
        List<Text> lines = new ArrayList<>(List.of(target.shown()));
        List<ButtonRow> rows = new ArrayList<>();
        boolean blocked = target.isGroup() ? access.isBlocked(tx, id.group()) : access.isBlocked(tx, id.person());
        if (blocked) {
            lines.add(words.text("access.about.blocked"));
            rows.add(ButtonRow.of(button(words.plain("access.button.unblock"), UNBLOCK, id)));
        } else {
            if (target.isGroup() && access.approvedBehind(tx, id.group()).isPresent()) {
                lines.add(words.text("access.about.withdraw"));
                rows.add(ButtonRow.of(button(words.plain("access.button.withdraw"), WITHDRAW, id)));
            } else if (target.isGroup()) {
                lines.add(words.text("access.about.approve"));
                rows.add(ButtonRow.of(button(words.plain("access.button.approve"), APPROVE, id)
                        .styled(Button.Style.SUCCESS)));
            }
            lines.add(words.text(target.isGroup() ? "access.about.group" : "access.about.person"));
            rows.add(ButtonRow.of(
                    button(words.plain("access.button.block"), BLOCK, id).styled(Button.Style.DANGER)));
        }
        rows.add(ButtonRow.of(toList("button.back", target.isGroup() && !blocked ? WAITING : BLOCKED)));
        return Card.of(Text.paragraphs(lines.toArray(Text[]::new)), rows);
    }

    /** For someone of whom only the digest is left. */
    Card page(BlockRepository.Block block) {
        return Card.of(
                Text.paragraphs(forgotten(block), words.text("access.about.blocked")),
                ButtonRow.of(ButtonData.of(FEATURE, block.digest(), 0)
                        .button(words.plain("access.button.unblock"), UNBLOCK)),
                ButtonRow.of(toList("button.back", BLOCKED)));
    }

    Card outcome(Text text, String list) {
        return Card.of(text, ButtonRow.of(toList("button.back", list)));
    }

    /** Approving changes nothing yet, on a bot that is open. */
    Text whileOpen() {
        return access.approvedOnly()
                ? Text.EMPTY
                : words.text("access.open", new Span.Code("LAST_STICK_ACCESS=approved"));
    }

    Text forgotten(BlockRepository.Block block) {
        return words.text(
                "access.forgotten",
                LocalDate.ofInstant(block.since(), ZoneOffset.UTC).toString());
    }

    private Card blocked(int page) {
        List<Entry> entries = Stream.concat(
                        access.blocks().latestFirst(tx).stream().map(this::entry),
                        decided(GroupRepository.Group::blocked))
                .toList();
        return paged(
                BLOCKED,
                Text.lines(words.text("access.list.blocked"), typed(BLOCK + " telegram:123")),
                entries,
                page,
                List.of(toList("access.button.people", PEOPLE), toList("access.button.groups", GROUPS)),
                OwnerTools.back(words));
    }

    private Card people(int page) {
        return picker(
                PEOPLE,
                "access.list.people",
                Players.latest(tx).stream()
                        .filter(person -> !access.owners().contains(person.id()) && !access.isBlocked(tx, person.id()))
                        .map(Target::of),
                page);
    }

    private Card groups(int page) {
        return picker(
                GROUPS,
                "access.list.groups",
                access.groups().latest(tx, Players.LATEST).stream()
                        .filter(group -> !access.isBlocked(tx, group.id().group())),
                page);
    }

    private Card picker(String name, String titleKey, Stream<Target> targets, int page) {
        List<Entry> entries = targets.map(AccessCards::entry).toList();
        return paged(name, words.text(titleKey), entries, page, List.of(), toList("button.back", BLOCKED));
    }

    private Card waiting(int page) {
        List<Entry> entries = access.groups().waiting(tx, 0, GroupRepository.MOST).stream()
                .map(AccessCards::entry)
                .toList();
        return paged(
                WAITING,
                Text.lines(words.text("access.list.waiting"), typed(APPROVE + " telegram:-100123"), whileOpen()),
                entries,
                page,
                List.of(toList("access.button.approved", APPROVED)),
                OwnerTools.back(words));
    }

    private Card approved(int page) {
        List<Entry> entries = decided(GroupRepository.Group::admitsItsPeople).toList();
        return paged(
                APPROVED, words.text("access.list.approved"), entries, page, List.of(), toList("button.back", WAITING));
    }

    private Stream<Entry> decided(Predicate<GroupRepository.Group> which) {
        return access.groups().decided(tx).stream()
                .filter(which)
                .map(group -> entry(Target.of(group.chat(), group.title())));
    }

    /** A page that is past the end, as after the list has shrunk, is the first. */
    private Card paged(String name, Text title, List<Entry> all, int wanted, List<Button> tools, Button back) {
        int page = (long) wanted * PAGE < all.size() ? wanted : 0;
        List<Text> lines = new ArrayList<>();
        List<Button> numbers = new ArrayList<>();
        for (Entry entry : all.subList(page * PAGE, Math.min(all.size(), (page + 1) * PAGE))) {
            String number = String.valueOf(lines.size() + 1);
            lines.add(Text.of(new Span.Bold(number), new Span.Plain("  ")).then(entry.line));
            numbers.add(entry.button.apply(number));
        }
        List<ButtonRow> rows = new ArrayList<>(ButtonRow.grid(NUMBERS_A_ROW, numbers));
        rows.addAll(ButtonRow.grid(1, tools));
        Button more = ButtonData.of(FEATURE, "", page + 1).button(words.plain("button.more"), name);
        rows.add(all.size() > PAGE ? ButtonRow.of(back, more) : ButtonRow.of(back));
        return Card.of(
                Text.paragraphs(title, all.isEmpty() ? words.text("access.list.empty") : Text.lines(lines)), rows);
    }

    private Entry entry(BlockRepository.Block block) {
        PersonId person = block.person();
        return person == null
                ? new Entry(
                        forgotten(block),
                        number -> ButtonData.of(FEATURE, block.digest(), 0).button(number, SHOW))
                : entry(new Target(TypedId.of(person), false, block.name(), true));
    }

    private static Entry entry(Target target) {
        return new Entry(target.shown(), number -> button(number, SHOW, target.id()));
    }

    private Text typed(String rest) {
        return words.text("access.typed", new Span.Code("/owner " + rest));
    }

    private Button toList(String labelKey, String list) {
        return ButtonData.of(FEATURE, "", 0).button(words.plain(labelKey), list);
    }

    private static Button button(String label, String word, TypedId id) {
        return ButtonData.of(FEATURE, "", 0).button(label, word + " " + id);
    }
}
