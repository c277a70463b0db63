package laststick.discord;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.Collections;
import java.util.List;
import laststick.platform.Errand;
import laststick.platform.Errand.Reason;
import laststick.platform.Interaction;
import laststick.platform.Place;
import laststick.testkit.FakeChat;
import laststick.testkit.FakeUser;
import laststick.testkit.discord.Permission;
import laststick.testkit.discord.Route;
import laststick.testkit.discord.Servers;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ErrandsTest {
    private static final Errand.Result DONE = new Errand.Done();

    @RegisterExtension
    final Bot bot = new Bot();

    private final Servers servers = bot.discord.withoutRateLimits().servers();
    private final FakeChat group = bot.group;
    private final String king = servers.addRole(group, "King", 1);
    private final String staff = servers.addRole(group, "Staff", 5);
    private Place place;

    @BeforeEach
    void start() {
        servers.grant(group, staff, Permission.MANAGE_ROLES);
        servers.assign(group, staff, bot.ada);
        servers.grant(group, servers.botRole(group), Permission.MANAGE_ROLES, Permission.CREATE_EVENTS);
        bot.start();
        Interaction act = bot.command(bot.ada, group).interaction();
        act.acknowledge();
        place = act.place();
    }

    @Test
    void aRoleIsFoundGivenAndTakenAndEachMayBeRepeated() {
        for (String typed : List.of("king", "@King", king, "<@&" + king + ">")) {
            assertThat(check(typed, bot.ada)).isEqualTo(new Errand.Found(king, "King", false, null));
        }
        bot.faults.loseNextReply(Route.ADD_ROLE);
        give(king);
        assertThat(give(king)).isEqualTo(DONE);
        assertThat(servers.holders(group, king)).containsExactly(bot.ben);

        Errand take = new Errand.Take(king, Bot.id(bot.ben));
        assertThat(List.of(run(take), run(take))).containsOnly(DONE);
        assertThat(servers.holders(group, king)).isEmpty();

        servers.leave(group, bot.ben);
        assertThat(run(take)).isEqualTo(DONE);
        assertThat(give(king)).isEqualTo(new Errand.Refused(Reason.ABSENT));
    }

    @Test
    void aRoleThatIsMoreThanAnOrnamentIsNeverGiven() {
        assertThat(check("Queen", bot.ada)).isEqualTo(new Errand.Refused(Reason.UNKNOWN_ROLE));
        assertThat(check("@everyone", bot.ada)).isEqualTo(new Errand.Refused(Reason.RESERVED_ROLE));
        assertThat(give(servers.botRole(group))).isEqualTo(new Errand.Refused(Reason.RESERVED_ROLE));
        assertThat(give(staff)).isEqualTo(new Errand.Refused(Reason.POWERFUL_ROLE));

        FakeChat lounge = bot.discord.channelBeside(group);
        servers.allowIn(lounge, king, Permission.VIEW_CHANNEL);
        assertThat(give(king)).isEqualTo(new Errand.Refused(Reason.POWERFUL_ROLE));
        assertThat(bot.discord.calls(Route.ADD_ROLE)).isZero();
    }

    @Test
    void aHiddenChannelMayHideWhatARoleUnlocks() {
        FakeChat lounge = bot.discord.channelBeside(group);
        bot.faults.deny(lounge, Permission.VIEW_CHANNEL);
        servers.allowIn(lounge, king, Permission.VIEW_CHANNEL);
        assertThat(give(king)).isEqualTo(new Errand.Refused(Reason.HIDDEN_ROOMS));
    }

    @Test
    void theAdminMustBeAbleToGiveItThemselves() {
        Errand.Result refusal = new Errand.Refused(Reason.ABOVE_ADMIN);
        assertThat(give(servers.addRole(group, "Elder", 7))).isEqualTo(refusal);
        assertThat(run(new Errand.Give(king, null, Bot.id(bot.ben)))).isEqualTo(refusal);
        servers.grant(group, staff);
        assertThat(give(king)).isEqualTo(refusal);

        servers.makeOwner(group, bot.ada);
        assertThat(give(king)).isEqualTo(DONE);
        assertThat(give(servers.addRole(group, "Emperor", Servers.BOT_POSITION + 1)))
                .isEqualTo(new Errand.Refused(Reason.ABOVE_BOT));
    }

    @Test
    void whatTheBotLacksIsNamedWithoutA403() {
        servers.grant(group, servers.botRole(group));
        assertThat(give(king)).isEqualTo(new Errand.Refused(Reason.PERMISSION, "Manage Roles"));
        assertThat(announce("a")).isEqualTo(new Errand.Refused(Reason.PERMISSION, "Create Events"));
    }

    @Test
    void anEventIsCreatedOnceAndOnlyItIsRemoved() {
        servers.addEvent(group, "Film night");
        bot.faults.loseNextReply(Route.CREATE_EVENT);
        announce("a");
        assertThat(List.of(announce("a"), announce("b"))).containsOnly(DONE);
        assertThat(servers.events(group)).containsExactly("Film night", "*Cup* @everyone", "*Cup* @everyone");

        assertThat(List.of(run(new Errand.Withdraw("a")), run(new Errand.Withdraw("a"))))
                .containsOnly(DONE);
        assertThat(servers.events(group)).hasSize(2);
    }

    @Test
    void aServerHoldsAHundredEvents() {
        Collections.nCopies(100, "Film night").forEach(name -> servers.addEvent(group, name));
        assertThat(announce("a")).extracting("reason").isEqualTo(Reason.TOO_MANY_EVENTS);
    }

    private Errand.Result check(String role, FakeUser admin) {
        return run(new Errand.Check(role, Bot.id(admin), null));
    }

    private Errand.Result give(String role) {
        return run(new Errand.Give(role, Bot.id(bot.ada), Bot.id(bot.ben)));
    }

    private Errand.Result announce(String key) {
        Instant start = Instant.now().plusSeconds(3600);
        return run(new Errand.Announce(key, "*Cup* @everyone", "Come and play", start, start.plusSeconds(60)));
    }

    private Errand.Result run(Errand errand) {
        bot.catchUp();
        return bot.adapter.run(place, errand).join();
    }
}
