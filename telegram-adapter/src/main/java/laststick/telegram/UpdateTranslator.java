package laststick.telegram;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static laststick.telegram.PeopleAndPlaces.group;
import static laststick.telegram.PeopleAndPlaces.person;
import static laststick.telegram.PeopleAndPlaces.place;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import laststick.platform.Event;
import laststick.platform.Inbox;
import laststick.platform.Interaction;
import laststick.platform.Person;
import laststick.platform.Place;
import laststick.telegram.TelegramInteraction.Query;
import laststick.telegram.TelegramInteraction.WritesAs;
import org.jspecify.annotations.Nullable;
import org.telegram.telegrambots.meta.api.objects.CallbackQuery;
import org.telegram.telegrambots.meta.api.objects.Update;
import org.telegram.telegrambots.meta.api.objects.User;
import org.telegram.telegrambots.meta.api.objects.chat.Chat;
import org.telegram.telegrambots.meta.api.objects.chatmember.ChatMember;
import org.telegram.telegrambots.meta.api.objects.chatmember.ChatMemberBanned;
import org.telegram.telegrambots.meta.api.objects.chatmember.ChatMemberLeft;
import org.telegram.telegrambots.meta.api.objects.chatmember.ChatMemberRestricted;
import org.telegram.telegrambots.meta.api.objects.chatmember.ChatMemberUpdated;
import org.telegram.telegrambots.meta.api.objects.inlinequery.InlineQuery;
import org.telegram.telegrambots.meta.api.objects.message.MaybeInaccessibleMessage;
import org.telegram.telegrambots.meta.api.objects.message.Message;

/** Turns updates into events, and hands them to the core. {@link ApiJson} lists the fields that it can read. */
final class UpdateTranslator {
    /** Always sent, since Telegram otherwise keeps whatever list the token was last used with. */
    static final List<String> KINDS =
            List.of("message", "callback_query", "inline_query", "guest_message", "my_chat_member", "chat_member");

    /** The account that stands in for every anonymous admin. */
    private static final long GROUP_ANONYMOUS_BOT = 1_087_968_824L;

    private final BotIdentity bot;
    private final Inbox inbox;
    private final QueryAnswerer answerer;
    private final ProblemLog problems;
    private final AtomicLong count = new AtomicLong();

    UpdateTranslator(BotIdentity bot, Inbox inbox, QueryAnswerer answerer, ProblemLog problems) {
        this.bot = bot;
        this.inbox = inbox;
        this.answerer = answerer;
        this.problems = problems;
    }

    /** Completes when Telegram may forget the update. One that cannot be read is skipped, or it would block the rest. */
    CompletableFuture<Void> handIn(IncomingUpdate incoming) {
        try {
            if (incoming.unreadableAt() != null) {
                return skip(incoming, "unreadable at " + incoming.unreadableAt());
            }
            Event event = eventIn(incoming.update());
            return event == null ? completedFuture(null) : inbox.accept(event);
        } catch (RuntimeException e) {
            return skip(incoming, e.toString());
        } finally {
            count.incrementAndGet();
        }
    }

    private CompletableFuture<Void> skip(IncomingUpdate incoming, String why) {
        problems.warn("Skipped a Telegram update", incoming.id() + ", " + why);
        return completedFuture(null);
    }

    /** How many updates have been handed in or passed over. */
    long count() {
        return count.get();
    }

    private @Nullable Event eventIn(Update update) {
        String id = update.getUpdateId().toString();
        if (update.hasCallbackQuery()) {
            return press(id, update.getCallbackQuery());
        } else if (update.hasMessage()) {
            return update.getMessage().isChannelMessage() ? null : message(id, update.getMessage());
        } else if (update.hasInlineQuery()) {
            return search(id, update.getInlineQuery());
        } else if (update.getGuestMessage() != null) {
            return mention(id, update.getGuestMessage());
        } else if (update.hasMyChatMember()) {
            return ownMembership(id, update.getMyChatMember());
        }
        ChatMemberUpdated change = update.getChatMember();
        return change == null || isMember(change.getNewChatMember())
                ? null
                : left(id, change.getChat(), change.getNewChatMember().getUser());
    }

    private Event press(String id, CallbackQuery query) {
        // A deleted message still has its chat and id. One sent through inline mode has neither.
        MaybeInaccessibleMessage message = query.getMessage();
        Place place = message == null
                ? new Place(PeopleAndPlaces.PLATFORM, Place.Kind.GUEST, requireNonNull(query.getChatInstance()), "")
                : message instanceof Message shown ? place(shown) : place(message.getChat(), "");
        String address = message == null
                ? requireNonNull(query.getInlineMessageId())
                : message.getMessageId().toString();
        Query press = new Query(Query.Kind.PRESS, requireNonNull(query.getId()), query.getChatInstance());
        Optional<String> title = Optional.ofNullable(message).flatMap(pressed -> title(pressed.getChat()));
        var sender = new TelegramInteraction(
                id, person(query.getFrom()), place, title, WritesAs.SELF, press, null, answerer);
        return new Event.Press(sender, requireNonNullElse(query.getData(), ""), address, false);
    }

