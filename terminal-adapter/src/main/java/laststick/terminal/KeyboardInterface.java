package laststick.terminal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import laststick.platform.Button;
import laststick.platform.Card;
import laststick.platform.Scene;
import laststick.platform.Text;
import laststick.rules.match.Seat;
import laststick.runtime.text.Words;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jspecify.annotations.Nullable;

/** Shows one card at a time, with a cursor on its buttons. */
final class KeyboardInterface implements UserInterface {
    /** How long a change or the fuse's next second can wait to be drawn. */
    private static final long FRAME_MILLIS = 40;

    private static final int LINES_A_SCROLL = 5;
    /** Kept free where closing gaps allows it, so that a notice does not push the board away. */
    private static final int SPARE_LINES = 2;

    private final Terminal terminal;
    private final String loginName;
    private final Words words;
    private final Screen screen;
    private final Cursor cursor = new Cursor();
    private volatile String notice = "";
    private volatile boolean interrupted;
    private int linesScrolledUp;

    KeyboardInterface(Terminal terminal, String loginName, Words words) {
        this.loginName = loginName;
        this.words = words;
        this.terminal = terminal;
        this.screen = new Screen(terminal);
    }

    /** Java calls a user who has no name "?". */
    @Override
    public String playerName(Seat seat) {
        if (seat == Seat.BLUE) {
            return words.plain("terminal.blue");
        }
        return ButtonNames.words(loginName).matches("\\??") ? words.plain("terminal.red") : loginName;
    }

    @Override
    public Words words() {
        return words;
    }

    @Override
    public int play(CardStack cards, LocalPlayers players) throws IOException {
        terminal.handle(Terminal.Signal.INT, signal -> interrupted = true);
        // Suspending would leave the shell on a raw second screen.
        terminal.handle(Terminal.Signal.TSTP, Terminal.SignalHandler.SIG_IGN);
        screen.enter();
        try {
            Key key = Key.Named.NONE;
            while (key != Key.Named.QUIT && !interrupted) {
                Optional<PostedCard> seen = cards.inView();
                screen.draw(lines(seen, cards));
                key = Key.read(terminal.reader(), FRAME_MILLIS);
                if (seen.isPresent()) {
                    act(key, seen.get(), cards, players);
                }
            }
        } finally {
            screen.restore();
        }
        cards.match().flatMap(PostedCard::result).ifPresent(terminal.writer()::println);
        terminal.flush();
        return 0;
    }

    private void act(Key key, PostedCard posted, CardStack cards, LocalPlayers players) {
        if (key instanceof Key.Typed typed) {
            cursor.jump(posted, typed.character());
            return;
        }
        switch ((Key.Named) key) {
            case UP -> cursor.moveRows(posted, -1);
            case DOWN -> cursor.moveRows(posted, 1);
            case LEFT -> cursor.moveSideways(posted, -1);
            case RIGHT -> cursor.moveSideways(posted, 1);
            case PAGE_UP -> linesScrolledUp += LINES_A_SCROLL;
            case PAGE_DOWN -> linesScrolledUp -= LINES_A_SCROLL;
            case ENTER -> enter(posted, players);
            case ESCAPE -> escape(posted, cards, players);
            case BACKSPACE -> cards.turnOver();
            case QUIT, NONE -> {}
        }
    }

    private void enter(PostedCard posted, LocalPlayers players) {
        if (!posted.buttons().isEmpty()) {
            int chosen = cursor.on(posted);
            cursor.moveTo(posted, chosen);
            notice = "";
            linesScrolledUp = 0;
            players.press(posted, posted.buttons().get(chosen));
        }
    }

    private void escape(PostedCard posted, CardStack cards, LocalPlayers players) {
        notice = "";
        putBack(posted)
                .ifPresentOrElse(
                        button -> players.press(posted, button),
                        () -> cards.match().ifPresent(cards::view));
    }

    private List<AttributedString> lines(Optional<PostedCard> seen, CardStack cards) {
        CardLayout layout = new CardLayout(screen.width(), words);
        List<AttributedString> card = new ArrayList<>();
        seen.ifPresent(posted -> card.addAll(layout.lines(posted, chosen(posted), Instant.now())));
        List<AttributedString> foot = layout.footer(notice, keys(seen, cards));
        // Gaps go from the bottom up, so that the board stays where it is.
        for (int i = card.size() - 1; i >= 0 && card.size() + foot.size() > screen.height() - SPARE_LINES; i--) {
            if (card.get(i).length() == 0) {
                card.remove(i);
            }
        }
        if (card.size() + foot.size() > screen.height()) {
            foot = layout.footer(notice, words.plain("terminal.scroll") + " · " + keys(seen, cards));
        }
        int room = Math.min(card.size(), Math.max(1, screen.height() - foot.size()));
        // A card that is too tall loses its top, unless the cursor is there.
        int usualTop = Math.min(card.size() - room, CardLayout.lineOfCursor(card));
        int top = Math.max(0, Math.min(usualTop - linesScrolledUp, card.size() - room));
        linesScrolledUp = usualTop - top;
        return Stream.concat(card.subList(top, top + room).stream(), foot.stream())
                .limit(screen.height())
                .toList();
    }

    private @Nullable Button chosen(PostedCard posted) {
        return posted.buttons().isEmpty() ? null : posted.buttons().get(cursor.on(posted));
    }

    private String keys(Optional<PostedCard> seen, CardStack cards) {
        List<String> keys = new ArrayList<>(List.of("terminal.keys"));
        if (seen.flatMap(KeyboardInterface::putBack).isPresent()) {
            keys.add("terminal.put_back");
        } else if (cards.match().isPresent() && seen.filter(PostedCard::isMatch).isEmpty()) {
            keys.add("terminal.to_match");
        }
        if (cards.all().size() > 1) {
            keys.add("terminal.other_card");
        }
        keys.add("terminal.quit");
        return keys.stream().map(words::plain).collect(Collectors.joining(" · "));
    }

    private static Optional<Button> putBack(PostedCard posted) {
        return posted.scene()
                .filter(scene -> scene.turn().lift() != null)
                .flatMap(scene -> scene.button(Scene.Role.PUT_BACK));
    }

    /** The next frame draws it. */
    @Override
    public void shown(Card card) {}

    @Override
    public void told(Text told) {
        notice = told.plain();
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
