package laststick.discord;

import laststick.chat.Outcome;
import net.dv8tion.jda.api.utils.data.DataObject;

/**
 * A message's id. It is marked if the message is ephemeral, since only a token reaches such a message, and after a
 * restart nothing else would tell.
 */
record Address(String id, boolean ephemeral) {
    private static final String MARK = "e";

    static Address of(DataObject message) {
        return new Address(message.getString("id"), (message.getInt("flags", 0) & Bodies.EPHEMERAL) != 0);
    }

    static Address parse(String text) {
        return text.startsWith(MARK) ? new Address(text.substring(MARK.length()), true) : new Address(text, false);
    }

    String text() {
        return ephemeral ? MARK + id : id;
    }

    Outcome accepted() {
        return new Outcome.Accepted(text());
    }
}
