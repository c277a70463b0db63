package laststick.text;

import laststick.Message;
import laststick.User;
import laststick.World;
import laststick.chat.Place;
import laststick.players.TopPage;

/** A group's tables, its members' standing, and what its admins can do about a member. */
record CommunityScenes(Tour tour, World world) {
    void play() {
        standing();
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
        for (int solver = 0; solver <= TopPage.SHOWN; solver++) {
            User user = tour.someone();
            user.sends(group, "/play easy");
            user.sends("/puzzle");
        }
        world.inStore(tx -> tx.update("UPDATE puzzles SET solved_on = ?, tries = 2, seconds = 75", tx.today()));
        red.sends(group, "/top puzzle");
    }
}
