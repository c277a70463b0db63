package laststick.testkit;

import java.util.List;

/** A group or a direct message on a fake platform. */
public interface FakeChat {
    /** The bot's messages, oldest first, private ones included. */
    List<FakeMessage> messages();
}