    private Event search(String id, InlineQuery query) {
        return suggestionFor(id, query.getFrom(), new Query(Query.Kind.SEARCH, query.getId(), null), query.getQuery());
    }

    /** A challenge needs a person who means it, which rules out a channel, an anonymous admin, a bot and a forward. */
    private @Nullable Event mention(String id, Message message) {
        String options = TypedCommand.afterMention(message, bot);
        if (options == null
                || message.getSenderChat() != null
                || message.getFrom().getIsBot()
                || isForwarded(message)) {
            return null;
        }
        Query mention = new Query(Query.Kind.MENTION, requireNonNull(message.getGuestQueryId()), null);
        return suggestionFor(id, message.getFrom(), mention, options);
    }

    /** Its place is the direct message. A search names no chat, and a mention's may have the id of another that we know. */
    private Event suggestionFor(String id, User user, Query query, String options) {
        Person person = person(user);
        var sender = new TelegramInteraction(
                id, person, Place.directWith(person.id()), Optional.empty(), WritesAs.SELF, query, null, answerer);
        return new Event.InlineQuery(sender, options, query.kind() == Query.Kind.MENTION);
    }

    private static boolean isForwarded(Message message) {
        return message.getForwardOrigin() != null
                || message.getForwardDate() != null
                || message.getIsAutomaticForward() != null;
    }

    private @Nullable Event message(String id, Message message) {
        Place place = place(message);
        if (message.getMigrateToChatId() != null) {
            return new Event.Moved(place.wholeChat(), group(message.getMigrateToChatId()));
        } else if (message.getMigrateFromChatId() != null) {
            return new Event.Moved(group(message.getMigrateFromChatId()), place.wholeChat());
        } else if (message.getLeftChatMember() != null) {
            return left(id, message.getChat(), message.getLeftChatMember());
        } else if (message.hasViaBot()
                || (message.getSenderChat() == null && message.getFrom().getIsBot())) {
            return null;
        }
        boolean forwarded = isForwarded(message);
        TypedCommand command = forwarded ? null : TypedCommand.in(message, bot);
        if (command != null) {
            return command.isFor(bot) && !echoesBeingAdded(command, place)
                    ? new Event.Command(
                            writer(id, message, place), command.name(), command.arguments(), command.friend())
                    : null;
        }
        String parent =
                message.isReply() ? message.getReplyToMessage().getMessageId().toString() : null;
        return place.isDirect() && message.hasText()
                ? new Event.Typed(writer(id, message, place), message.getText(), parent, forwarded)
                : null;
    }

    /** The add-to-group link also sends a start command, which would earn the group a second welcome. */
    private static boolean echoesBeingAdded(TypedCommand command, Place place) {
        return place.isGroup()
                && command.name().equals("start")
                && command.arguments().equals(BotIdentity.ADDED_BY_LINK);
    }

    private Interaction writer(String id, Message message, Place place) {
        WritesAs as = WritesAs.SELF;
        if (message.getSenderChat() != null) {
            as = message.getSenderChat().getId().equals(message.getChatId()) ? WritesAs.GROUP : WritesAs.CHANNEL;
        }
        return new TelegramInteraction(
                id,
                person(message.getFrom()),
                place,
                title(message.getChat()),
                as,
                null,
                message.getMessageId(),
                answerer);
    }

    private static Optional<String> title(Chat chat) {
        return Optional.ofNullable(chat.getTitle());
    }

    private @Nullable Event ownMembership(String id, ChatMemberUpdated change) {
        Place place = place(change.getChat(), "");
        if (change.getChat().isChannelChat()) {
            return null;
        } else if (!isMember(change.getNewChatMember())) {
            return new Event.Removed(place, id);
        } else if (!place.isGroup() || isMember(change.getOldChatMember())) {
            return null;
        }
        WritesAs as = change.getFrom().getId() == GROUP_ANONYMOUS_BOT ? WritesAs.GROUP : WritesAs.SELF;
        return new Event.Added(new TelegramInteraction(
                id, person(change.getFrom()), place, title(change.getChat()), as, null, null, answerer));
    }

    /** A service message says so, and an update of its own if the bot is an admin. Large groups get only the latter. */
    private static @Nullable Event left(String id, Chat chat, User user) {
        return user.getIsBot() || chat.isChannelChat()
                ? null
                : new Event.Left(group(chat.getId()), person(user).id(), id);
    }

    private static boolean isMember(ChatMember member) {
        return member instanceof ChatMemberRestricted restricted
                ? Boolean.TRUE.equals(restricted.getIsMember())
                : !(member instanceof ChatMemberLeft || member instanceof ChatMemberBanned);
    }
}
