package laststick.testkit;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import laststick.testkit.discord.FakeDiscord;
import laststick.testkit.telegram.FakeTelegram;

/** A tournament's players. Each reads only what they could see, thinks, and presses whatever is asked of them. */
public final class Entrants {
    private static final Pattern NAME = Pattern.compile("Player\\d{3}");
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    /** What the players take from a row. */
    public enum Appetite {
        ONE_STICK,
        WHOLE_ROW
    }

    /** A button's data differs at each step, so each of these is made once. */
    private record Press(FakeUser user, FakeMessage message, FakeButton button) {}

    private final FakePlatform fake;
    private final FakeChat group;
    private final FakeUser admin;
    private final Duration thinking;
    private final Appetite appetite;
    private final Map<String, FakeUser> byName = new LinkedHashMap<>();
    private final Map<FakeChat, FakeUser> byDirect = new HashMap<>();
    private final Set<FakeUser> absent = new HashSet<>();
    private final Queue<FakeMessage> changed = new ConcurrentLinkedQueue<>();
    private final Map<Press, Long> dueAt = new LinkedHashMap<>();
    private final Set<Press> made = new HashSet<>();
    private final Map<Press, CompletableFuture<Void>> underWay = new HashMap<>();
    private int unanswered;
    private boolean hasChampion;

    public Entrants(FakePlatform fake, int count, Duration thinking, Appetite appetite) {
        this.fake = fake;
        this.thinking = thinking;
        this.appetite = appetite;
        admin = fake.user("Admin");
        group = fake.group(admin);
        for (int i = 1; i <= count; i++) {
            FakeUser player = fake.user(String.format(Locale.ROOT, "Player%03d", i));
            byName.put(player.name(), player);
            byDirect.put(fake.directWith(player), player);
        }
        fake.onChange(changed::add);
    }

    public FakeChat group() {
        return group;
    }

    /** Opens a tournament with these options and has everyone join. Returns its card. */
    public FakeMessage signUp(String... options) throws InterruptedException {
        fake.command(admin, group, "tournament", null, options);
        await(() -> !group.messages().isEmpty());
        FakeMessage card = group.messages().get(0);
        FakeButton join = button(card.buttons(), "Join").orElseThrow();
        for (FakeUser player : byName.values()) {
            if (fake instanceof FakeTelegram telegram) {
                telegram.people()
                        .follow(
                                player,
                                telegram.people()
                                        .press(player, card, join.data())
                                        .join()
                                        .link());
            } else {
                fake.press(player, card, join).join();
            }
        }
        await(() -> card.text().contains(byName.size() + " players"));
        return card;
    }

    /** Returns once the card shows the draw. */
    public void start(FakeMessage card) throws InterruptedException {
        fake.press(admin, card, button(card.buttons(), "Start").orElseThrow()).join();
        await(() -> card.text().contains(" vs "));
    }

    /** The players whom a text names, in its order. */
    public List<FakeUser> namedIn(String text) {
        return NAME.matcher(text)
                .results()
                .map(MatchResult::group)
                .map(byName::get)
                .toList();
    }

    public void stayAway(FakeUser player) {
        absent.add(player);
    }

    public boolean hasChampion() {
        return hasChampion;
    }

    public int presses() {
        return made.size();
    }

    /** How many presses got no answer in time, and were made again if they were still needed. */
    public int unanswered() {
        return unanswered;
    }

    /** Plays until the condition holds and every press has had its answer. Fails if nobody has anything to do for a minute. */
    public void playUntil(BooleanSupplier done) throws InterruptedException {
        long busyAt = System.nanoTime();
        while (!done.getAsBoolean() || !underWay.isEmpty()) {
            for (FakeMessage message = changed.poll(); message != null; message = changed.poll()) {
                hasChampion |= message.text().contains("Runner-up");
                asked(message).stream()
                        .filter(press -> !made.contains(press))
                        .forEach(press -> dueAt.putIfAbsent(press, System.nanoTime() + thinking.toNanos()));
            }
            hearAnswers();
            if (!done.getAsBoolean() && pressWhatIsDue()) {
                busyAt = System.nanoTime();
            } else if (System.nanoTime() - busyAt > PATIENCE.toNanos()) {
                throw new IllegalStateException("The tournament has stalled at\n"
                        + group.messages().get(0).text());
            }
            Thread.sleep(5);
        }
    }

    private void hearAnswers() {
        for (Press press : List.copyOf(underWay.keySet())) {
            CompletableFuture<Void> answer = requireNonNull(underWay.get(press));
            if (answer.isDone()) {
                underWay.remove(press);
                if (answer.isCompletedExceptionally()) {
                    unanswered++;
                    made.remove(press);
                    changed.add(press.message);
                }
            }
        }
    }

    private boolean pressWhatIsDue() {
        List<Press> due = dueAt.entrySet().stream()
                .filter(each -> System.nanoTime() - each.getValue() >= 0)
                .map(Map.Entry::getKey)
                .toList();
        for (Press press : due) {
            dueAt.remove(press);
            if (asked(press.message).contains(press)) {
                made.add(press);
                underWay.put(press, fake.press(press.user, press.message, press.button));
            }
        }
        return !due.isEmpty();
    }

    private List<Press> asked(FakeMessage message) {
        List<FakeButton> buttons = message.buttons();
        String text = message.text();
        // A message that changes between the two readings is announced again.
        if (!buttons.equals(message.buttons())) {
            return List.of();
        }
        boolean isCall = text.contains("Your tournament match");
        Optional<FakeUser> reader = fake instanceof FakeDiscord discord
                ? discord.reader(message)
                : Optional.ofNullable(byDirect.get(message.chat()));
        List<FakeUser> readers =
                isCall ? message.notified() : reader.map(List::of).orElseGet(() -> namedIn(text));
        return readers.stream()
                .distinct()
                .filter(user -> !absent.contains(user))
                .flatMap(user -> (isCall ? button(buttons, "Ready|Show my match") : onCard(user, text, buttons))
                        .map(button -> new Press(user, message, button)).stream())
                .toList();
    }

    private Optional<FakeButton> onCard(FakeUser user, String text, List<FakeButton> buttons) {
        if (text.contains("Waiting for " + user.name())) {
            return button(buttons, "Ready");
        }
        if (text.contains("▶") && !text.contains("▶ " + user.name())) {
            return Optional.empty();
        }
        Stream<FakeButton> takes =
                buttons.stream().filter(button -> button.label().matches("[A-E]\\d+"));
        return (appetite == Appetite.ONE_STICK ? takes.findFirst() : takes.reduce((one, next) -> next))
                .or(() -> button(buttons, "I start"));
    }

    private static Optional<FakeButton> button(List<FakeButton> buttons, String labels) {
        return buttons.stream().filter(button -> button.label().matches(labels)).findFirst();
    }

    private static void await(BooleanSupplier condition) throws InterruptedException {
        long began = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - began > PATIENCE.toNanos()) {
                throw new IllegalStateException("The tournament's card did not follow");
            }
            Thread.sleep(5);
        }
    }
}
