package laststick.testkit.benchmark;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import laststick.testkit.FakeMessage;
import laststick.testkit.FakePlatform;
import laststick.testkit.FakeUser;
import org.jspecify.annotations.Nullable;

/** A chat with one match after another in it. Its players always press the card's first button, which takes one stick. */
final class Table implements Actors {
    private final FakePlatform fake;
    private final FakeUser ada;
    private final FakeUser ben;
    private volatile FakeUser lastToPress;
    private volatile @Nullable FakeMessage card;
    private volatile CompletableFuture<Long> nextCard = new CompletableFuture<>();

    /** Against the bot, both players are the same person. */
    Table(FakePlatform fake, FakeUser ada, FakeUser ben) {
        this.fake = fake;
        this.ada = ada;
        this.ben = ben;
        lastToPress = ada;
    }

    /** Completes, with {@link System#nanoTime}, when the bot next posts or edits here. */
    CompletableFuture<Long> nextCard() {
        CompletableFuture<Long> next = new CompletableFuture<>();
        nextCard = next;
        return next;
    }

    List<FakeUser> players() {
        return List.of(ada, ben);
    }

    /** A button's data is {@code version:feature:id:step:action}. */
    String matchId() {
        return requireNonNull(card).buttons().get(0).data().split(":", -1)[2];
    }

    @Override
    public void shown(FakeMessage message) {
        // A refusal or a reminder is no card: the table then waits in vain, and that fails the run.
        if (!message.isPrivate() && (card == null || message.equals(card))) {
            card = message;
            nextCard.complete(System.nanoTime());
        }
    }

    @Override
    public CompletableFuture<?> act() {
        return press();
    }

    /** Completes once the press has been answered and the card has changed, with the time of the change. */
    CompletableFuture<Long> press() {
        FakeMessage pressed = requireNonNull(card);
        FakeUser player = awaited(pressed.text());
        lastToPress = player;
        CompletableFuture<Long> redrawn = nextCard();
        return fake.press(player, pressed, pressed.buttons().get(0)).thenCompose(answered -> redrawn);
    }

    /** A card that names nobody waits for a challenge to be accepted, or for each player to ask for a rematch. */
    private FakeUser awaited(String text) {
        if (text.contains("▶ Ada")) {
            return ada;
        }
        return text.contains("▶ Ben") || lastToPress.equals(ada) ? ben : ada;
    }
}
