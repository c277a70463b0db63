package laststick.runtime.text;

import java.time.Duration;
import java.util.stream.Stream;
import laststick.Message;
import laststick.Outsiders;
import laststick.User;
import laststick.World;
import laststick.platform.Button;
import laststick.platform.Outcome;
import laststick.platform.Place;

/** The duel, the notes on ratings, finding a stranger, and playing the winner. */
record DuelScenes(Tour tour, World world) {
    void play() {
        friends();
        againstTheBot();
        ratings();
        strangers();
    }

    private void friends() {
        User red = tour.someone();
        User blue = tour.someone();
        red.sends("/duel take=three");
        Message card = tour.match(red, blue, "duel");
        Button late = card.button("A1");
        tour.forge(red, card, "pass");
        tour.press(red, card, late);
        tour.press(blue, card, late);
        tour.resign(red, card);
        User onlooker = tour.someone();
        Stream.of(red, onlooker, onlooker).forEach(user -> tour.press(user, card, "button.winner"));
    }

    private void againstTheBot() {
        User player = tour.someone();
        tour.press(player, player.sends("/duel"), "button.rules");
        tour.play(player.sends("/play perfect starts=me rows=2 last=wins boards=1"), "A2");
        player.sends("/settings duel");
        player.sends("/rules");
        player.sends("/play easy");
    }

    private void ratings() {
        User red = tour.someone();
        User blue = tour.someone();
        Place group = tour.group();
        Message challenge = red.sends(group, "/duel", blue);
        world.pass(31);
        tour.press(blue, challenge, "button.accept");
        tour.resign(red, world.latestIn(group));
        for (int i = 0; i < 6; i++) {
            Message card = red.sends(group, "/challenge", blue);
            tour.press(blue, card, "button.accept");
            tour.resign(red, card);
        }
    }

    private void strangers() {
        User red = tour.someone();
        User blue = tour.someone(world.discord);
        red.sends(tour.group(), "/find");
        Message cancelled = red.sends("/find");
        Button cancel = tour.button(cancelled, "button.cancel");
        tour.press(red, cancelled, cancel);
        tour.press(red, cancelled, cancel);
        red.sends("/find");
        world.skip(Duration.ofHours(1));
        red.sends("/find");
        blue.sends(world.group(world.discord), "/find");
        Message card = world.latestIn(red.direct());
        red.sends("/find");

        world.discord.failWith(
                call -> call.card().text().plain().contains("⚡") ? new Outcome.Wait(Duration.ofSeconds(2)) : null);
        tour.press(red, card, "button.ready");
        tour.press(blue, world.latestIn(blue.direct()), "button.ready");
        tour.play(card, "A1");
        world.discord.goDown();
        world.pass(10);
        tour.play(card, "A1");
        world.discord.heal();
        tour.resign(red, card);
        blue.sends("/find");
        tour.someone().sends("/find");
        tour.press(red, card, "button.rematch");

        world.admit(new Outsiders(false, true, false));
        red.sends("/find");
        world.pace(false, false);
    }
}
