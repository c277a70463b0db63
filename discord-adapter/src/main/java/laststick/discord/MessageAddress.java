package laststick.discord;

import laststick.platform.Outcome;
import net.dv8tion.jda.api.utils.data.DataObject;

/**
 * A message's id. It is marked if the message is ephemeral, since only a token reaches such a message, and after a
 * restart nothing else would tell.
 */
record MessageAddress(String id, boolean ephemeral) {
    private static final String MARK = "e";

    static MessageAddress of(DataObject message) {
        return new MessageAddress(message.getString("id"), (message.getInt("flags", 0) & CardRenderer.EPHEMERAL) != 0);
    }

    static MessageAddress parse(String text) {
        boolean ephemeral = text.startsWith(MARK);
        return new MessageAddress(ephemeral ? text.substring(MARK.length()) : text, ephemeral);
    }

    String text() {
        return ephemeral ? MARK + id : id;
    }

    Outcome accepted() {
        return new Outcome.Accepted(text());
    }
}
