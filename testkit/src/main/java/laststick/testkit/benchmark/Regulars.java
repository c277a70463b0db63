package laststick.testkit.benchmark;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.Stream;
import laststick.testkit.FakeButton;
import laststick.testkit.FakeChat;
import laststick.testkit.FakeMessage;
import laststick.testkit.FakePlatform;
import laststick.testkit.FakeUser;
import org.jspecify.annotations.Nullable;

/**
 * A group that plays the mix. One member challenges another, they play a rated best of three, and then look at {@code /top}
 * and {@code /stats}. Then it is the next pair's turn.
 */
final class Regulars implements Actors {
    /** Three commands, Accept, three boards of ten moves, and two choices of who starts. */
    static final int ACTS_A_MATCH = 36;

    private static final int ON_EACH_SIDE = 3;

    private enum Stage {
        CHALLENGE,
        PLAY,
        TOP,
        STATS
    }

    private record Wait(Predicate<FakeMessage> isAnswer, CompletableFuture<FakeMessage> answer) {}

    final FakeChat chat;

    private final FakePlatform fake;
    private final List<FakeUser> adas;
    private final List<FakeUser> bens;
    private volatile @Nullable Wait wait;

    // Only one act at a time touches these.
    private Stage stage = Stage.CHALLENGE;
    private int matches;
    private @Nullable FakeMessage card;

    Regulars(FakePlatform fake) {
        this.fake = fake;
        adas = Stream.generate(() -> fake.user("Ada")).limit(ON_EACH_SIDE).toList();
        bens = Stream.generate(() -> fake.user("Ben")).limit(ON_EACH_SIDE).toList();
        chat = fake.group(adas.get(0));
    }

    @Override
    public CompletableFuture<?> act() {
        FakeUser ada = adas.get(matches % ON_EACH_SIDE);
        FakeUser ben = bens.get((matches + matches / ON_EACH_SIDE) % ON_EACH_SIDE);
        return switch (stage) {
            case CHALLENGE ->
                command("⚔️", () -> fake.command(ada, chat, "challenge", ben)).thenAccept(challenge -> {
                    card = challenge;
                    stage = Stage.PLAY;
                });
            case PLAY ->
                press(ada, ben).thenAccept(redrawn -> {
                    card = redrawn;
                    stage = redrawn.text().contains("▶") ? Stage.PLAY : Stage.TOP;
                });
            case TOP ->
                command("Leaderboard", () -> fake.command(ada, chat, "top", null))
                        .thenRun(() -> stage = Stage.STATS);
            case STATS ->
                command("📊", () -> fake.command(ben, chat, "stats", null)).thenRun(() -> {
                    matches++;
                    stage = Stage.CHALLENGE;
                });
        };
    }

    private CompletableFuture<FakeMessage> command(String inAnswer, Runnable send) {
        CompletableFuture<FakeMessage> answer =
                expect(message -> !message.equals(card) && message.text().contains(inAnswer));
        send.run();
        return answer;
    }

    /** Takes two sticks from the first row that has any, or its last. On other cards it presses the first button. */
    private CompletableFuture<FakeMessage> press(FakeUser ada, FakeUser ben) {
        FakeMessage pressed = requireNonNull(card);
        List<FakeButton> buttons = pressed.buttons();
        FakeButton button = buttons.get(buttons.get(1).label().endsWith("2") ? 1 : 0);
        CompletableFuture<FakeMessage> redrawn = expect(message -> isLaterCard(message, buttons.get(0)));
        return fake.press(pressed.text().contains("▶ Ada") ? ada : ben, pressed, button)
                .thenCompose(answered -> redrawn);
    }

    /** Every button carries the match's step. The card may be a new message, if the challenge waited long. */
    private static boolean isLaterCard(FakeMessage message, FakeButton firstBefore) {
        List<FakeButton> buttons = message.buttons();
        String text = message.text();
        return !buttons.isEmpty() && !buttons.get(0).equals(firstBefore) && (text.contains("▶") || text.contains("🏆"));
    }

    private CompletableFuture<FakeMessage> expect(Predicate<FakeMessage> isAnswer) {
        Wait next = new Wait(isAnswer, new CompletableFuture<>());
        wait = next;
        return next.answer;
    }

    /** A refusal is no answer: the group then waits in vain, and that fails the run. */
    @Override
    public void shown(FakeMessage message) {
        Wait now = wait;
        if (now != null && now.isAnswer.test(message)) {
            now.answer.complete(message);
        }
    }
}
