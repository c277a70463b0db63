package laststick.features.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import laststick.GameTestBase;
import laststick.Message;
import laststick.platform.Event;
import laststick.platform.Place;
import org.junit.jupiter.api.Test;

class DailyPostTest extends GameTestBase {
    @Test
    void itIsPostedAtOnceAndThenEachMorningInTheGroupsTime() {
        ada.sends(group, "/settings timezone=Berlin puzzle=on");
        world.pass(1);
        ada.sends(group, "/settings boards=5");
        assertThat(posts(group)).hasSize(1);

        world.skip(Duration.ofHours(22).minusMinutes(1));
        assertThat(posts(group)).hasSize(1);
        world.pass(61);

        assertThat(posts(group)).hasSize(2).last().asString().contains("2027-03-02");
        assertThat(ben.follows(ben.presses(posts(group).get(1), "Solve it").link())
                        .takes())
                .isNotEmpty();
    }

    @Test
    void whereThePuzzleComesOutByDayItIsPostedThen() {
        ada.sends(group, "/settings timezone=Sydney puzzle");
        world.skip(Duration.ofHours(14));

        assertThat(posts(group)).hasSize(2);
    }

    @Test
    void aButtonSwitchesItOnAndThePuzzleOpensPrivately() {
        Message settings = yan.sends(server, "/settings");
        yan.presses(settings, "Admin");
        assertThat(zoe.presses(settings, "Post the daily puzzle: off").notice()).contains("admins");
        yan.presses(settings, "Post the daily puzzle: off");
        Message post = posts(server).get(0);

        zoe.presses(post, "Solve it");

        assertThat(post.isPrivate()).isFalse();
        assertThat(post.history()).hasSize(1);
        assertThat(world.latestIn(server).isPrivate()).isTrue();
        assertThat(world.latestIn(server).takes()).isNotEmpty();
    }

    @Test
    void daysDownAreNotMadeUpForAndItFollowsTheGroup() {
        ada.sends(group, "/settings puzzle=on");
        world.restartAfter(Duration.ofDays(3));
        world.restart();
        assertThat(posts(group)).hasSize(2);

        Place upgraded = world.group(world.telegram);
        world.deliver(new Event.Moved(group, upgraded));
        world.skip(Duration.ofDays(1));

        assertThat(posts(upgraded)).last().asString().contains("2027-03-05");
    }

    @Test
    void itStopsWhenSwitchedOffOrResetOrTheBotIsRemoved() {
        Place other = world.group(world.telegram);
        List.of(group, other).forEach(chat -> ada.sends(chat, "/settings puzzle=on"));
        yan.sends(server, "/settings puzzle=on");

        ada.sends(group, "/settings puzzle=off");
        ada.sends(other, "/settings reset");
        world.deliver(new Event.Removed(server));
        world.skip(Duration.ofDays(2));

        assertThat(List.of(group, other, server))
                .allSatisfy(chat -> assertThat(posts(chat)).hasSize(1));
        assertThat(world.rowsIn("timers")).isZero();
    }

    @Test
    void thePostListsMembersAsTheySolveIt() {
        match("");
        ada.sends(group, "/settings puzzle=on");

        playOut(ben.sends("/puzzle"));

        assertThat(posts(group)).singleElement().asString().contains("🥇 Ben · 1 try");
    }

    private List<Message> posts(Place chat) {
        return world.messagesIn(chat).stream()
                .filter(message -> message.has("Solve it"))
                .toList();
    }
}
