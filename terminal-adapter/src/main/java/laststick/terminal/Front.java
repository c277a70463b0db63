package laststick.terminal;

import java.io.IOException;
import laststick.chat.Card;
import laststick.chat.Text;

/** One way of showing cards and taking presses. */
interface Front {
    /** Takes presses until there are no more, and gives the exit code. */
    int play(Desk desk, Hands hands) throws IOException;

    /** Hears, on the core's thread, of each card that is new or has changed. */
    void shown(Card card);

    /** Hears, on the core's thread, of each private notice. */
    void told(Text notice);

    void close();
}
