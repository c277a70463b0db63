package laststick.testkit.table;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/** Makes the README's picture: screenshots of a table that is running, side by side. */
public final class Picture {
    private static final String FRAME = """
            document.body.style = 'margin:0;height:100vh;display:flex;gap:36px;align-items:center;justify-content:center;'
              + 'background:radial-gradient(at 50% 30%,#4a2c18,#17100b)';
            for (const shot of arguments[0]) {
              const image = Object.assign(new Image(360), {src: 'data:image/png;base64,' + shot});
              image.style = 'border:7px solid #0c0908;border-radius:30px;box-shadow:0 14px 36px #000a';
              document.body.append(image);
            }
            return Promise.all([...document.images].map(image => image.decode()));
            """;

    private final Browser browser;
    /** Sets up games, as the same player. */
    private final FakePage setUp;

    private final String address;

    private Picture(Browser browser, FakePage setUp, String address) {
        this.browser = browser;
        this.setUp = setUp;
        this.address = address;
    }

    /** Takes the port of a local table with no matches yet, and the file to write. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        int port = Integer.parseInt(arguments[0]);
        try (Browser browser = new Browser(Map.of());
                FakePage setUp = new FakePage(port).hello()) {
            Picture picture = new Picture(browser, setUp, "http://127.0.0.1:" + port + "/");
            browser.resize(360, 680, 2);
            browser.prefer(Map.of("prefers-color-scheme", "light"));
            // One for each phone, from the left. Home goes first, while it lists no match.
            List<String> shots = List.of(picture.home(), picture.liftedSticks(), picture.lastStick());

            browser.resize(410 * shots.size() + 50, 770, 1.25);
            browser.open("about:blank");
            browser.run(FRAME, shots);
            Files.write(Path.of(arguments[1]), browser.screenshot("jpeg"));
        }
    }

    private String home() throws InterruptedException {
        browser.open(address);
        browser.awaitText("button", "Play the bot");
        return shoot(1000);
    }

    private String liftedSticks() throws InterruptedException {
        start("bot", "classic");
        setUp.ask(setUp.take(1, 1)).join();
        showGame();
        browser.awaitTurn();
        char row = setUp.rows().get(3) >= 3 ? 'D' : 'C';
        browser.sweep("Row " + row + ", stick 1", "Row " + row + ", stick 3");
        return shoot(1000);
    }

    private String lastStick() throws InterruptedException {
        start("two", "3-4-5");
        setUp.ask(setUp.take(0, 3)).join();
        setUp.ask(setUp.take(2, 5)).join();
        setUp.ask(setUp.take(1, 3)).join();
        browser.prefer(Map.of("prefers-color-scheme", "dark"));
        showGame();
        browser.take('B', 1);
        return shoot(1300);
    }

    private void showGame() {
        browser.open(address + "?match=" + setUp.shown().path("id").asText());
    }

    private void start(String mode, String rows) {
        var request = FakePage.request("start").put("text", mode);
        request.putObject("options").put("rows", rows).put("starts", "me").put("level", "perfect");
        setUp.ask(request).join();
    }

    private String shoot(int afterMillis) throws InterruptedException {
        Thread.sleep(afterMillis);
        return Base64.getEncoder().encodeToString(browser.screenshot("png"));
    }
}
