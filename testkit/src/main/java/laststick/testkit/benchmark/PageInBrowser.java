package laststick.testkit.benchmark;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import laststick.testkit.table.Browser;
import laststick.testkit.table.FakePage;
import laststick.testkit.telegram.MiniApps;

/** The table's page in Chromium: what its first load weighs, and how smoothly it draws a lift and a take. */
final class PageInBrowser {
    private static final int MOST_KILOBYTES = 150;
    private static final int SLOWER = 4;
    private static final double MOST_MISSED = 0.1;
    private static final double FRAME_MILLIS = 1000.0 / 60;
    private static final int TAKES = 10;
    private static final int STICKS_A_TAKE = 3;

    /** Counts the files with their headers, as they came over the wire, and then the socket's messages. */
    private static final String COUNT_MESSAGES = """
            window.received = 0;
            window.WebSocket = class extends WebSocket {
              constructor(address) { super(address); this.addEventListener('message', ({data}) => received += new Blob([data]).size); }
            };""";

    private static final String FIRST_LOAD = """
            return performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), received)""";

    /** Gives the gaps between frames while sticks fly, from the frame before they set off, and all that is animated then. */
    private static final String WATCH_A_TAKE = """
            window.take = new Promise(resolve => {
              const [gaps, flying] = [[], document.getElementsByClassName('flying')];
              let last = performance.now(), animations;
              requestAnimationFrame(function frame(time) {
                if (flying.length || gaps.length) gaps.push(time - last);
                if (flying.length) animations ??= document.getAnimations();
                last = time;
                if (flying.length || !gaps.length) return requestAnimationFrame(frame);
                const names = animations.flatMap(each => each.effect.getKeyframes().flatMap(Object.keys));
                resolve([gaps, names.filter(name => !/^(offset|computedOffset|easing|composite)$/.test(name))]);
              });
            })""";

    private PageInBrowser() {}

    static void measure(Run run) throws IOException, InterruptedException {
        if (!Browser.isInstalled()) {
            run.target(false, "The page needs chromium and chromedriver on the path");
            return;
        }
        int port = Bot.freePort();
        try (Hall hall = new Hall(Platform.TELEGRAM);
                Bot bot = Bot.withTable(run, hall, port);
                Browser browser = new Browser(Map.of())) {
            Table match = hall.seatFriends(1).get(0);
            String launchData = MiniApps.launchData(match.players().get(0), match.matchId(), Instant.now());
            String fragment = "#tgWebAppData=" + URLEncoder.encode(launchData, StandardCharsets.UTF_8);
            String address = "http://127.0.0.1:" + port + "/?match=";
            browser.resize(360, 640, 2);

            browser.open(address + fragment, COUNT_MESSAGES);
            browser.await(() -> browser.offers("Play the bot"), "Home");
            browser.await(() -> browser.run("return document.querySelector('.player')") != null, "the game's files");
            browser.tap("Ben");
            browser.awaitTurn();
            boolean atOnce = browser.liftsInTheSameFrame("Row D, stick 1");
            double kilobytes = ((Number) requireNonNull(browser.run(FIRST_LOAD))).doubleValue() / 1000;
            run.target(
                    kilobytes < MOST_KILOBYTES,
                    "The first load, of Home and then a match: %.0f kB (under %d)",
                    kilobytes,
                    MOST_KILOBYTES);
            run.target(atOnce, "A lift is drawn in the frame of its tap");

            browser.open(address + matchForTwo(port, launchData) + fragment);
            takes(run, browser);
            run.note("The bot used %.1f s of processor", bot.processorTime().toMillis() / 1000.0);
        }
    }

    private static String matchForTwo(int port, String launchData) {
        try (FakePage page = new FakePage(port).hello("launchData", launchData)) {
            var start = FakePage.request("start").put("text", "two");
            start.putObject("options")
                    .put("rows", "7-7-7-7-7")
                    .put("starts", "me")
                    .put("fuse", "60");
            page.ask(start).join();
            return page.shown().path("id").asText();
        }
    }

    private static void takes(Run run, Browser browser) {
        long due = 0;
        long missed = 0;
        Set<String> animated = new TreeSet<>();
        browser.slowDown(SLOWER);
        for (int take = 0; take < run.count(TAKES); take++) {
            String stick = "Row " + (char) ('A' + take / 2) + ", stick ";
            browser.awaitTurn();
            browser.sweep(stick + 1, stick + STICKS_A_TAKE);
            browser.run(WATCH_A_TAKE);
            browser.tap("Take " + STICKS_A_TAKE);
            List<?> seen = (List<?>) requireNonNull(browser.run("return take"));
            for (Object gap : (List<?>) seen.get(0)) {
                long frames = Math.max(1, Math.round(((Number) gap).doubleValue() / FRAME_MILLIS));
                due += frames;
                missed += frames - 1;
            }
            ((List<?>) seen.get(1)).forEach(property -> animated.add(String.valueOf(property)));
        }
        run.target(
                missed < due * MOST_MISSED,
                "With the processor %d times slower, takes miss %d of %d frames: %.1f%% (under %.0f%%)",
                SLOWER,
                missed,
                due,
                100.0 * missed / due,
                100 * MOST_MISSED);
        run.target(
                Set.of("transform", "opacity").containsAll(animated),
                "A take animates nothing but transform and opacity: %s",
                String.join(", ", animated));
    }
}
