package laststick.telegram;

import static java.util.Objects.requireNonNullElse;

import laststick.platform.Person;
import laststick.platform.PersonId;
import laststick.platform.Place;
import org.jspecify.annotations.Nullable;
import org.telegram.telegrambots.meta.api.objects.User;
import org.telegram.telegrambots.meta.api.objects.chat.Chat;
import org.telegram.telegrambots.meta.api.objects.message.Message;

/** Converts between Telegram's users and chats and the core's people and places. */
final class PeopleAndPlaces {
    static final String PLATFORM = "telegram";
    private static final int LONGEST_FULL_NAME = 20;

    private PeopleAndPlaces() {}

    static Person person(User user) {
        String full = (user.getFirstName() + " " + requireNonNullElse(user.getLastName(), "")).strip();
        return new Person(
                new PersonId(PLATFORM, user.getId().toString()),
                full.codePointCount(0, full.length()) <= LONGEST_FULL_NAME ? full : user.getFirstName(),
                user.getUserName(),
                user.getLanguageCode());
    }

    static Place group(long id) {
        return new Place(PLATFORM, Place.Kind.GROUP, Long.toString(id), "");
    }

    static Place place(Chat chat, String room) {
        return new Place(
                PLATFORM,
                chat.isUserChat() ? Place.Kind.DIRECT : Place.Kind.GROUP,
                chat.getId().toString(),
                room);
    }

    static Place place(Message message) {
        return place(
                message.getChat(),
                message.isTopicMessage() ? message.getMessageThreadId().toString() : thread(message));
    }

    /**
     * The comments under a channel's post show only what replies to the post or to a comment; a thread id is ignored
     * there. Deeper than the first reply, Telegram does not say whether a thread began with a post, so the bot then
     * stays in it by replying to the message itself.
     */
    private static String thread(Message message) {
        Message parent = message.getReplyToMessage();
        if (parent != null && Boolean.TRUE.equals(parent.getIsAutomaticForward())) {
            return "/" + parent.getMessageId();
        }
        Integer first = message.getMessageThreadId();
        boolean deeper = first != null && (parent == null || !first.equals(parent.getMessageId()));
        return deeper && message.isSuperGroupMessage() ? "/" + message.getMessageId() : "";
    }

    static @Nullable Integer topicOf(Place place) {
        return place.wholeRoom().isEmpty() ? null : Integer.valueOf(place.wholeRoom());
    }

    /** The message that posts in this place must reply to. */
    static @Nullable Integer threadOf(Place place) {
        return place.room().startsWith("/") ? Integer.valueOf(place.room().substring(1)) : null;
    }
}
