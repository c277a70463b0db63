package laststick.terminal;

import java.util.List;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jline.utils.InfoCmp.Capability;
import org.jspecify.annotations.Nullable;

/** The terminal in raw mode, on its second screen, from the first drawing until it is restored. */
final class Screen {
    private static final int USUAL_COLUMNS = 80;
    private static final int USUAL_ROWS = 24;
    private static final String MARGIN = " ";

    private final Terminal terminal;
    private final Thread onKill = new Thread(this::restore, "restore-terminal");
    private @Nullable Attributes found;
    private boolean restored;
    private String drawn = "";

    Screen(Terminal terminal) {
        this.terminal = terminal;
    }

    int width() {
        // Terminals disagree on how wide some emoji are, so the last columns stay free.
        return Math.max(10, (terminal.getColumns() > 0 ? terminal.getColumns() : USUAL_COLUMNS) - 3);
    }

    int height() {
        return terminal.getRows() > 0 ? terminal.getRows() : USUAL_ROWS;
    }

    synchronized void enter() {
        found = terminal.enterRawMode();
        Runtime.getRuntime().addShutdownHook(onKill);
        terminal.puts(Capability.enter_ca_mode);
        terminal.puts(Capability.cursor_invisible);
    }

    /** Writes whole lines, for the same reason: patching a line needs its widths to be right. */
    synchronized void draw(List<AttributedString> lines) {
        List<String> coloured =
                lines.stream().map(line -> MARGIN + line.toAnsi(terminal)).toList();
        String frame = width() + "x" + height() + coloured;
        if (restored || frame.equals(drawn)) {
            return;
        }
        drawn = frame;
        for (int row = 0; row < coloured.size(); row++) {
            terminal.puts(Capability.cursor_address, row, 0);
            terminal.writer().print(coloured.get(row));
            terminal.puts(Capability.clr_eol);
        }
        terminal.puts(Capability.clr_eos);
        terminal.flush();
    }

    synchronized void restore() {
        if (found != null && !restored) {
            restored = true;
            terminal.puts(Capability.cursor_normal);
            terminal.puts(Capability.exit_ca_mode);
            terminal.flush();
            terminal.setAttributes(found);
        }
    }
}
