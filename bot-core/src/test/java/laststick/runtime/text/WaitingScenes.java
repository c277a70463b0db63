package laststick.runtime.text;

import java.util.List;
import java.util.stream.Stream;
import laststick.Message;
import laststick.User;
import laststick.World;
import laststick.platform.Place;

/** Leaving a busy group for the direct message, and queuing to play a winner. */
record WaitingScenes(Tour tour, World world) {
    void play() {
        playFaster();
        queue();
    }

    private void playFaster() {
        Place group = tour.group();
        tour.someone().sends(group, "/play easy starts=me");
        tour.someone().sends(group, "/play easy starts=me");
        world.pace(false, true);
        world.pass(20);
        User player = tour.someone();
        Message card = player.sends(group, "/play easy starts=me");
        player.follows(tour.press(player, card, "button.faster").link());
        world.pass(20);
        world.pace(false, false);
    }

    private void queue() {
        User loser = tour.someone();
        User winner = tour.someone();
        Message won = tour.match(loser, winner, "");
        tour.resign(loser, won);
        List<User> onlookers = Stream.generate(tour::someone).limit(12).toList();
        onlookers.forEach(user -> tour.press(user, won, "button.winner"));
        Message challenge = world.latestIn(won.place());
        tour.press(onlookers.get(3), challenge, "winner.leave");
        tour.press(onlookers.get(3), challenge, "winner.leave");
        tour.press(winner, challenge, "button.accept");
        tour.press(onlookers.get(0), won, "button.winner");
        for (int i = 0; i < 5; i++) {
            onlookers.get(1).sends("/play easy starts=me");
        }
        tour.resign(winner, challenge);
        world.pass(1);
    }
}
