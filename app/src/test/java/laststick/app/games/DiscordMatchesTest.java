package laststick.app.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Predicate;
import laststick.app.RunningBot;
import laststick.testkit.FakeChat;
import laststick.testkit.FakeMessage;
import laststick.testkit.FakePlatform;
import laststick.testkit.FakeUser;
import laststick.testkit.discord.FakeDiscord;
import laststick.testkit.discord.Permission;
import laststick.testkit.discord.Servers;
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

    @Override
    Predicate<FakeUser> nameAnHonour() {
        Servers servers = discord.servers();
        String role = servers.addRole(group, "King", 1);
        servers.makeOwner(group, ada);
        servers.grant(group, servers.botRole(group), Permission.MANAGE_ROLES);
        discord.command(ada, group, "settings", null, "champion=off");
        FakeMessage page =
                Seen.in(discord, group, card -> card.has("Choose a role")).message();
        servers.pick(ada, page, page.buttons().get(0), role).join();
        Seen.in(discord, group, card -> card.text().endsWith("badge: King"));
        return user -> servers.holders(group, role).contains(user);
    }

    @Test
    void aPlannedTournamentIsAnEventOnceTheBotMayCreateOne() {
        Servers servers = discord.servers();
        discord.command(ada, group, "tournament", null, "start=in 2h");
        Seen.in(discord, group, card -> card.text().contains("Create Events"));
        Seen.in(discord, group, card -> card.has("Join")).act(ada, "Cancel");

        servers.grant(group, servers.botRole(group), Permission.CREATE_EVENTS);
        discord.command(ada, group, "tournament", null, "title=Stick Cup", "start=in 2h");
        RunningBot.until(() -> servers.events(group).equals(List.of("Stick Cup")));
        Seen.in(discord, group, card -> card.has("Join")).act(ada, "Cancel");
        RunningBot.until(() -> servers.events(group).isEmpty());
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
