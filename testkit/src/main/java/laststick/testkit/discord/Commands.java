package laststick.testkit.discord;

import static laststick.testkit.discord.Refusal.require;
import static laststick.testkit.discord.Refusal.requireLength;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The registered commands: what Discord takes from a bot, and what its apps then let a person send. */
final class Commands {
    private static final int SLASH = 1;
    private static final int USER_MENU = 2;
    private static final int ENTRY_POINT = 4;
    private static final int USER_OPTION = 6;
    private static final Pattern NAME = Pattern.compile("[-_'\\p{Ll}\\p{Lo}\\p{N}]{1,32}");
    private static final Pattern LOCALE = Pattern.compile(
            "id|da|de|en-GB|en-US|es-ES|es-419|fr|hr|it|lt|hu|nl|no|pl|pt-BR|ro|fi|sv-SE|vi|tr|cs|el|bg|ru|uk|hi|th|zh-CN|ja|zh-TW|ko");

    private final World world;
    private List<JsonNode> registered = List.of();

    Commands(World world) {
        this.world = world;
    }

    List<JsonNode> registered() {
        return registered;
    }

    void addEntryPoint() {
        registered = List.of(Json.of(
                "id", world.nextId(), "type", ENTRY_POINT, "name", "launch", "description", "Launch", "handler", 2));
    }

    Set<String> slashNames() {
        return registered.stream()
                .filter(command -> typeOf(command) == SLASH)
                .map(command -> command.path("name").asText())
                .collect(Collectors.toUnmodifiableSet());
    }

    JsonNode overwrite(JsonNode body) {
        require(body.isArray() && body.size() <= 100, "the commands are not a list of at most 100");
        Set<String> names = new HashSet<>();
        List<JsonNode> commands = new ArrayList<>();
        for (JsonNode command : body) {
            require(names.add(typeOf(command) + command.path("name").asText()), "two commands share a name");
            if (typeOf(command) == SLASH) {
                require(checkSlash(command) <= 8000, "a command is over 8000 characters");
            } else if (typeOf(command) != ENTRY_POINT) {
                wordings(command, "name").forEach(name -> requireLength(name, 32, "a menu's label"));
                require(
                        command.path("description").asText().isEmpty()
                                && command.path("options").isEmpty(),
                        "a menu entry takes no description or options");
            }
            commands.add(Json.with(
                    (ObjectNode) command, "id", world.nextId(), "application_id", world.bot.id(), "version", "1"));
        }
        if (registered.stream()
                .anyMatch(old -> typeOf(old) == ENTRY_POINT
                        && !names.contains(ENTRY_POINT + old.path("name").asText()))) {
            throw Refusal.of(400, 50240, "the entry point command cannot be removed in a bulk update");
        }
        registered = List.copyOf(commands);
        return Json.node(registered);
    }

    /** Checks a command or an option, and returns how many characters it counts as. */
    private static int checkSlash(JsonNode node) {
        int size = 0;
        for (String name : wordings(node, "name")) {
            require(NAME.matcher(name).matches(), name + " is not a valid name");
            size = Math.max(size, name.length());
        }
        List<String> descriptions = wordings(node, "description");
        descriptions.forEach(description -> requireLength(description, 100, "a description"));
        size += descriptions.stream().mapToInt(String::length).max().orElse(0);
        require(node.path("options").size() <= 25 && node.path("choices").size() <= 25, "over 25 options or choices");
        for (JsonNode choice : node.path("choices")) {
            for (String part : List.of("name", "value")) {
                List<String> wordings = wordings(choice, part);
                wordings.forEach(wording -> requireLength(wording, 100, "a choice"));
                size += wordings.stream().mapToInt(String::length).max().orElse(0);
            }
        }
        Set<String> names = new HashSet<>();
        boolean pastRequired = false;
        for (JsonNode option : node.path("options")) {
            boolean required = option.path("required").asBoolean();
            require(!required || !pastRequired, "a required option follows an optional one");
            require(names.add(option.path("name").asText()), "two options share a name");
            pastRequired = !required;
            size += checkSlash(option);
        }
        return size;
    }

