package laststick.app;

import io.nayuki.qrcodegen.QrCode;

/** Draws a QR code in a terminal, two modules to a character. */
final class TerminalQrCode {
    private static final int MARGIN = 4;

    /** A camera needs dark on light, whatever the terminal's own colours. */
    private static final String BLACK_ON_WHITE = "\033[30;107m";

    private static final String USUAL_COLOURS = "\033[0m";

    private TerminalQrCode() {}

    static String of(String text) {
        QrCode code = QrCode.encodeText(text, QrCode.Ecc.LOW);
        StringBuilder lines = new StringBuilder();
        for (int y = -MARGIN; y < code.size + MARGIN; y += 2) {
            lines.append(BLACK_ON_WHITE);
            for (int x = -MARGIN; x < code.size + MARGIN; x++) {
                lines.append(" ▀▄█".charAt((code.getModule(x, y) ? 1 : 0) + (code.getModule(x, y + 1) ? 2 : 0)));
            }
            lines.append(USUAL_COLOURS).append(System.lineSeparator());
        }
        return lines.toString();
    }
}
