package laststick.platform;

import laststick.base.Coded;

/**
 * Where something was said, or is to be shown.
 *
 * @param chat what settings and rate limits belong to: a group or a server, or in a direct message the person's id
 * @param room the topic or channel within the chat, or empty for the chat itself. A slash and an address may follow:
 *     posts must then reply to that message, or those who read only its thread of replies will not see them.
 */
public record Place(String platform, Kind kind, String chat, String room) {
    /** The bot's standing in a chat. */
    public enum Kind implements Coded {
        /** One person's conversation with the bot. */
        DIRECT,
        /** A group or server that the bot is a member of. */
        GROUP,
        /** A chat that the bot is not a member of, where it can only answer those who call on it. */
        GUEST
    }

    public static Place directWith(PersonId person) {
        return new Place(person.platform(), Kind.DIRECT, person.id(), "");
    }

    public boolean isDirect() {
        return kind == Kind.DIRECT;
    }

    public boolean isGroup() {
        return kind == Kind.GROUP;
    }

    public boolean isGuest() {
        return kind == Kind.GUEST;
    }

    /** The chat as a whole, whatever the room. */
    public Place wholeChat() {
        return room.isEmpty() ? this : new Place(platform, kind, chat, "");
    }

    /** Whether people in one place see what is posted in the other. A direct message has only one room. */
    public boolean sameRoomAs(Place other) {
        return platform.equals(other.platform)
                && chat.equals(other.chat)
                && (isDirect() || wholeRoom().equals(other.wholeRoom()));
    }

    /** The room, whatever the thread of replies within it. */
    public String wholeRoom() {
        int slash = room.indexOf('/');
        return slash < 0 ? room : room.substring(0, slash);
    }
}
