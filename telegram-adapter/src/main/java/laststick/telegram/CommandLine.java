package laststick.telegram;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import laststick.chat.Friend;
import org.jspecify.annotations.Nullable;

/**
 * A message that starts with a command, taken apart.
 *
 * @param addressee the bot named after the command's {@code @}
 */
record CommandLine(
        String name,
        @Nullable String addressee,
        String arguments,
        @Nullable Friend friend) {
    // Telegram's own entity is not relied on: a command that was copied from fixed-width text has none.
    private static final Pattern COMMAND = Pattern.compile("\\s*/(\\w{1,64})(?:@(\\w{1,32}))?(?![\\p{L}\\p{N}_/])");

    static Optional<CommandLine> in(JsonNode message, Me me) {
        String text = message.path("text").asText("");
        Matcher command = COMMAND.matcher(text);
        if (!command.lookingAt()) {
            return Optional.empty();
        }
        String name = command.group(1).toLowerCase(Locale.ROOT);
        for (JsonNode entity : message.path("entities")) {
            int from = entity.path("offset").asInt();
            int to = from + entity.path("length").asInt();
            if (from < command.end() || to <= from || to > text.length()) {
                continue;
            }
            Friend friend = mentioned(entity, text.substring(from, to), message.path("from"), me);
            if (friend != null) {
                String rest = text.substring(command.end(), from).strip() + " "
                        + text.substring(to).strip();
                return Optional.of(new CommandLine(name, command.group(2), rest.strip(), friend));
            }
        }
        String arguments = text.substring(command.end()).strip();
        return Optional.of(new CommandLine(name, command.group(2), arguments, repliedTo(message, me)));
    }

    boolean isFor(Me me) {
        return addressee == null || me.isCalled(addressee);
    }

    private static @Nullable Friend mentioned(JsonNode entity, String words, JsonNode sender, Me me) {
        return switch (entity.path("type").asText()) {
            case "text_mention" -> account(entity.path("user"), me);
            case "mention" -> byUsername(words.substring(1), sender, me);
            default -> null;
        };
    }

    private static Friend byUsername(String username, JsonNode sender, Me me) {
        if (me.isCalled(username)) {
            return Friend.Robot.THIS_BOT;
        }
        boolean ownName = username.equalsIgnoreCase(sender.path("username").textValue());
        return ownName ? account(sender, me) : new Friend.ByUsername(username);
    }

    /** In a forum, a message that replies to nothing comes as a reply to the one that opened its topic. */
    private static @Nullable Friend repliedTo(JsonNode message, Me me) {
        JsonNode parent = message.path("reply_to_message");
        boolean namesNobody = !parent.has("from") || parent.has("forum_topic_created") || parent.has("sender_chat");
        return namesNobody ? null : account(parent.path("from"), me);
    }

    private static Friend account(JsonNode user, Me me) {
        if (user.path("id").asLong() == me.id()) {
            return Friend.Robot.THIS_BOT;
        }
        return user.path("is_bot").asBoolean() ? Friend.Robot.ANOTHER_BOT : new Friend.Known(Wire.person(user));
    }
}
