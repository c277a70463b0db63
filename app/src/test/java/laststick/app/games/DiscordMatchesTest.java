package laststick.app.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import laststick.testkit.FakeChat;
import laststick.testkit.FakePlatform;
import laststick.testkit.FakeUser;
import laststick.testkit.discord.FakeDiscord;
import org.junit.jupiter.api.Test;

class DiscordMatchesTest extends WholeMatches {
    private final FakeDiscord discord = FakeDiscord.start().withoutRateLimits();

    @Override
    FakePlatform startPlatform() {
        return discord;
    }

    @Override
    void pressThrough(FakeUser user, Seen card, String label) {
        card.press(user, label);
    }

    @Override
    FakeChat whereTournamentMatchesAreFor(FakeUser user) {
        return group;
    }

    @Test
    void aChallengeFromTheUserMenuIsPlayedWhereTheBotIsAGuest() {
        for (FakeChat foreign : List.of(discord.guestServer(true), discord.friendsChat())) {
            discord.userMenu(ada, foreign, "Challenge to Last Stick", ben);
            Seen card = Seen.in(discord, foreign, each -> each.has("Decline"));
            card.act(ben, "Accept");
            card.playOut(ada, ben);
            assertThat(card.text()).contains("2 – 1").doesNotContain("Rated");
        }
    }

    @Test
    void whereRepliesAreForcedToBePrivateAChallengeIsAnInvitation() {
        FakeChat strict = discord.guestServer(false);
        discord.command(ada, strict, "challenge", ben);
        assertThat(Seen.in(discord, strict, each -> each.text().contains("/join "))
                        .message()
                        .isPrivate())
                .isTrue();
    }

    /** Discord cannot send a command that is not. */
    @Test
    void theOtherCommandsAreRegisteredToo() {
        assertThat(platform.commands()).contains("invite", "join", "resign", "top", "forget", "party", "tournament");
    }
}
