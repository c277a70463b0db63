package laststick.terminal;

/** What can be played in a terminal. */
public enum TerminalGame {
    BOT("play"),
    /** Two at one keyboard. */
    FRIEND("challenge"),
    LEARN("learn"),
    PUZZLE("puzzle"),
    RUSH("rush");

    private final String command;

    TerminalGame(String command) {
        this.command = command;
    }

    String command() {
        return command;
    }
}
