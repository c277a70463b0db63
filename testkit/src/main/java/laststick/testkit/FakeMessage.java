package laststick.testkit;

import java.util.List;

/** One of the bot's messages. It always tells how the message looks now. */
public interface FakeMessage {
    FakeChat chat();

    /** The text as a person reads it, with the markup resolved. */
    String text();

    /** The buttons and the entries of menus, in reading order. */
    List<FakeButton> buttons();

    /** Who was notified when it was posted. */
    List<FakeUser> notified();

    /** Whether only one member of the chat can see it. */
    boolean isPrivate();
}
