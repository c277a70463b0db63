package laststick.terminal;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.PrintStream;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Scene;
import laststick.platform.Text;
import laststick.rules.match.Seat;
import laststick.runtime.text.Languages;
import laststick.runtime.text.Words;
import org.jspecify.annotations.Nullable;

/** Reads one button label a line, and prints every card as plain text. */
final class PipeInterface implements UserInterface {
    private static final int LONGEST_LINE = 200;
    /** A confirmation is ignored for half a second, so that a double tap cannot give it. */
    private static final Duration BEFORE_CONFIRMING = Duration.ofMillis(600);

    private final BufferedReader in;
    private final PrintStream out;
    private final PrintStream err;
    private boolean resigning;

    PipeInterface(BufferedReader in, PrintStream out, PrintStream err) {
        this.in = in;
        this.out = out;
        this.err = err;
    }

    /** The names and the language are fixed, so that a script works on any machine. */
    @Override
    public String playerName(Seat seat) {
        return seat == Seat.RED ? "Red" : "Blue";
    }

    @Override
    public Words words() {
        return Languages.english();
    }

    @Override
    public int play(CardStack cards, LocalPlayers players) throws IOException {
        try {
            boolean understood = pressAll(cards, players);
            // Once more, as the last line, where a script looks for it.
            cards.match().flatMap(PostedCard::result).ifPresent(out::println);
            return understood ? 0 : 2;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }

    private boolean pressAll(CardStack cards, LocalPlayers players) throws IOException, InterruptedException {
        boolean understood = true;
        players.awaitTheBot();
        int number = 1;
        for (String line = readLine(); line != null; line = readLine(), number++) {
            if (line.length() > LONGEST_LINE) {
                err.println("Line " + number + " is longer than " + LONGEST_LINE + " characters, so it is no label.");
                return false;
            }
            if (ButtonNames.words(line).isEmpty()) {
                continue;
            }
            if (press(line, cards, players)) {
                players.awaitTheBot();
            } else {
                err.println("Line " + number + ": " + noSuchButton(line, cards));
                understood = false;
            }
        }
        return understood;
    }

    /** Looking under the card in view is the way back from a page of help or a review. */
    private boolean press(String label, CardStack cards, LocalPlayers players) throws InterruptedException {
        for (PostedCard posted : cards.all()) {
            Optional<Button> button = ButtonNames.find(label, posted.buttons());
            if (button.isPresent()) {
                boolean resigns = button.equals(posted.button(Scene.Role.RESIGN));
                if (resigning && resigns) {
                    Thread.sleep(BEFORE_CONFIRMING.toMillis());
                }
                resigning = resigns;
                out.println("> " + button.get().label() + "\n");
                players.press(posted, button.get());
                return true;
            }
        }
        return false;
    }

    private static String noSuchButton(String line, CardStack cards) {
        String labels = Stream.concat(cards.inView().stream(), cards.match().stream())
                .flatMap(posted -> posted.buttons().stream())
                .map(button -> "[" + button.label() + "]")
                .distinct()
                .collect(Collectors.joining(" "));
        return "\"" + line.replaceAll("\\p{C}", "").strip() + "\" is not one button. "
                + (labels.isEmpty() ? "There are none." : "There are: " + labels);
    }

    /** Stops just past the limit, so that input with no line breaks cannot fill the memory. */
    private @Nullable String readLine() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next = in.read(); next != '\n' && line.length() <= LONGEST_LINE; next = in.read()) {
            if (next < 0) {
                return line.isEmpty() ? null : line.toString();
            }
            line.append((char) next);
        }
        return line.toString();
    }

    @Override
    public void shown(Card card) {
        StringBuilder text =
                new StringBuilder(card.text().plain()).append(card.rows().isEmpty() ? "\n" : "\n\n");
        for (ButtonRow row : card.rows()) {
            text.append(row.buttons().stream().map(Button::label).collect(Collectors.joining("] [", "[", "]\n")));
        }
        out.println(text);
    }

    @Override
    public void told(Text notice) {
        out.println("» " + notice.plain() + "\n");
    }

    @Override
    public void close() {
        out.flush();
    }
}
