package laststick.testkit.table;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/** Makes the README's picture: three screenshots of a table that is running, side by side. */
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

    private Picture() {}

    /** Takes the port of a local table with no matches yet, and the file to write. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        int port = Integer.parseInt(arguments[0]);
        String address = "http://127.0.0.1:" + port + "/";
        List<String> shots = new ArrayList<>();
        try (Browser browser = new Browser(Map.of());
                FakePage setUp = new FakePage(port).hello()) {
            browser.resize(360, 680, 2);
            browser.prefer(Map.of("prefers-color-scheme", "light"));
            browser.open(address);
            browser.awaitText("button", "Play the bot");
            shots.add(shoot(browser, 1000));

            start(setUp, "bot", "classic");
            setUp.ask(setUp.take(1, 1)).join();
            browser.open(address + "?match=" + setUp.shown().path("id").asText());
            browser.awaitTurn();
            char row = setUp.rows().get(3) >= 3 ? 'D' : 'C';
            browser.sweep("Row " + row + ", stick 1", "Row " + row + ", stick 3");
            shots.add(shoot(browser, 1000));

            start(setUp, "two", "3-4-5");
            setUp.ask(setUp.take(0, 3)).join();
            setUp.ask(setUp.take(2, 5)).join();
            setUp.ask(setUp.take(1, 3)).join();
            browser.prefer(Map.of("prefers-color-scheme", "dark"));
            browser.open(address + "?match=" + setUp.shown().path("id").asText());
            browser.take('B', 1);
            shots.add(shoot(browser, 1300));

            browser.resize(1280, 770, 1.25);
            browser.open("about:blank");
            browser.run(FRAME, shots);
            Files.write(Path.of(arguments[1]), browser.screenshot("jpeg"));
        }
    }

    private static void start(FakePage page, String mode, String rows) {
        var request = FakePage.request("start").put("text", mode);
        request.putObject("options").put("rows", rows).put("starts", "me").put("level", "perfect");
        page.ask(request).join();
    }

    private static String shoot(Browser browser, int afterMillis) throws InterruptedException {
        Thread.sleep(afterMillis);
        return Base64.getEncoder().encodeToString(browser.screenshot("png"));
    }
}
