package laststick.runtime.text;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import laststick.Message;
import laststick.User;
import laststick.World;
import laststick.platform.Button;
import laststick.platform.Place;

/** A party from its sign-up to its result, and each way in which one is refused or ends. */
record PartyScenes(Tour tour, World world) {
    void play() {
        signUp();
        game();
        busyGroup();
    }

    private void signUp() {
        User host = tour.someone();
        Place group = tour.group();
        host.sends("/party");
        host.sends(group, "/party hard");
        host.sends(group, "/party cancel");
        Message card = host.sends(group, "/party");
        Button join = tour.button(card, "tournament.button.join");
        tour.press(host, card, join);
        tour.press(host, card, "tournament.button.start");
        tour.press(tour.someone(), card, "tournament.button.start");
        tour.press(tour.someone(), card, "tournament.button.leave");
        Message menu = host.sends(group, "/help");
        tour.press(host, menu, "menu.friend");
        tour.press(tour.someone(), menu, "menu.party");
        IntStream.range(0, 5).forEach(more -> tour.press(tour.someone(), card, join));
        host.sends("/board");
        tour.press(host, card, "button.cancel");
        tour.press(host, card, join);
        host.sends(group, "/party");
        world.idle(Duration.ofMinutes(11));
    }

    private void game() {
        User host = tour.someone();
        Place group = tour.group();
        Message card = host.sends(group, "/party");
        Button join = tour.button(card, "tournament.button.join");
        List<User> players = Stream.generate(tour::someone).limit(5).toList();
        players.forEach(player -> tour.press(player, card, join));
        world.pass(61);
        tour.press(host, card, "tournament.button.start");
        tour.press(tour.someone(), card, join);
        tour.press(host, card, "button.cancel");
        tour.press(host, card, card.button("?"));
        world.pass(7 * 30 + 1);
        User leaver = tour.mover(card);
        tour.press(leaver, leaver.sends(group, "/resign"), "button.resign");
        tour.playOut(card);
        host.sends("/stats");
        host.sends(group, "/top parties");
        tour.press(host, card, "party.button.again");
        host.sends(tour.group(), "/top parties");
        for (User player : players) {
            player.sends(group, "/top parties");
        }
    }

    private void busyGroup() {
        Place group = tour.group();
        IntStream.range(0, 3).forEach(match -> tour.someone().sends(group, "/play easy starts=me"));
        world.pace(false, true);
        tour.someone().sends(group, "/party");
        world.pass(30);
        world.pace(false, false);
    }
}
