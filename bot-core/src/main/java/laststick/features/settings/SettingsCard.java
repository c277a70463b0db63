package laststick.features.settings;

import java.time.Instant;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Place;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.rules.nim.Level;
import laststick.rules.options.Option;
import laststick.rules.options.PartialOptions;
import laststick.rules.options.ResolvedOptions;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Hooks;
import laststick.runtime.text.Languages;
import laststick.runtime.text.Words;

/**
 * The pages of {@code /settings}.
 *
 * @param here where the card is shown
 * @param merged the settings' rules over the operator's
 */
record SettingsCard(
        Words words,
        Place here,
        ChatSettings settings,
        PartialOptions merged,
        List<Hooks.AdminTool> tools,
        Instant now) {
    static final String FEATURE = "set";
    static final String ADMIN = "A";
    private static final String LANGUAGE = "L";
    private static final String RESET = "Z";
    private static final String ZONE = "T";
    private static final ButtonData DATA = ButtonData.of(FEATURE, "", 0);

    Card page(String page) {
        OptionButtons options = new OptionButtons(DATA, words, merged.resolve());
        return switch (page) {
            case OptionEdit.ROWS -> Card.of(Text.paragraphs(summary(), options.rowsLine()), options.rowsPage());
            case LANGUAGE -> Card.of(words.text("settings.language.ask"), languages());
            case ZONE -> Card.of(Text.paragraphs(zoneLine(), words.text("zone.ask")), zones());
            case RESET ->
                Card.of(
                        words.text("settings.reset.ask"),
                        ButtonRow.of(
                                new OptionEdit(OptionEdit.RULES, SettingsChanges.RESET)
                                        .button(DATA, words.plain("settings.reset"))
                                        .styled(Button.Style.DANGER),
                                back(OptionEdit.RULES)));
            default -> page.equals(ADMIN) && here.isGroup() ? admin() : front(options);
        };
    }

    Text summary() {
        ResolvedOptions options = merged.resolve();
        List<Text> level = merged.get(Option.LEVEL).isEmpty()
                ? List.of()
                : List.of(Text.of(RuleWords.of(words, options, Option.LEVEL)));
        return Text.lines(
                words.text(here.isGroup() ? "settings.title.group" : "settings.title.own"),
                RuleWords.heading(words, options, words.text(here.isGroup() ? "opener.any" : "opener.you"), "", level),
                settings.zone().equals(ChatSettings.UNTOUCHED.zone()) ? Text.EMPTY : zoneLine(),
                settings.isOn(Toggle.PUZZLE) ? words.text("settings.puzzle") : Text.EMPTY,
                settings.isOn(Toggle.LOCK) ? words.text("settings.locked") : Text.EMPTY,
                settings.rooms().isEmpty()
                        ? Text.EMPTY
                        : words.text("settings.rooms", ChatPolicy.rooms(words, here, settings)));
    }

    static Button backToAdmin(Words words) {
        return OptionEdit.goTo(DATA, words.plain("button.back"), ADMIN);
    }

    private Card front(OptionButtons options) {
        List<Option> rules = Arrays.stream(Option.values())
                .filter(option -> option != Option.LEVEL && options.options().applies(option))
                .toList();
        List<Text> ruleLines = rules.stream()
                .map(option -> line(RuleWords.of(words, options.options(), option), "field." + option.key()))
                .toList();
        String language = settings.language() == null
                ? words.plain("settings.language.auto")
                : Languages.forTag(settings.language()).name();
        Map<Button, String> rest = new LinkedHashMap<>();
        rest.put(level(), "field.level");
        rest.put(OptionEdit.goTo(DATA, "🌐 " + language, LANGUAGE), "settings.about.language");
        rest.put(
                toggle(Toggle.REMINDERS, OptionEdit.RULES),
                here.isGroup() ? "settings.about.reminders" : "settings.about.reminders.own");
        if (here.isGroup()) {
            rest.put(OptionEdit.goTo(DATA, words.plain("settings.admin"), ADMIN), "settings.about.admin");
        } else {
            rest.put(reset(), "settings.about.reset");
        }
        return Card.of(
                Text.paragraphs(summary(), Text.join("\n", ruleLines), lines(rest), words.text("settings.note")),
                options.page(rules, List.copyOf(rest.keySet())));
    }

    /** A line for each button, from the key of what it is about. */
    private Text lines(Map<Button, String> choices) {
        return Text.join(
                "\n",
                choices.entrySet().stream()
                        .map(choice -> line(choice.getKey().label(), choice.getValue()))
                        .toList());
    }

    private Text line(String label, String aboutKey) {
        return words.text("menu.line", new Span.Bold(label), words.text(aboutKey));
    }

    /** Goes round the levels from the weakest, and then back to asking each time. */
    private Button level() {
        Optional<Level> saved = settings.rules().get(Option.LEVEL).map(Level::of);
        Optional<Level> next =
                saved.isEmpty() ? Optional.of(Level.NOVICE) : saved.get().next();
        String label = merged.get(Option.LEVEL).isEmpty()
                ? words.plain("settings.level.ask")
                : RuleWords.of(words, merged.resolve(), Option.LEVEL);
        return new OptionEdit(
                        OptionEdit.RULES,
                        next.map(level -> "level=" + level.code()).orElse(SettingsChanges.ASK_LEVEL))
                .button(DATA, label);
    }

    private Card admin() {
        Map<Button, String> choices = new LinkedHashMap<>();
        choices.put(toggle(Toggle.LOCK, ADMIN), "settings.about.lock");
        choices.put(toggle(Toggle.BOTS, ADMIN), "settings.about.bots");
        choices.put(toggle(Toggle.TOURNAMENTS, ADMIN), "settings.about.tournaments");
        choices.put(toggle(Toggle.PUZZLE, ADMIN), "settings.about.puzzle");
        choices.put(OptionEdit.goTo(DATA, words.plain("zone.button"), ZONE), "settings.about.zone");
        boolean listed = settings.rooms().contains(here.wholeRoom());
        String room = listed ? "rooms.remove" : settings.rooms().isEmpty() ? "rooms.only" : "rooms.add";
        choices.put(
                new OptionEdit(ADMIN, SettingsChanges.HERE + (listed ? "=off" : "=on")).button(DATA, words.plain(room)),
                "settings.about.rooms");
        List<Button> buttons = new ArrayList<>(choices.keySet());
        if (!settings.rooms().isEmpty()) {
            buttons.add(new OptionEdit(ADMIN, SettingsChanges.ANYWHERE).button(DATA, words.plain("rooms.anywhere")));
        }
        List<ButtonRow> rows = new ArrayList<>(ButtonRow.grid(1, buttons));
        List<Button> actions = new ArrayList<>();
        tools.forEach(tool ->
                actions.add(ButtonData.of(tool.feature(), "", 0).button(words.plain(tool.labelKey()), tool.action())));
        actions.add(reset());
        actions.add(back(OptionEdit.RULES));
        rows.addAll(ButtonRow.grid(2, actions));
        return Card.of(Text.paragraphs(summary(), lines(choices)), rows);
    }

    private List<ButtonRow> languages() {
        List<Button> buttons = new ArrayList<>();
        Languages.all().forEach(language -> buttons.add(language(language.name(), language.code())));
        buttons.add(language(words.plain("settings.language.auto"), SettingsChanges.AUTO));
        buttons.add(back(OptionEdit.RULES));
        return ButtonRow.grid(2, buttons);
    }

    /** The time of day lets an admin see at once whether the zone is the right one. */
    private Text zoneLine() {
        LocalTime time = now.atZone(settings.zone()).toLocalTime().truncatedTo(ChronoUnit.MINUTES);
        return words.text("zone.line", Zones.name(words, settings.zone()), time);
    }

    private List<ButtonRow> zones() {
        List<Button> buttons = new ArrayList<>();
        Zones.cities(words)
                .forEach(
                        (city, id) -> buttons.add(new OptionEdit(ADMIN, ZoneChange.KEY + "=" + id).button(DATA, city)));
        buttons.add(new OptionEdit(ADMIN, ZoneChange.KEY + "=UTC").button(DATA, "UTC"));
        buttons.add(back(ADMIN));
        return ButtonRow.grid(2, buttons);
    }

    private Button language(String label, String code) {
        return new OptionEdit(OptionEdit.RULES, SettingsChanges.LANGUAGE + "=" + code).button(DATA, label);
    }

    private Button toggle(Toggle toggle, String page) {
        boolean on = settings.isOn(toggle);
        return new OptionEdit(page, toggle.typed(!on))
                .button(DATA, words.plain("toggle." + toggle.code() + (on ? ".on" : ".off")));
    }

    private Button reset() {
        return OptionEdit.goTo(DATA, words.plain("settings.reset"), RESET);
    }

    private Button back(String page) {
        return OptionEdit.goTo(DATA, words.plain("button.back"), page);
    }
}
