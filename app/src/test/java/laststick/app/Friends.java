package laststick.app;

import static laststick.app.BotProcess.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeUnit;
import laststick.testkit.FakeButton;
import laststick.testkit.FakeChat;
import laststick.testkit.FakeMessage;
import laststick.testkit.FakePlatform;
import laststick.testkit.FakeUser;

/** Ada and Ben in a match on the classic rows, which Ada starts. */
record Friends(FakePlatform platform, FakeUser ada, FakeUser ben, FakeMessage card) {
    static Friends startMatch(FakePlatform platform) {
        FakeUser ada = platform.user("Ada");
        FakeUser ben = platform.user("Ben");
        FakeChat group = platform.group(ada);
        platform.command(ada, group, "challenge", ben, "starts=me");
        eventually(() -> assertThat(group.messages()).isNotEmpty());
        Friends friends = new Friends(platform, ada, ben, group.messages().get(0));
        friends.press(ben, "Accept");
        friends.awaitCard("▶ Ada");
        return friends;
    }

    /** Returns once the press has been answered. */
    void press(FakeUser user, String label) {
        FakeButton button = card.buttons().stream()
                .filter(each -> each.label().contains(label))
                .findFirst()
                .orElseThrow();
        platform.press(user, card, button)
                .orTimeout(BotProcess.PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .join();
    }

    void awaitCard(String... words) {
        eventually(() -> assertThat(card.text()).contains(words));
    }
}
