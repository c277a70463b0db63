package laststick.runtime.text;

import java.time.Duration;
import java.util.List;
import laststick.Message;
import laststick.User;
import laststick.World;
import laststick.platform.Place;

/** The time zone, the daily post, and tournaments that start by themselves. */
record EventScenes(Tour tour, World world) {
    private static final String TITLE = "\"" + "龘".repeat(40) + "\"";

    void play() {
        settings();
        refusals();
        weekly();
        several();
        notified();
        watched();
        champions();
    }

    private void settings() {
        User admin = tour.someone().asAdmin(true);
        Place group = tour.group();
        admin.sends(group, "/settings timezone=Atlantis");
        admin.sends(group, "/settings timezone=IST");
        Message card = tour.adminPage(admin, group);
        tour.press(admin, card, "toggle.puzzle.off");
        tour.press(admin, card, "zone.button");
        tour.press(admin, card, card.buttons().get(0));
        tour.press(admin, card, "toggle.puzzle.on");
    }

    private void refusals() {
        User admin = tour.someone().asAdmin(true);
        Place group = tour.group();
        admin.sends(group, "/settings tournaments=on");
        tour.someone().sends(group, "/tournament in 2h weekly");
        List.of("Friday Cup", "friday at 7 USA", "friday").forEach(words -> admin.sends(group, "/tournament " + words));
        List.of("banana", "25:00", "weekly", "2020-01-01 19:00", "in 9 weeks", "A".repeat(41), "in 1h", "in 2h")
                .forEach(words -> admin.sends(group, "/tournament " + words));
        world.skip(Duration.ofHours(3));
    }

    private void weekly() {
        User admin = tour.someone(world.discord).asAdmin(true);
        Place server = world.group(world.discord);
        enter(admin.sends(server, "/tournament " + TITLE + " duel in 1h weekly"), 2);
        world.skip(Duration.ofMinutes(45));
        world.skip(Duration.ofMinutes(15));
        tour.press(admin, world.latestIn(server), "button.cancel");

        Message card = admin.sends(server, "/tournament " + TITLE + " in 1h weekly");
        enter(card, 64);
        tour.press(admin, card, "tournament.button.once");
        world.skip(Duration.ofMinutes(45));
        tour.press(admin, card, "button.cancel");
    }

    private void several() {
        User admin = tour.someone(world.discord).asAdmin(true);
        Place server = world.group(world.discord);
        Message first = admin.sends(server, "/tournament " + TITLE + " duel boards=1");
        admin.sends(server, "/tournament boards=1");
        admin.sends(server, "/tournament now");
        Message second = admin.sends(server, "/tournament " + TITLE + " in 1h");
        admin.sends(server, "/tournament weekly=off");
        for (int day = 1; day <= 5; day++) {
            admin.sends(server, "/tournament " + TITLE + " weekly in " + day + " days");
        }
        admin.sends(server, "/tournament start");
        for (Message card : List.of(first, second)) {
            enter(card, 3);
            tour.press(admin, card, "tournament.button.start");
        }
        List.of("", "cancel", "weekly=off").forEach(words -> admin.sends(server, "/tournament " + words));
        for (int left = 6; left > 0; left--) {
            Message which = admin.sends(server, "/tournament cancel");
            if (left > 1) {
                tour.press(admin, which, which.button(String.valueOf(left)));
            }
        }
    }

    private void notified() {
        User member = tour.someone();
        Place group = tour.group();
        Message none = member.sends(group, "/tournament");
        member.follows(tour.press(member, none, "tournament.button.notify").link());
        tour.press(member, none, "tournament.button.notify");

        User other = tour.someone(world.discord);
        Place server = world.group(world.discord);
        tour.press(other, other.sends(server, "/tournament"), "tournament.button.notify");
        tour.someone(world.discord).asAdmin(true).sends(server, "/tournament " + TITLE);
        tour.press(other, world.latestIn(server), "tournament.button.join");
    }

    private void watched() {
        world.serveTable();
        User admin = tour.someone().asAdmin(true);
        Place group = tour.group();
        Message card = admin.sends(group, "/tournament " + TITLE);
        enter(card, 50);
        tour.press(admin, card, "tournament.button.start");
        admin.follows(tour.press(admin, card, "button.table").link());
        admin.sends(group, "/tournament cancel");
    }

    private void champions() {
        User admin = tour.someone(world.discord).asAdmin(true);
        Place server = world.group(world.discord);
        admin.sends(server, "/top champions");
        Message card = admin.sends(server, "/tournament " + TITLE);
        List<User> players = enter(card, 3);
        tour.press(admin, card, "tournament.button.start");
        world.idle(Duration.ofMinutes(21));
        admin.sends(server, "/top champions");
        players.forEach(player -> player.sends(server, "/stats"));
    }

    private List<User> enter(Message card, int count) {
        return new TournamentScenes(tour, world).enter(card, count);
    }
}
