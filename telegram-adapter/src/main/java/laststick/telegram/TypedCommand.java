package laststick.telegram;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import laststick.platform.Friend;
import org.jspecify.annotations.Nullable;
import org.telegram.telegrambots.meta.api.objects.EntityType;
import org.telegram.telegrambots.meta.api.objects.MessageEntity;
import org.telegram.telegrambots.meta.api.objects.User;
import org.telegram.telegrambots.meta.api.objects.message.Message;

/**
 * A message or a caption that starts with a command, taken apart.
 *
 * @param addressee the bot named after the command's {@code @}
 */
record TypedCommand(
        String name,
        @Nullable String addressee,
        String arguments,
        @Nullable Friend friend) {
    // Telegram's own entity is not relied on: a command that was copied from fixed-width text has none.
    private static final Pattern COMMAND = Pattern.compile("\\s*/(\\w{1,64})(?:@(\\w{1,32}))?(?![\\p{L}\\p{N}_/])");
    private static final Pattern LEADING_MARKS = Pattern.compile("^[.,;:!?…]+");

    static @Nullable TypedCommand in(Message message, BotIdentity bot) {
        String text = textOf(message);
        Matcher command = COMMAND.matcher(text);
        if (!command.lookingAt()) {
            return null;
        }
        String name = command.group(1).toLowerCase(Locale.ROOT);
        for (MessageEntity entity : entitiesOf(message)) {
            Friend friend = entity.getOffset() < command.end() ? null : mentioned(entity, message.getFrom(), bot);
            if (friend != null) {
                String rest = words(text.substring(command.end(), entity.getOffset())) + " "
                        + words(text.substring(entity.getOffset() + entity.getLength()));
                return new TypedCommand(name, command.group(2), rest.strip(), friend);
            }
        }
        return new TypedCommand(name, command.group(2), words(text.substring(command.end())), repliedTo(message, bot));
    }

    /** What follows the bot's name, less any other mentions. It is null if the message does not mention the bot. */
    static @Nullable String afterMention(Message message, BotIdentity bot) {
        String text = textOf(message);
        StringBuilder following = null;
        int from = 0;
        for (MessageEntity entity : entitiesOf(message)) {
            Friend named = mentioned(entity, message.getFrom(), bot);
            if (named != null && following != null) {
                following
                        .append(words(text.substring(from, entity.getOffset())))
                        .append(' ');
            } else if (named == Friend.Robot.THIS_BOT) {
                following = new StringBuilder();
            }
            from = named == null ? from : entity.getOffset() + entity.getLength();
        }
        return following == null
                ? null
                : following.append(words(text.substring(from))).toString().strip();
    }

    private static String textOf(Message message) {
        return message.hasText() ? message.getText() : requireNonNullElse(message.getCaption(), "");
    }

    private static List<MessageEntity> entitiesOf(Message message) {
        return requireNonNullElse(message.hasText() ? message.getEntities() : message.getCaptionEntities(), List.of());
    }

    boolean isFor(BotIdentity bot) {
        return addressee == null || bot.isCalled(addressee);
    }

    /** What follows a command or a mention, less the punctuation that belongs to it, as in {@code /play?}. */
    private static String words(String following) {
        return LEADING_MARKS.matcher(following).replaceFirst("").strip();
    }

    private static @Nullable Friend mentioned(MessageEntity entity, User sender, BotIdentity bot) {
        return switch (entity.getType()) {
            case EntityType.TEXTMENTION -> account(entity.getUser(), bot);
            case EntityType.MENTION -> byUsername(entity.getText().substring(1), sender, bot);
            default -> null;
        };
    }

    private static Friend byUsername(String username, User sender, BotIdentity bot) {
        if (bot.isCalled(username)) {
            return Friend.Robot.THIS_BOT;
        } else if (username.equalsIgnoreCase(sender.getUserName())) {
            return account(sender, bot);
        }
        // A username cannot be looked up. Those of bots end in "bot", but so may a Talbot's.
        return username.toLowerCase(Locale.ROOT).endsWith("_bot")
                ? Friend.Robot.ANOTHER_BOT
                : new Friend.ByUsername(username);
    }

    /** In a forum, a message that replies to nothing comes as a reply to the one that opened its topic. */
    private static @Nullable Friend repliedTo(Message message, BotIdentity bot) {
        Message parent = message.getReplyToMessage();
        if (parent == null
                || parent.getFrom() == null
                || parent.hasForumTopicCreated()
                || parent.getSenderChat() != null) {
            return null;
        }
        return account(parent.getFrom(), bot);
    }

    private static Friend account(User user, BotIdentity bot) {
        if (user.getId().equals(bot.user().getId())) {
            return Friend.Robot.THIS_BOT;
        }
        return user.getIsBot() ? Friend.Robot.ANOTHER_BOT : new Friend.Known(PeopleAndPlaces.person(user));
    }
}
