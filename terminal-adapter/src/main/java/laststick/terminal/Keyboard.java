package laststick.terminal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import laststick.chat.Button;
import laststick.chat.Card;
import laststick.chat.Text;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;

/** Shows one card at a time, with a cursor on its buttons. */
final class Keyboard implements Front {
    /** How long a change or the fuse's next second can wait to be drawn. */
    private static final long FRAME_MILLIS = 40;

    private static final int LINES_A_SCROLL = 5;

    private final Terminal terminal;
    private final Screen screen;
    private final Cursor cursor = new Cursor();
    private volatile String notice = "";
    private volatile boolean interrupted;
    private int linesScrolledUp;

    Keyboard(Terminal terminal) {
        this.terminal = terminal;
        this.screen = new Screen(terminal);
    }

    @Override
    public int play(Desk desk, Hands hands) throws IOException {
        terminal.handle(Terminal.Signal.INT, signal -> interrupted = true);
        // Suspending would leave the shell on a raw second screen.
        terminal.handle(Terminal.Signal.TSTP, Terminal.SignalHandler.SIG_IGN);
        screen.enter();
        try {
            Key key = Key.Named.NONE;
            while (key != Key.Named.QUIT && !interrupted) {
                Optional<Message> seen = desk.inView();
                screen.draw(lines(seen, desk));
                key = Key.read(terminal.reader(), FRAME_MILLIS);
                if (seen.isPresent()) {
                    act(key, seen.get(), desk, hands);
                }
            }
        } finally {
            screen.restore();
        }
        desk.match().flatMap(Message::result).ifPresent(terminal.writer()::println);
        terminal.flush();
        return 0;
    }

    private void act(Key key, Message message, Desk desk, Hands hands) {
        if (key instanceof Key.Typed typed) {
            cursor.jump(message, typed.character());
            return;
        }
        switch ((Key.Named) key) {
            case UP -> cursor.moveRows(message, -1);
            case DOWN -> cursor.moveRows(message, 1);
            case LEFT -> cursor.moveSideways(message, -1);
            case RIGHT -> cursor.moveSideways(message, 1);
            case PAGE_UP -> linesScrolledUp += LINES_A_SCROLL;
            case PAGE_DOWN -> linesScrolledUp = Math.max(0, linesScrolledUp - LINES_A_SCROLL);
            case ENTER -> enter(message, hands);
            case ESCAPE -> escape(message, desk, hands);
            case BACKSPACE -> desk.turnOver();
            case QUIT, NONE -> {}
        }
    }

    private void enter(Message message, Hands hands) {
        if (!message.buttons().isEmpty()) {
            int chosen = cursor.on(message);
            cursor.moveTo(message, chosen);
            notice = "";
            linesScrolledUp = 0;
            hands.press(message, message.buttons().get(chosen));
        }
    }

    private void escape(Message message, Desk desk, Hands hands) {
        notice = "";
        putBack(message)
                .ifPresentOrElse(
                        button -> hands.press(message, button),
                        () -> desk.match().ifPresent(desk::view));
    }

    private List<AttributedString> lines(Optional<Message> seen, Desk desk) {
        Page page = new Page(screen.width());
        seen.ifPresent(message ->
                page.text(message.card().text(), Instant.now()).gap().buttons(message.card(), cursor.on(message)));
        List<AttributedString> card = new ArrayList<>(page.lines());
        List<AttributedString> foot = foot(keys(seen, desk));
        // Gaps go from the bottom up, so that the board stays where it is.
        for (int i = card.size() - 1; i >= 0 && card.size() + foot.size() > screen.height(); i--) {
            if (card.get(i).length() == 0) {
                card.remove(i);
            }
        }
        if (card.size() + foot.size() > screen.height()) {
            foot = foot("PgUp PgDn scroll · " + keys(seen, desk));
        }
        // The buttons come last, so it is the top of a long card that is out of sight at first.
        int hidden = Math.max(0, card.size() - Math.max(1, screen.height() - foot.size()));
        linesScrolledUp = Math.min(linesScrolledUp, hidden);
        return Stream.concat(
                        card.subList(hidden - linesScrolledUp, card.size() - linesScrolledUp).stream(), foot.stream())
                .limit(screen.height())
                .toList();
    }

    private List<AttributedString> foot(String keys) {
        return new Page(screen.width()).notice(notice).footnote(keys).lines();
    }

    private static String keys(Optional<Message> seen, Desk desk) {
        List<String> keys = new ArrayList<>(List.of("Arrows move", "Enter press"));
        if (seen.flatMap(Keyboard::putBack).isPresent()) {
            keys.add("Esc put back");
        } else if (desk.match().isPresent() && seen.filter(Message::played).isEmpty()) {
            keys.add("Esc to the match");
        }
        if (desk.messages().size() > 1) {
            keys.add("Backspace other card");
        }
        return String.join(" · ", keys) + " · Q quit";
    }

    private static Optional<Button> putBack(Message message) {
        return Labels.find("Put back", message.buttons());
    }

    /** The next frame draws it. */
    @Override
    public void shown(Card card) {}

    @Override
    public void told(Text words) {
        notice = words.plain();
    }

    @Override
    public void close() {
        try {
            terminal.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