    private static List<String> wordings(JsonNode node, String field) {
        List<String> wordings = new ArrayList<>(List.of(node.path(field).asText()));
        for (Map.Entry<String, JsonNode> local :
                node.path(field + "_localizations").properties()) {
            require(LOCALE.matcher(local.getKey()).matches(), local.getKey() + " is not one of Discord's locales");
            wordings.add(local.getValue().asText());
        }
        return wordings;
    }

    /** Fills a slash command in as a person would, and throws if their app would not send it. */
    JsonNode slash(Channel channel, String name, @Nullable Account friend, List<String> words) {
        JsonNode command = offered(channel, SLASH, name);
        Map<String, String> typed = new LinkedHashMap<>();
        for (String word : words) {
            int equals = word.indexOf('=');
            String key = equals > 0 ? word.substring(0, equals) : freeTextOption(command);
            typed.merge(key, equals > 0 ? word.substring(equals + 1) : word, (before, more) -> before + " " + more);
        }
        ObjectNode data = dataOf(command);
        if (friend != null) {
            JsonNode person = option(command, "for a person", option -> typeOf(option) == USER_OPTION);
            typed.put(person.path("name").asText(), friend.id());
            data.set("resolved", Payloads.resolved(friend, channel));
        }
        typed.forEach((key, value) -> {
            JsonNode option = option(command, "that takes " + key + "=" + value, each -> takes(each, key, value));
            data.withArray("options").add(Json.of("name", key, "type", typeOf(option), "value", value));
        });
        for (JsonNode option : command.path("options")) {
            if (option.path("required").asBoolean()
                    && !typed.containsKey(option.path("name").asText())) {
                throw new IllegalArgumentException("/" + name + " needs its option " + option.path("name"));
            }
        }
        return data;
    }

    JsonNode userMenu(Channel channel, String label, Account target) {
        return Json.with(
                dataOf(offered(channel, USER_MENU, label)),
                "target_id",
                target.id(),
                "resolved",
                Payloads.resolved(target, channel));
    }

    private static boolean takes(JsonNode option, String key, String value) {
        JsonNode choices = option.path("choices");
        return option.path("name").asText().equals(key)
                && (choices.isEmpty() || choices.findValuesAsText("value").contains(value));
    }

    private static String freeTextOption(JsonNode command) {
        Predicate<JsonNode> isFree = option ->
                typeOf(option) != USER_OPTION && option.path("choices").isEmpty();
        return option(command, "for free text", isFree).path("name").asText();
    }

    private static JsonNode option(JsonNode command, String what, Predicate<JsonNode> wanted) {
        for (JsonNode option : command.path("options")) {
            if (wanted.test(option)) {
                return option;
            }
        }
        throw new IllegalArgumentException("/" + command.path("name").asText() + " has no option " + what);
    }

    private JsonNode offered(Channel channel, int type, String name) {
        int context = channel.server != null ? 0 : channel.isGuest() ? 2 : 1;
        return registered.stream()
                .filter(command ->
                        typeOf(command) == type && command.path("name").asText().equals(name))
                .filter(command -> lists(command.path("contexts"), context, context < 2))
                .filter(command ->
                        lists(command.path("integration_types"), channel.isGuest() ? 1 : 0, !channel.isGuest()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(name + " is not registered for this kind of chat"));
    }

    private static boolean lists(JsonNode numbers, int number, boolean byDefault) {
        return numbers.isEmpty() ? byDefault : numbers.valueStream().anyMatch(each -> each.asInt() == number);
    }

    private static ObjectNode dataOf(JsonNode command) {
        return Json.of("id", command.path("id"), "name", command.path("name"), "type", typeOf(command));
    }

    private static int typeOf(JsonNode node) {
        return node.path("type").asInt(SLASH);
    }
}
