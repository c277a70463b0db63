package laststick.terminal;

import java.io.IOException;
import laststick.platform.Card;
import laststick.platform.Text;
import laststick.rules.match.Seat;
import laststick.runtime.text.Words;

/** Shows cards and takes presses: by keys on a screen, or by lines through a pipe. */
interface UserInterface {
    /** The name of the first player, or of the second at the same keyboard. */
    String playerName(Seat seat);

    /** The language of the cards. */
    Words words();

    /** Takes presses until there are no more, and gives the exit code. */
    int play(CardStack cards, LocalPlayers players) throws IOException;

    /** Hears, on the core's thread, of each card that is new or has changed. */
    void shown(Card card);

    /** Hears, on the core's thread, of each private notice. */
    void told(Text notice);

    void close();
}
