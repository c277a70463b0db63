package laststick.app;

import java.io.IOException;
import java.net.InetSocketAddress;
import laststick.http.WebServer;

/** A mistake in the command or the configuration. The message says what, where and how, and never repeats a secret. */
final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_QUOTE = 32;

    UsageException(String message) {
        super(message);
    }

    /** @param where a file and line, or the environment */
    UsageException(String where, String message) {
        super(where + ": " + message);
    }

    static UsageException cannotListen(Setting setting, InetSocketAddress address, IOException why) {
        return new UsageException(setting + " names " + WebServer.hostAndPort(address)
                + ", where this process cannot listen (" + why.getMessage() + "). Choose another address.");
    }

    /** The operator's own word, unless it is long enough to be a misplaced token. */
    static String quote(String word) {
        return word.length() > LONGEST_QUOTE ? "what is written" : '"' + word.replaceAll("\\p{Cc}", " ") + '"';
    }
}
