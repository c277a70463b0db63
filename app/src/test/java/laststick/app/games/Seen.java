package laststick.app.games;

import static laststick.app.RunningBot.until;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rows;
import laststick.rules.nim.Rules;
import laststick.rules.nim.Solver;
import laststick.testkit.FakeButton;
import laststick.testkit.FakeChat;
import laststick.testkit.FakeMessage;
import laststick.testkit.FakePlatform;
import laststick.testkit.FakeUser;

/** A message on a fake platform, read and pressed as a person would. */
record Seen(FakePlatform platform, FakeMessage message) {
    private static final Pattern ROW = Pattern.compile("^[A-E] (\\d+) ", Pattern.MULTILINE);

    /** Waits for a message in the chat that fits, and returns the newest. */
    static Seen in(FakePlatform platform, FakeChat chat, Predicate<Seen> fits) {
        Supplier<Optional<Seen>> newest = () -> chat.messages().stream()
                .map(message -> new Seen(platform, message))
                .filter(fits)
                .reduce((older, newer) -> newer);
        until(() -> newest.get().isPresent());
        return newest.get().orElseThrow();
    }

    String text() {
        return message.text();
    }

    String line(String mark) {
        return text().lines().filter(line -> line.startsWith(mark)).findFirst().orElse("");
    }

    List<Integer> rows() {
        return ROW.matcher(text())
                .results()
                .map(row -> Integer.valueOf(row.group(1)))
                .toList();
    }

    boolean has(String label) {
        return find(label).isPresent();
    }

    /** Returns once the press has been answered. */
    void press(FakeUser user, String label) {
        FakeButton button = find(label).orElseThrow(() -> new AssertionError("No " + label + " on " + text()));
        platform.press(user, message, button).orTimeout(30, TimeUnit.SECONDS).join();
    }

    /** Presses, and waits for the card to change. */
    void act(FakeUser user, String label) {
        String before = text();
        press(user, label);
        until(() -> !text().equals(before));
    }

    /** The best move where the last stick loses. A pass is answered with a pass, and a loser lets the rival start. */
    String bestLabel() {
        if (text().contains("passed.") && has("Pass")) {
            return "Pass";
        }
        Position position = Position.opening(new Rows(rows()), false);
        return has("Rival starts")
                ? "Rival starts"
                : Solver.bestMoves(position, new Rules(false, false)).get(0).code();
    }

    FakeUser mover(FakeUser... players) {
        return Stream.of(players)
                .filter(player -> line("▶").contains(player.name()))
                .findFirst()
                .orElseThrow();
    }

    void playOut(FakeUser... players) {
        while (line("🏆").isEmpty()) {
            act(mover(players), bestLabel());
        }
    }

    /** Plays so many turns, or to the end, of a match in which each player has a card. */
    static void playOut(Map<FakeUser, Seen> cards, int turns) {
        Seen any = cards.values().iterator().next();
        until(() -> !any.line("▶").isEmpty());
        for (int turn = 0; turn < turns && any.line("🏆").isEmpty(); turn++) {
            FakeUser mover = any.mover(cards.keySet().toArray(FakeUser[]::new));
            Seen own = cards.get(mover);
            until(() -> own.state().equals(any.state()));
            own.act(mover, own.bestLabel());
            until(() -> own.state().equals(any.state()));
        }
    }

    private List<Object> state() {
        return List.of(rows(), line("▶"), line("🏆"));
    }

    private Optional<FakeButton> find(String label) {
        return message.buttons().stream()
                .filter(button -> button.label().matches("\\P{L}*" + Pattern.quote(label) + "( .*)?"))
                .findFirst();
    }
}
