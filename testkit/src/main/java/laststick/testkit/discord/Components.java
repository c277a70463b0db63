package laststick.testkit.discord;

import static laststick.testkit.discord.Refusal.require;
import static laststick.testkit.discord.Refusal.requireLength;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import laststick.testkit.FakeButton;

/** Holds a message's components to Discord's limits, numbers them as Discord does, and collects what they show. */
final class Components {
    static final int ROW = 1;
    static final int BUTTON = 2;
    static final int SELECT = 3;

    static final int USER_SELECT = 5;
    static final int ROLE_SELECT = 6;
    private static final int TEXT = 10;
    private static final int SEPARATOR = 14;
    private static final int CONTAINER = 17;
    private static final int LINK_STYLE = 5;

    private final StringJoiner text = new StringJoiner("\n");
    private final List<FakeButton> buttons = new ArrayList<>();
    private final Set<String> customIds = new HashSet<>();
    private int count;
    private int characters;

    Components(JsonNode tree, boolean v2) {
        require(v2 || tree.size() <= 5, "over 5 rows need Components V2");
        for (JsonNode component : tree) {
            require(v2 || component.path("type").asInt() == ROW, "anything but a row needs Components V2");
            block(component, true);
        }
        if (count > 40 || characters > 4000) {
            require(false, count + " components and " + characters + " characters, where 40 and 4000 are allowed");
        }
    }

    String text() {
        return text.toString();
    }

    List<FakeButton> buttons() {
        return List.copyOf(buttons);
    }

    private void block(JsonNode component, boolean topLevel) {
        JsonNode children = component.path("components");
        switch (counted(component)) {
            case CONTAINER -> {
                require(topLevel && !children.isEmpty(), "a container is nested or empty");
                children.forEach(child -> block(child, false));
            }
            case TEXT -> {
                String content = component.path("content").asText();
                requireLength(content, 4000, "a text");
                characters += content.codePointCount(0, content.length());
                text.add(content);
            }
            case ROW -> row(children);
            case SEPARATOR -> {}
            default -> require(false, "a component of type " + component.path("type") + " cannot stand here");
        }
    }

    private void row(JsonNode children) {
        require(!children.isEmpty() && children.size() <= 5, "a row holds 1 to 5 buttons");
        for (JsonNode child : children) {
            int type = counted(child);
            require(
                    type == BUTTON
                            || ((type == SELECT || type == USER_SELECT || type == ROLE_SELECT) && children.size() == 1),
                    "a row holds buttons or one menu");
            if (type == BUTTON) {
                button(child);
            } else if (type == USER_SELECT || type == ROLE_SELECT) {
                requireLength(child.path("placeholder").asText(), 150, "a placeholder");
                buttons.add(new FakeButton(child.path("placeholder").asText(), customId(child), null));
            } else {
                menu(child);
            }
        }
    }

    private void button(JsonNode button) {
        int style = button.path("style").asInt();
        require(style >= 1 && style <= LINK_STYLE, "a button has an unknown style");
        require(!button.has(style == LINK_STYLE ? "custom_id" : "url"), "a button has a URL or an id, by its style");
        String label = button.path("label").asText();
        requireLength(label, 80, "a label");
        String url = button.path("url").asText();
        if (style == LINK_STYLE) {
            requireLength(url, 512, "a URL");
            require(url.matches("(https?|discord)://.+"), "a URL has a scheme that Discord does not open");
        }
        buttons.add(new FakeButton(label, style == LINK_STYLE ? url : customId(button), null));
    }

    private void menu(JsonNode menu) {
        String id = customId(menu);
        if (menu.has("placeholder")) {
            requireLength(menu.path("placeholder").asText(), 150, "a placeholder");
        }
        JsonNode options = menu.path("options");
        require(!options.isEmpty() && options.size() <= 25, "a menu holds 1 to 25 entries");
        Set<String> values = new HashSet<>();
        for (JsonNode option : options) {
            FakeButton entry = new FakeButton(
                    option.path("label").asText(), option.path("value").asText(), id);
            requireLength(entry.label(), 100, "an entry's label");
            requireLength(entry.data(), 100, "an entry's value");
            require(values.add(entry.data()), "two entries of a menu share a value");
            buttons.add(entry);
        }
    }

    private String customId(JsonNode component) {
        String id = component.path("custom_id").asText();
        requireLength(id, 100, "a custom id");
        require(customIds.add(id), "two components share a custom id");
        return id;
    }

    /** Returns the component's type. */
    private int counted(JsonNode component) {
        require(component.isObject(), "a component is not an object");
        ((ObjectNode) component).put("id", ++count);
        return component.path("type").asInt();
    }
}
