package laststick.discord;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Scene;
import laststick.platform.Span;
import laststick.platform.Text;
import net.dv8tion.jda.api.components.MessageTopLevelComponent;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.actionrow.ActionRowChildComponent;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.selections.EntitySelectMenu;
import net.dv8tion.jda.api.components.selections.SelectMenu;
import net.dv8tion.jda.api.components.selections.StringSelectMenu;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;

/** Fits a card into JDA's components: its text in a frame, and its buttons under it, where they get a phone's full width. */
final class CardRenderer {
    static final int EPHEMERAL = Message.MessageFlag.EPHEMERAL.getValue();
    // These begin the ids of components that the adapter answers itself. The core's targets hold no space.
    static final String PICKER = "pick ";
    static final String FORM = "form ";

    private static final int ROW_WIDTH = 5;
    private static final int FRAME_COST = 2;
    private static final int MENU_COST = 2;
    private static final int MOST_MENTIONS = 100;
    private static final int LONGEST_LABEL = 80;
    private static final List<Integer> ACCENTS = List.of(0xDD2E44, 0x55ACEE);
    private static final Set<Button.Style> PRESSES =
            Set.of(Button.Style.PLAIN, Button.Style.PRIMARY, Button.Style.SUCCESS, Button.Style.DANGER);

    private final MatchstickEmoji emoji;
    private final SlashCommands commands;

    CardRenderer(MatchstickEmoji emoji, SlashCommands commands) {
        this.emoji = emoji;
        this.commands = commands;
    }

    /** The body of a post or an edit. */
    DataObject card(Card card) {
        List<MessageTopLevelComponent> components = new ArrayList<>();
        String text = markdown(card.text());
        if (!text.isBlank() || card.rows().isEmpty()) {
            Scene scene = card.scene();
            Integer mover = scene == null || scene.seats().size() > ACCENTS.size()
                    ? null
                    : scene.turn().mover();
            components.add(Container.of(display(text)).withAccentColor(mover == null ? null : ACCENTS.get(mover)));
        }
        List<Integer> menus = rowsToFold(card.rows());
        for (int index = 0; index < card.rows().size(); index++) {
            ButtonRow row = card.rows().get(index);
            Button first = row.buttons().get(0);
            if (first.style() == Button.Style.PICK_PERSON || first.style() == Button.Style.PICK_ROLE) {
                EntitySelectMenu.SelectTarget kind = first.style() == Button.Style.PICK_ROLE
                        ? EntitySelectMenu.SelectTarget.ROLE
                        : EntitySelectMenu.SelectTarget.USER;
                components.add(ActionRow.of(EntitySelectMenu.create(PICKER + first.target(), kind)
                        .setPlaceholder(label(first))
                        .build()));
            } else if (menus.contains(index)) {
                components.add(ActionRow.of(menu(row, index)));
            } else {
                for (ButtonRow part : ButtonRow.grid(ROW_WIDTH, row.buttons())) {
                    components.add(ActionRow.of(
                            part.buttons().stream().map(CardRenderer::button).toList()));
                }
            }
        }
        return body(components, mentionedIn(card.text()));
    }

    private static List<String> mentionedIn(Text text) {
        Set<String> ids = new LinkedHashSet<>();
        for (Span span : text.spans()) {
            if (span instanceof Span.Mention mention && Markdown.isOurs(mention) && ids.size() < MOST_MENTIONS) {
                ids.add(mention.person().id());
            }
        }
        return List.copyOf(ids);
    }

    DataObject notice(Text text) {
        return body(List.of(display(markdown(text))), List.of());
    }

    static DataObject blank() {
        return body(List.of(display("")), List.of());
    }

    static DataObject ephemeral(DataObject body) {
        DataObject copy = DataObject.empty();
        copy.toMap().putAll(body.toMap());
        return copy.put("flags", body.getInt("flags") | EPHEMERAL);
    }

    /**
     * Serves a post and an edit. JDA's message builder would check again what has been fitted, and cost more than drawing it.
     *
     * <p>Mentions are always listed: Discord's default is everyone who is named, and an edit that left them out would take
     * their highlight away.
     */
    private static DataObject body(List<MessageTopLevelComponent> components, List<String> mentioned) {
        DataObject mentions = DataObject.empty().put("parse", List.of());
        return DataObject.empty()
                .put("flags", Message.MessageFlag.IS_COMPONENTS_V2.getValue())
                .put("components", DataArray.fromCollection(components))
                .put("allowed_mentions", mentioned.isEmpty() ? mentions : mentions.put("users", mentioned));
    }

    private String markdown(Text text) {
        return Markdown.of(text, emoji.markup(), commands.ids());
    }

    private static TextDisplay display(String markdown) {
        return TextDisplay.of(markdown.isBlank() ? Markdown.NOTHING : markdown);
    }

    /** As few as will do, the longest first. A row with no title is folded only to save a card from being refused. */
    private static List<Integer> rowsToFold(List<ButtonRow> rows) {
        int excess = FRAME_COST
                + rows.stream().mapToInt(CardRenderer::cost).sum()
                - Message.MAX_COMPONENT_COUNT_IN_COMPONENT_TREE;
        if (excess <= 0) {
            return List.of();
        }
        List<Integer> candidates = IntStream.range(0, rows.size())
                .boxed()
                .filter(index -> canFold(rows.get(index)))
                .sorted(Comparator.comparing((Integer index) -> rows.get(index).menuTitle() == null)
                        .thenComparingInt(index -> -cost(rows.get(index))))
                .toList();
        int folded = 0;
        while (excess > 0 && folded < candidates.size()) {
            excess -= cost(rows.get(candidates.get(folded++))) - MENU_COST;
        }
        if (excess > 0) {
            throw new IllegalArgumentException("A card has " + excess + " components too many, even with menus");
        }
        return candidates.subList(0, folded);
    }

    private static boolean canFold(ButtonRow row) {
        return cost(row) > MENU_COST && row.buttons().stream().allMatch(button -> PRESSES.contains(button.style()));
    }

    private static int cost(ButtonRow row) {
        int buttons = row.buttons().size();
        return buttons + (buttons + ROW_WIDTH - 1) / ROW_WIDTH;
    }

    /** An emoji stays in the label: in the field for one, a symbol that Discord does not know fails the message. */
    private static ActionRowChildComponent button(Button button) {
        ButtonStyle style = switch (button.style()) {
            case PRIMARY -> ButtonStyle.PRIMARY;
            case PLAIN, COPY, SHARE, PICK_PERSON, PICK_ROLE, FORM -> ButtonStyle.SECONDARY;
            case SUCCESS -> ButtonStyle.SUCCESS;
            case DANGER -> ButtonStyle.DANGER;
            case LINK, MINI_APP -> ButtonStyle.LINK;
        };
        String target = button.style() == Button.Style.FORM ? FORM + button.target() : button.target();
        return net.dv8tion.jda.api.components.buttons.Button.of(style, target, label(button));
    }

    private static StringSelectMenu menu(ButtonRow row, int index) {
        String title = row.menuTitle() != null
                ? row.menuTitle()
                : row.buttons().stream().map(Button::label).collect(Collectors.joining(" · "));
        StringSelectMenu.Builder menu = StringSelectMenu.create("menu " + index)
                .setPlaceholder(Text.shorten(title, SelectMenu.PLACEHOLDER_MAX_LENGTH));
        row.buttons().forEach(button -> menu.addOption(label(button), button.target()));
        return menu.build();
    }

    private static String label(Button button) {
        return button.label().isBlank() ? Markdown.NOTHING : Text.shorten(button.label(), LONGEST_LABEL);
    }
}
