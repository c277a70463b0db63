package laststick.app.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Predicate;
import laststick.testkit.FakeChat;
import laststick.testkit.FakePlatform;
import laststick.testkit.FakeUser;
import laststick.testkit.telegram.FakeTelegram;
import org.junit.jupiter.api.Test;

class TelegramMatchesTest extends WholeMatches {
    private final FakeTelegram telegram = FakeTelegram.start().withoutRateLimits();

    @Override
    FakePlatform startPlatform() {
        return telegram;
    }

    @Override
    void pressThrough(FakeUser user, Seen card, String label) {
        String data = card.message().buttons().stream()
                .filter(button -> button.label().equals(label))
                .findFirst()
                .orElseThrow()
                .data();
        String link = telegram.people().press(user, card.message(), data).join().link();
        telegram.people().follow(user, link);
    }

    @Override
    FakeChat whereTournamentMatchesAreFor(FakeUser user) {
        return telegram.directWith(user);
    }

    @Override
    Predicate<FakeUser> nameAnHonour() {
        telegram.chats().promoteBot(group);
        telegram.chats().letBotTag(group, true);
        telegram.command(ada, group, "settings", null, "champion", "Stick King");
        Seen.in(telegram, group, card -> card.text().endsWith("badge: Stick King"));
        return user -> telegram.chats().tagOf(group, user).equals("Stick King");
    }

    @Test
    void anInlineChallengeIsPlayedInAChatWithoutTheBot() {
        FakeChat foreign = telegram.chats().groupWithoutBot(ada);
        var first = telegram.people().search(ada, "bo1 3 4 5 me").join().get(0);
        Seen card = new Seen(telegram, telegram.people().send(ada, foreign, first));

        card.act(ben, "Accept");
        card.playOut(ada, ben);

        assertThat(card.text()).contains("Single board", "Rows 3-4-5", "🏆 Ada");
    }

    @Test
    void aMentionInAChatWithoutTheBotPostsAChallenge() {
        String mention = "@" + FakeTelegram.BOT_USERNAME + " bo1 3 4 5 me";
        Seen card = new Seen(
                telegram,
                telegram.people()
                        .summon(ada, telegram.chats().groupWithoutBot(ada), mention)
                        .join());

        card.act(ben, "Accept");

        assertThat(card.text()).contains("Single board", "Rows 3-4-5", "▶ Ada");
    }

    @Test
    void aMatchFollowsAGroupThatBecomesASupergroup() {
        telegram.command(ada, group, "challenge", ben, "starts=me", "boards=1");
        Seen old = Seen.in(telegram, group, each -> each.has("Accept"));
        old.act(ben, "Accept");
        old.act(ada, "D3");

        telegram.chats().migrate(group);

        Seen again = Seen.in(telegram, group, each -> !each.equals(old) && each.has("A1"));
        assertThat(again.rows()).containsExactly(1, 3, 5, 4);
        again.playOut(ada, ben);
    }

    @Test
    void aMatchIsBroughtBackWithinAPostsComments() {
        FakeChat comments = telegram.chats().comments(ada);
        telegram.command(ada, comments, "challenge", ben, "starts=me", "boards=1");
        Seen old = Seen.in(telegram, comments, each -> each.has("Accept"));
        old.act(ben, "Accept");

        telegram.people().reply(ben, comments, ada, "/board");

        Seen.in(telegram, comments, each -> !each.equals(old) && each.has("A1")).playOut(ada, ben);
    }
}
