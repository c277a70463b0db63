package laststick.runtime.text;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import laststick.Message;
import laststick.User;
import laststick.World;
import laststick.features.players.TopPage;
import laststick.platform.Event;
import laststick.platform.Friend;
import laststick.platform.Place;

/** A group's tables, its members' standing, and what its admins can do about a member. */
record CommunityScenes(Tour tour, World world) {
    void play() {
        standing();
        coinDecides("rows=6-6");
        coinDecides("rows=1-1");
        history();
        challenges();
        sanctions();
    }

    /** In two equal rows the second player wins, here by taking the last stick after the first has emptied a row. */
    private void coinDecides(String rows) {
        User red = tour.someone();
        User blue = tour.someone();
        Message card = red.sends(tour.group(), "/challenge last=wins pass=off " + rows, blue);
        tour.press(blue, card, "button.accept");
        while (card.result().isEmpty()) {
            List<String> takes = card.takes();
            tour.press(
                    tour.mover(card),
                    card,
                    takes.isEmpty()
                            ? tour.button(card, "button.rival_starts")
                            : card.button(takes.get(takes.size() - 1)));
        }
        tour.press(red, card, "button.decider");
    }

    private void history() {
        User red = tour.someone();
        User blue = tour.someone();
        User admin = tour.someone().asAdmin(true);
        red.sends("/history");
        tour.playOut(tour.match(red, blue, "rows=2 boards=1"));
        admin.sends(tour.match(red, blue, "").place(), "/settings bar", blue);
        red.sends("/history");
        blue.sends("/history");
        red.sends(tour.group(), "/history");
    }

    private void challenges() {
        User opener = tour.someone();
        User friend = tour.someone();
        Place group = tour.group();
        tour.press(friend, opener.sends(group, "/challenge", friend), "button.rules");
        tour.press(friend, opener.sends(group, "/challenge", friend), "button.cancel");
        tour.someone().asAdmin(true).sends(group, "/settings cancel");
    }

    private void sanctions() {
        User admin = tour.someone().asAdmin(true);
        User red = tour.someone();
        User blue = tour.someone();
        Message card = tour.match(red, blue, "");
        Place group = card.place();
        admin.sends(group, "/top month");
        card = red.sends(group, "/challenge", blue);
        tour.press(blue, card, "button.accept");
        tour.resign(blue, card);
        admin.sends(group, "/top month");
        for (String kind : List.of("hide", "bar")) {
            Message page = tour.adminPage(admin, group);
            tour.press(admin, page, kind + ".tool");
            tour.press(admin, page, page.button("1"));
            tour.press(admin, page, kind + ".confirm");
            admin.sends(group, "/settings " + kind, red);
            page = admin.sends(group, "/settings un" + kind);
            red.sends(group, "/play");
            world.restartAfter(Duration.ofMinutes(11));
            tour.press(blue, card, "button.rematch");
            tour.press(admin, page, page.button("1"));
            admin.sends(group, "/settings un" + kind, admin);
        }
        admin.sends(group, "/settings bar", admin);
        admin.sends(group, "/settings bar twice", red);
        for (int stranger = 0; stranger < 2; stranger++) {
            admin.sends(group, "/settings bar", new Friend.ByUsername("nobody"));
        }
        User owner = tour.someone(world.discord).asAdmin(true);
        Place server = world.group(world.discord);
        owner.sends(server, "/settings bar");
        world.inStore(tx -> tx.update("""
                WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 500)
                INSERT INTO sanctions (group_id, kind, digest, platform, since) SELECT id, 'bar', 'digest' || i, platform, ? FROM n, chats WHERE chat = ?
                """, tx.now(), server.chat()));
        world.restart();
        owner.sends(server, "/settings bar", tour.someone(world.discord));
        owner.sends(server, "/settings unbar");
    }

    private void standing() {
        User red = tour.someone();
        User blue = tour.someone();
        User third = tour.someone();
        Message card = tour.match(red, blue, "rows=2 boards=1");
        Place group = card.place();
        red.sends(group, "/stats", blue);
        tour.playOut(card);
        red.sends(group, "/stats", blue);
        red.sends(group, "/stats", third);
        red.sends(red.direct(), "/stats", blue);
        Message top = red.sends(group, "/top");
        tour.press(red, top, "top.puzzle");
        List<User> solvers = new ArrayList<>();
        for (int solver = 0; solver <= TopPage.SHOWN; solver++) {
            User user = tour.someone();
            solvers.add(user);
            user.sends("/puzzle");
        }
        world.inStore(tx -> tx.update("UPDATE puzzles SET solved_on = ?, tries = 2, seconds = 75", tx.today()));
        world.restartAfter(Duration.ofMinutes(1));
        solvers.forEach(solver -> solver.sends(group, "/play easy"));
        red.sends(group, "/top puzzle");

        Message rated = red.sends(group, "/duel", blue);
        tour.press(blue, rated, "button.accept");
        tour.press(blue, rated, "button.resign");
        world.pass(1);
        tour.press(blue, rated, "button.resign");
        red.sends("/history");
        blue.sends("/history");
        world.inStore(tx -> tx.update("UPDATE ratings SET username = NULL"));
        red.sends(group, "/stats", new Friend.ByUsername("nobody"));
        world.deliver(new Event.Left(group, blue.person().id(), world.nextId()));
        red.sends(group, "/stats", blue);
    }
}
