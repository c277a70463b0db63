package laststick.platform;

import java.time.Instant;

/** A piece of text and what it is. Only an adapter makes markup of it, so nobody's words can become markup. */
public sealed interface Span {
    /** What the span reads as where there is no formatting. */
    String plain();

    /** The bot's own words, which may hold line breaks. */
    record Plain(String plain) implements Span {}

    record Bold(String plain) implements Span {}

    /** Fixed-width text on one line. It may quote what someone typed, backticks included. */
    record Code(String plain) implements Span {}

    /** A person's name. It must not become markup, a link or a ping, whatever it holds. */
    record Name(String plain) implements Span {}

    /** A person's name that notifies them, when it is part of a new message. */
    record Mention(PersonId person, String plain) implements Span {}

    /** Notifies someone known only by their username, given without the {@code @}. */
    record Username(String username) implements Span {
        @Override
        public String plain() {
            return "@" + username;
        }
    }

    /** A time that the reader's app keeps current by itself, as in "in 12 seconds". */
    record Moment(Instant at, String plain) implements Span {}

    /** A day and a time, which the reader's app shows in their own time zone. */
    record DateTime(Instant at, String plain) implements Span {}

    /** One of the bot's commands, without the slash. The adapter writes it as it has to be typed in that chat. */
    record CommandName(String name) implements Span {
        @Override
        public String plain() {
            return "/" + name;
        }
    }

    /** One cell of a board. An adapter that has no artwork for it shows the plain emoji. */
    record Icon(Kind kind, String plain) implements Span {
        /** What the cell holds. */
        public enum Kind {
            STICK,
            LIFTED,
            JUST_TAKEN,
            FLAME,
            GONE
        }
    }

    /** A room of the chat that the text is shown in, as a link where the platform has one. */
    record Room(Place place, String plain) implements Span {}
}
