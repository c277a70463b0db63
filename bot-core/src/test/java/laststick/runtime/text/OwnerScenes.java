package laststick.runtime.text;

import laststick.Message;
import laststick.User;
import laststick.World;

/** {@code /owner}: the figures, a busy group and the notice. */
record OwnerScenes(Tour tour, World world) {
    void play() {
        User owner = tour.someone();
        User other = tour.someone();
        world.ownedBy(owner.person().id());
        tour.resign(other, tour.match(owner, other, ""));
        // As on the day of an upgrade.
        world.inStore(tx -> tx.update("UPDATE daily_figures SET at_least = 1"));

        Message card = owner.sends("/owner");
        tour.press(owner, card, card.buttons().get(0));
        tour.press(owner, card, "button.back");
        tour.press(owner, card, "notice.button");
        tour.press(owner, card, "notice.write");
        owner.sends("x".repeat(201));
        owner.sends("/owner notice for=ever Down");
        owner.sends("/owner nonsense");
        Message page = owner.sends("/owner notice Down at 20:00");

        tour.press(other, other.sends("/owner"), tour.button(page, "notice.clear"));
        other.sends(tour.group(), "/owner");
        tour.press(owner, page, "notice.clear");
    }
}
