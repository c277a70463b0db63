package laststick.runtime.text;

import java.time.Duration;
import java.util.List;
import laststick.Message;
import laststick.User;
import laststick.World;
import laststick.platform.Button;
import laststick.platform.Place;

/** Every state of a match's card, and every answer to a press on it. */
record MatchScenes(Tour tour, World world) {
    void play() {
        friends();
        largestBoards();
        againstTheBot();
        ownMatches();
        standings();
        waiting();
        busyGroup();
    }

    private void friends() {
        User red = tour.someone();
        User blue = tour.someone();
        Message card = tour.match(red, blue, "rows=2-2");
        Button old = card.button("A1");
        tour.press(blue, card, old);
        tour.press(tour.someone(), card, old);
        tour.forge(red, card, "E1");
        tour.forge(red, card, "hint");
        tour.forge(red, card, "nonsense");
        tour.play(card, "pass A1");
        tour.press(red, card, old);
        tour.forge(red, card, "pass");
        tour.play(card, "B2");
        tour.playOut(card);
        tour.press(red, card, old);
        tour.press(red, card, "button.rematch");
        tour.press(red, card, "button.rematch");
        tour.press(blue, card, "button.rematch");
        tour.resign(red, card);
    }

    private void largestBoards() {
        for (String rows : List.of("rows=7-7-7-7-7", "rows=21-21-21-21-21 take=three")) {
            User red = tour.someone();
            Message card = red.sends("/play perfect boards=5 last=wins fuse=60 taps=two starts=me " + rows);
            tour.press(red, card, card.button("?"));
            tour.press(red, card, "button.take");
            tour.play(card, "E3 E3 A3");
            tour.press(red, card, "button.hint", 20);
            tour.press(red, card, card.button("?"));
            tour.resign(red, card);
        }
        User red = tour.someone();
        Message card = tour.match(red, tour.someone(), "rows=7-7-7-7-7 taps=two");
        tour.press(red, card, card.button("?"));
    }

    private void againstTheBot() {
        User player = tour.someone();
        Message lost = player.sends("/play easy starts=me boards=1");
        tour.forge(player, lost, "undo");
        tour.press(player, lost, "button.hint", 20);
        for (int i = 0; i < 4; i++) {
            tour.press(player, player.sends("/play easy starts=me rows=3-4-5"), "button.hint", 20);
        }
        tour.playOut(lost);
        player.sends("/stats");
        tour.play(player.sends("/play easy starts=me rows=2 last=wins boards=1"), "A2");

        User helped = tour.someone();
        Message won = helped.sends("/play perfect starts=me boards=1 pass=off last=wins rows=5-7");
        tour.press(helped, won, "button.hint", 20);
        while (won.result().isEmpty()) {
            int apart = won.rows().get(0) - won.rows().get(1);
            tour.play(won, (apart > 0 ? "A" : "B") + Math.abs(apart));
        }

        User typist = tour.someone();
        tour.play(typist.sends("/play easy starts=me rows=2"), "A2");
        typist.sends("a1");
        tour.play(tour.match(typist, helped, "rows=2"), "A1 pass");
    }

    private void ownMatches() {
        User player = tour.someone();
        User rival = tour.someone();
        player.sends("/board");
        Message card = tour.match(player, rival, "");
        Button take = card.button("A1");
        player.sends(card.place(), "/board");
        tour.press(player, card, take);
        Message question = player.sends(card.place(), "/resign");
        tour.press(rival, question, "resign.keep");
        tour.press(player, question, "resign.keep");

        Message challenge = player.sends(tour.group(), "/challenge");
        for (int i = 0; i < 5; i++) {
            player.sends("/play easy");
        }
        tour.press(rival, challenge, "button.accept");
        player.sends("/resign");
    }

    private void standings() {
        User admin = tour.someone().asAdmin(true);
        User rival = tour.someone();
        Place group = tour.group();
        admin.sends("/top");
        admin.sends("/stats");
        admin.sends(group, "/top");
        Message card = admin.sends(group, "/challenge boards=1");
        tour.press(rival, card, "button.accept");
        tour.playOut(card);
        admin.sends(group, "/top");
        admin.sends(group, "/stats");
        Message unplayed = admin.sends(group, "/challenge");
        tour.press(rival, unplayed, "button.accept");
        tour.press(rival, rival.sends("/forget"), "button.cancel");
        tour.press(rival, rival.sends("/forget"), "forget.confirm");
        Message tools = tour.adminPage(admin, group);
        tour.press(admin, tools, "top.reset");
        tour.press(admin, tools, "top.reset");
    }

    private void waiting() {
        User away = tour.someone();
        User present = tour.someone();
        Message burning = tour.match(away, present, "fuse=12");
        world.pass(12);
        tour.play(burning, "A1");
        world.pass(12);
        tour.play(burning, "B1");
        tour.press(present, burning, "button.claim");

        Message slow = tour.match(away, present, "");
        tour.play(slow, "D1 D1");
        Message question = away.sends("/forget");
        world.pass(120);
        tour.press(away, world.latestIn(slow.place()), "reminder.stop");
        world.skip(Duration.ofDays(1));
        tour.press(away, question, "forget.confirm");
    }

    /** With the flourishes, and with presses coming faster than a Telegram group's cards may follow. */
    private void busyGroup() {
        world.pace(true, true);
        tour.someone().sends("/play easy starts=rival");
        User red = tour.someone();
        Place group = tour.group();
        Message card = red.sends(group, "/play perfect starts=me taps=two rows=7-7-7-7");
        world.pass(60);
        for (int i = 0; i < 8; i++) {
            tour.play(card, "A1");
            tour.press(red, card, "button.put_back");
        }
        for (int i = 0; i < 3; i++) {
            Button take = card.button(card.takes().get(0));
            tour.press(red, card, take);
            tour.press(red, card, take);
        }
        for (int i = 0; i < 3; i++) {
            world.pass(20);
            tour.someone().sends(group, "/play easy");
        }
        world.pass(20);
        world.pace(false, false);
    }
}
