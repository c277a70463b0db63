package laststick.testkit.table;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.Pause;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** A headless Chromium with a touch screen, which reads the table as a player does. It can reach nothing but loopback. */
public final class Browser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    /** Selenium warns that it has no bindings for this Chromium's DevTools, which nothing here needs. */
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    private final PointerInput finger = new PointerInput(PointerInput.Kind.TOUCH, "finger");
    private final ChromeDriver driver;

    /** Starts it, with host names that lead to ports on loopback, whatever their certificates */
    public Browser(Map<String, Integer> hosts) {
        SELENIUM.setLevel(Level.SEVERE);
        StringBuilder rules = new StringBuilder("--host-resolver-rules=");
        hosts.forEach((host, port) -> rules.append("MAP ")
                .append(host)
                .append(" 127.0.0.1:")
                .append(port)
                .append(", "));
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium").orElseThrow())
                // The sandbox does not start as root, which is how containers run tests.
                .addArguments("--headless", "--no-sandbox", "--disable-dev-shm-usage", "--no-proxy-server", "--lang=en")
                .addArguments(rules + "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        options.setAcceptInsecureCerts(true);
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "SEVERE"));
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver").orElseThrow())
                        .build(),
                options);
        resize(360, 640, 1);
        driver.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", true));
    }

    /** Whether Chromium and its driver are on the path. Nothing is ever downloaded in their place. */
    public static boolean isInstalled() {
        return onPath("chromium").isPresent() && onPath("chromedriver").isPresent();
    }

    private static Optional<File> onPath(String program) {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst();
    }

    public void resize(int width, int height, double pixelRatio) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", pixelRatio, "mobile", false));
    }

    /** Has pages run as if the processor were so many times slower. */
    public void slowDown(int times) {
        driver.executeCdpCommand("Emulation.setCPUThrottlingRate", Map.of("rate", times));
    }

    /** Sets the size of letters, as the browser's settings do. The usual one is 16. */
    public void setLetters(int pixels) {
        driver.executeCdpCommand("Page.setFontSizes", Map.of("fontSizes", Map.of("standard", pixels)));
    }

    /** Sets media features, such as {@code prefers-reduced-motion}. */
    public void prefer(Map<String, String> features) {
        driver.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of(
                        "features",
                        features.entrySet().stream()
                                .map(each -> Map.of("name", each.getKey(), "value", each.getValue()))
                                .toList()));
    }

    /** Loads a page, after a script that stands in for the app around it. */
    public void open(String address, String firstScript) {
        driver.get("about:blank");
        Map<String, Object> added =
                driver.executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", firstScript));
        driver.get(address);
        driver.executeCdpCommand("Page.removeScriptToEvaluateOnNewDocument", added);
    }

    public void open(String address) {
        open(address, "");
    }

    /** From now on, requests to addresses that match these patterns fail, and no others. */
    public void block(String... patterns) {
        driver.executeCdpCommand("Network.enable", Map.of());
        driver.executeCdpCommand("Network.setBlockedURLs", Map.of("urls", List.of(patterns)));
    }

    public void reload() {
        driver.navigate().refresh();
    }

    /** Goes on inside the page's first frame, until the next {@link #open}. */
    public void enterFrame() {
        driver.switchTo().frame(0);
    }

    public @Nullable Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    /** The visible text of all that matches a CSS selector. */
    public String text(String selector) {
        return String.valueOf(run(
                "return [...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility()).map(e => e.innerText).join('\\n')",
                selector));
    }

    public void awaitText(String selector, String words) {
        await(() -> text(selector).contains(words), words + " in " + selector);
    }

    public void awaitSticks(int count) {
        await(
                () -> String.valueOf(
                                run(
                                        "return document.querySelectorAll('button[aria-label^=\"Row \"]:not([hidden])').length"))
                        .equals("" + count),
                count + " sticks");
    }

    /** Whether a button whose name starts like this is showing and enabled. */
    public boolean offers(String name) {
        return find(name) != null;
    }

    /** Taps a button as soon as it is enabled. */
    public void tap(String name) {
        sweep(name, name);
    }

    /** Puts a finger on one button, and draws it along to another. */
    public void sweep(String from, String to) {
        await(() -> offers(from), "the button " + from);
        Sequence gesture = new Sequence(finger, 0)
                .addAction(finger.createPointerMove(
                        Duration.ZERO, PointerInput.Origin.fromElement(requireNonNull(find(from))), 0, 0))
                .addAction(finger.createPointerDown(0));
        if (!to.equals(from)) {
            gesture.addAction(finger.createPointerMove(
                            Duration.ofMillis(50), PointerInput.Origin.fromElement(requireNonNull(find(to))), 0, 0))
                    // A finger that leaves while it moves is a fling, and the next tap would only stop that.
                    .addAction(new Pause(finger, Duration.ofMillis(150)));
        }
        driver.perform(List.of(gesture.addAction(finger.createPointerUp(0))));
    }

    /** Waits for the turn, sweeps along a row's first sticks, and taps Take. */
    public void take(char row, int count) {
        awaitTurn();
        sweep("Row " + row + ", stick 1", "Row " + row + ", stick " + count);
        tap("Take " + count);
    }

    public void awaitTurn() {
        await(() -> offers("Take") && offers("Row "), "the turn");
    }

    /** Taps a stick, and tells whether the very next frame shows it lifted. No answer can arrive in between. */
    public boolean liftsInTheSameFrame(String stick) {
        run("""
                addEventListener('pointerdown', ({target}) => {
                  const liftedAtOnce = target.closest('button').ariaPressed === 'true';
                  requestAnimationFrame(() => window.lifted = liftedAtOnce);
                }, {once: true})""");
        tap(stick);
        await(() -> run("return window.lifted") != null, "a frame");
        return Boolean.TRUE.equals(run("return window.lifted"));
    }

    public void type(CharSequence... keys) {
        await(() -> run("return document.querySelector(':focus[data-settling]')") == null, "the button to settle");
        new Actions(driver).sendKeys(keys).perform();
    }

    /** The name that a screen reader gives whatever has the focus. */
    public String focused() {
        return String.valueOf(driver.switchTo().activeElement().getAccessibleName());
    }

    /** The errors that pages have logged since the last call, such as exceptions and breaches of their policy. */
    public List<String> takeErrors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    /** The screen as {@code png} or {@code jpeg}. */
    public byte[] screenshot(String format) {
        Object data = driver.executeCdpCommand("Page.captureScreenshot", Map.of("format", format, "quality", 85))
                .get("data");
        return OutputType.BYTES.convertFromBase64Png(String.valueOf(data));
    }

    public void await(BooleanSupplier condition, String what) {
        long giveUp = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - giveUp > 0) {
                throw new WebDriverException("Waited in vain for " + what + " on:\n" + text("body"));
            }
            LockSupport.parkNanos(Duration.ofMillis(25).toNanos());
        }
    }

    private @Nullable WebElement find(String name) {
        return (WebElement) run("""
                return [...document.querySelectorAll('button')].find(button => button.checkVisibility()
                  && button.ariaDisabled !== 'true' && (button.ariaLabel ?? button.textContent).trim().startsWith(arguments[0]))
                """, name);
    }

    @Override
    public void close() {
        driver.quit();
    }
}
