package laststick.runtime.text;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import laststick.Message;
import laststick.User;
import laststick.World;
import laststick.platform.Button;
import laststick.platform.Outcome;
import laststick.platform.Place;

/** A tournament's sign-up, bracket and matches, and each way in which they end. */
record TournamentScenes(Tour tour, World world) {
    void play() {
        signUp();
        played();
        largest();
        called();
        heldUp();
        ahead();
    }

    private void signUp() {
        User admin = tour.someone().asAdmin(true);
        User member = tour.someone();
        Place group = tour.group();
        member.sends("/tournament");
        member.sends(group, "/tournament");
        Message card = admin.sends(group, "/tournament");
        Button join = tour.button(card, "tournament.button.join");
        tour.press(member, card, "tournament.button.leave");
        tour.press(member, card, "tournament.button.start");
        member.follows(tour.press(member, card, join).link());
        tour.press(member, card, join);
        tour.press(admin, card, "tournament.button.start");
        world.pace(false, true);
        for (int i = 0; i < 8; i++) {
            User fickle = tour.someone();
            fickle.follows(tour.press(fickle, card, join).link());
            tour.press(fickle, card, "tournament.button.leave");
        }
        world.pass(60);
        world.pace(false, false);
        tour.press(admin, card, "button.cancel");
        tour.press(member, card, join);
        tour.press(admin, tour.adminPage(admin, group), "tournament.button.end");

        admin.asAnonymous().sends(group, "/tournament");
        world.skip(Duration.ofHours(1));
    }

    private void played() {
        User admin = tour.someone(world.discord).asAdmin(true);
        Place server = world.group(world.discord);
        Message card = admin.sends(server, "/tournament");
        Button join = tour.button(card, "tournament.button.join");
        List<User> players = enter(card, 5);
        tour.press(admin, card, "tournament.button.start");
        tour.press(players.get(0), card, join);
        Button turn = card.buttons().get(0);
        Message bracket = admin.sends(server, "/tournament");
        tour.press(admin, card, turn);
        tour.press(admin, bracket, turn);
        tour.press(admin, bracket, bracket.buttons().get(1));

        Message match = world.messagesIn(server).get(1);
        tour.press(tour.mover(match), match, "button.ready");
        tour.press(tour.mover(match), match, "button.ready");
        tour.playOut(match);
        Message tools = tour.adminPage(admin, server);
        tour.press(admin, tools, "stop.tool");
        tour.press(admin, tools, tools.button("1"));
        for (int round = 0; round < 3; round++) {
            world.idle(Duration.ofMinutes(10));
        }
        for (int round = 0; round < 2; round++) {
            tour.press(admin, bracket, bracket.buttons().get(0));
        }
    }

    /** Where all 128 pairs forfeit at once, which makes the longest page. */
    private void largest() {
        User admin = tour.someone().asAdmin(true);
        Place group = tour.group();
        Message card = admin.sends(group, "/tournament");
        enter(card, 257);
        tour.press(admin, card, "tournament.button.start");
        world.idle(Duration.ofMinutes(10));
        tour.press(admin, card, card.buttons().get(0));
        Message tools = tour.adminPage(admin, group);
        tour.press(admin, tools, "tournament.button.end");
        tour.press(admin, tools, "tournament.button.end");
        tour.press(admin, card, card.buttons().get(0));
    }

    /** The fifth pair in a channel has private cards, and the rest wait or are out. */
    private void called() {
        User admin = tour.someone(world.discord).asAdmin(true);
        Place server = world.group(world.discord);
        Message card = admin.sends(server, "/tournament");
        List<User> players = enter(card, 13);
        tour.press(admin, card, "tournament.button.start");
        world.pass(2);
        Message call = world.latestIn(server);
        players.forEach(player -> tour.press(player, call, "button.ready"));
        world.idle(Duration.ofMinutes(3));
        for (int round = 0; round < 2; round++) {
            world.idle(Duration.ofMinutes(4));
            players.forEach(player -> tour.press(player, call, "button.ready"));
        }
        admin.sends(server, "/tournament cancel");
    }

    /** A duel waits for a player whose private card is out of reach. */
    private void heldUp() {
        User admin = tour.someone(world.discord).asAdmin(true);
        Place server = world.group(world.discord);
        Message card = admin.sends(server, "/tournament duel");
        List<User> players = enter(card, 13);
        tour.press(admin, card, "tournament.button.start");
        world.pass(2);
        Message call = world.latestIn(server);
        Set<Message> stale = new HashSet<>();
        world.discord.failWith(edit -> stale.contains(edit.message()) ? new Outcome.Unreachable("no token") : null);
        for (User player : players) {
            tour.press(player, call, "button.ready");
            stale.add(world.latestIn(server));
        }
        world.discord.heal();
        admin.sends(server, "/tournament cancel");
    }

    /** Of five players, two meet in a semi-final at once. Its winner could get any of the other three. */
    private void ahead() {
        User admin = tour.someone(world.discord).asAdmin(true);
        Place server = world.group(world.discord);
        Message card = admin.sends(server, "/tournament");
        List<User> players = enter(card, 5);
        tour.press(admin, card, "tournament.button.start");
        Message semiFinal = world.latestIn(server);
        tour.press(tour.mover(semiFinal), semiFinal, "button.ready");
        tour.press(tour.mover(semiFinal), semiFinal, "button.ready");
        tour.playOut(semiFinal);
        players.forEach(player -> tour.press(player, semiFinal, "tournament.button.next"));
        admin.sends(server, "/tournament cancel");
    }

    List<User> enter(Message card, int count) {
        List<User> players = Stream.generate(() -> tour.someone(world.networkOf(card.place())))
                .limit(count)
                .toList();
        for (User player : players) {
            String link = tour.press(player, card, "tournament.button.join").link();
            if (!link.isEmpty()) {
                player.follows(link);
            }
        }
        return players;
    }
}
