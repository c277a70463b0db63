package laststick.testkit.benchmark;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import laststick.testkit.FakeButton;
import laststick.testkit.FakeChat;
import laststick.testkit.FakeMessage;
import laststick.testkit.FakePlatform;
import laststick.testkit.FakeUser;
import laststick.testkit.telegram.FakeTelegram;
import org.jspecify.annotations.Nullable;

/** How long three pairs in one Telegram group wait for each other's moves, under its real limits. */
final class BusyGroup {
    private static final double MOST_SECONDS = 2.5;
    private static final Duration THINKING = Duration.ofSeconds(2);
    private static final Duration PATIENCE = Duration.ofSeconds(40);

    private final FakePlatform fake;
    private final CopyOnWriteArrayList<FakeMessage> messages = new CopyOnWriteArrayList<>();
    private final List<Double> waits = new ArrayList<>();

    private BusyGroup(FakePlatform fake) {
        this.fake = fake;
        fake.onChange(messages::addIfAbsent);
    }

    static void measure(Run run) throws IOException, InterruptedException {
        if (!run.platforms.contains(Platform.TELEGRAM)) {
            run.note("Only a Telegram group shares one allowance.");
            return;
        }
        try (Hall hall = new Hall(Platform.TELEGRAM, FakeTelegram.start(), 0);
                Bot unused = Bot.asShipped(run, hall)) {
            // Less would not see the first move of every pair.
            double[] waits = new BusyGroup(hall.fake).play(Duration.ofSeconds(run.choices.quick() ? 30 : 75));
            double median = waits[waits.length / 2];
            run.target(
                    median < MOST_SECONDS,
                    "Telegram: median wait %.2f s (under %.1f); p90 %.2f s, longest %.2f s, of %d moves",
                    median,
                    MOST_SECONDS,
                    waits[waits.length * 9 / 10],
                    waits[waits.length - 1],
                    waits.length);
        }
    }

    private double[] play(Duration length) throws InterruptedException {
        FakeChat group = fake.group(fake.user("Admin"));
        List<Pair> pairs =
                List.of(new Pair(group, "Ada", "Ben"), new Pair(group, "Cleo", "Dirk"), new Pair(group, "Eve", "Finn"));
        long end = System.nanoTime() + length.toNanos();
        while (System.nanoTime() - end < 0 || pairs.stream().anyMatch(pair -> pair.movedAt != null)) {
            pairs.forEach(pair -> pair.look(System.nanoTime() - end < 0));
            Thread.sleep(5);
        }
        return waits.stream().mapToDouble(Double::doubleValue).sorted().toArray();
    }

    private static Optional<FakeButton> button(FakeMessage card, String... labels) {
        return card.buttons().stream()
                .filter(button -> Stream.of(labels).anyMatch(button.label()::endsWith))
                .findFirst();
    }

    private static final class Player {
        private final String name;
        private final FakeUser user;
        private boolean hasLeft;

        /** The data of the buttons that they have pressed, which differs at each step. */
        private final List<String> pressed = new ArrayList<>();

        Player(FakePlatform fake, String name) {
            this.name = name;
            user = fake.user(name);
        }
    }

    private final class Pair {
        private final FakeChat group;
        private final List<Player> players;
        private long actedAt = System.nanoTime();
        private @Nullable Long movedAt;
        private @Nullable Long sawTurnAt;

        Pair(FakeChat group, String red, String blue) {
            this.group = group;
            players = List.of(new Player(fake, red), new Player(fake, blue));
            fake.command(players.get(0).user, group, "challenge", players.get(1).user);
        }

        void look(boolean mayMove) {
            if (System.nanoTime() - actedAt > PATIENCE.toNanos()) {
                throw new IllegalStateException(players.get(0).name + "'s match got no answer or no card");
            }
            for (Player player : players) {
                cardOf(player).ifPresent(card -> look(player, card, mayMove));
            }
        }

        /** Someone who has left for the direct message no longer looks at the group. */
        private Optional<FakeMessage> cardOf(Player player) {
            FakeChat chat = player.hasLeft ? fake.directWith(player.user) : group;
            return messages.stream()
                    .filter(message ->
                            message.chat().equals(chat) && message.text().contains(players.get(0).name))
                    .reduce((older, newer) -> newer);
        }

        private void look(Player player, FakeMessage card, boolean mayMove) {
            // The card may change between the two readings.
            List<FakeButton> buttons = card.buttons();
            String text = card.text();
            if (buttons.isEmpty() || !buttons.equals(card.buttons())) {
                return;
            }
            FakeButton first = buttons.get(0);
            boolean toMove = text.contains("▶ " + player.name) && !player.pressed.contains(first.data());
            long now = System.nanoTime();
            if (toMove && sawTurnAt == null) {
                sawTurnAt = now;
                if (movedAt != null) {
                    waits.add((now - movedAt) / 1e9);
                }
            }
            if (toMove || text.contains("🏆")) {
                movedAt = null;
            }
            Optional<FakeButton> wayOut = button(card, "Play faster", "Play in direct messages");
            if (wayOut.isPresent() && !player.hasLeft) {
                player.hasLeft = true;
                press(player, card, wayOut.get());
            } else if (toMove && mayMove && sawTurnAt != null && now - sawTurnAt >= THINKING.toNanos()) {
                // Whoever chooses lets the rival start, so that there is a next mover to wait for.
                press(player, card, button(card, "Rival starts").orElse(first));
                player.pressed.add(first.data());
                movedAt = now;
                sawTurnAt = null;
            } else {
                (player.equals(players.get(1))
                                ? button(card, "Accept", "Ready", "Rematch")
                                : button(card, "Ready", "Rematch"))
                        .filter(button -> !player.pressed.contains(button.data()))
                        .ifPresent(button -> press(player, card, button));
            }
        }

        private void press(Player player, FakeMessage card, FakeButton button) {
            player.pressed.add(button.data());
            actedAt = System.nanoTime();
            var unused = fake.press(player.user, card, button);
        }
    }
}
