package laststick.testkit.benchmark;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import laststick.testkit.FakeButton;
import laststick.testkit.FakeChat;
import laststick.testkit.FakeMessage;
import laststick.testkit.FakeUser;
import laststick.testkit.telegram.FakeTelegram;

/** Commands and presses for {@link Holds}. Each waits for the message that answers it. */
final class HoldsChats {
    private static final int PATIENCE_SECONDS = 30;

    private record Awaited(String words, CompletableFuture<FakeMessage> message) {}

    final FakeTelegram telegram;

    private final FakeUser owner;
    private final Map<FakeChat, Awaited> awaited = new ConcurrentHashMap<>();

    HoldsChats(FakeTelegram telegram, FakeUser owner) {
        this.telegram = telegram;
        this.owner = owner;
        telegram.onChange(message -> {
            Awaited next = awaited.get(message.chat());
            if (next != null && message.text().contains(next.words)) {
                next.message.complete(message);
            }
        });
    }

    FakeChat approvedGroup(FakeUser admin) {
        FakeChat group = telegram.group(admin);
        ownerSays("approve", telegram.chats().id(group));
        return group;
    }

    void ownerLooks() {
        says(owner, telegram.directWith(owner), "/owner", "");
    }

    void ownerSays(String verb, String id) {
        says(owner, telegram.directWith(owner), "/owner " + verb + " telegram:" + id, "");
    }

    /** Returns the next message there that has the words in it. */
    FakeMessage says(FakeUser user, FakeChat chat, String line, String words) {
        return after(() -> telegram.people().say(user, chat, line), chat, words);
    }

    /** Returns once the press has its answer, and a message in the same chat has changed and has the words in it. */
    void presses(FakeUser user, FakeMessage card, FakeButton button, String words) {
        after(() -> presses(user, card, button), card.chat(), words);
    }

    /** Returns once the press has its answer. */
    void presses(FakeUser user, FakeMessage card, FakeButton button) {
        telegram.press(user, card, button).orTimeout(PATIENCE_SECONDS, SECONDS).join();
    }

    static FakeButton button(FakeMessage card, String label) {
        return card.buttons().stream()
                .filter(button -> button.label().contains(label))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("There is no " + label + " under " + card.text()));
    }

    private FakeMessage after(Runnable act, FakeChat chat, String words) {
        CompletableFuture<FakeMessage> message = new CompletableFuture<>();
        awaited.put(chat, new Awaited(words, message));
        act.run();
        return message.orTimeout(PATIENCE_SECONDS, SECONDS).join();
    }
}
