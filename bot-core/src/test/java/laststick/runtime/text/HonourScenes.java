package laststick.runtime.text;

import java.time.Duration;
import laststick.InMemoryErrands;
import laststick.Message;
import laststick.User;
import laststick.World;
import laststick.platform.Errand;
import laststick.platform.Place;

/** The champion's role or tag, scheduled events, and all that can stand in their way. */
record HonourScenes(Tour tour, World world) {
    private static final Errand.Refused LACKING = new Errand.Refused(Errand.Reason.PERMISSION, "Manage Roles");

    void play() {
        tag();
        role();
        world.discord.errands.answerWith(errand -> null);
    }

    private void tag() {
        User admin = tour.someone().asAdmin(true);
        Message card = tour.adminPage(admin, tour.group());
        tour.press(admin, card, "honour.tool");
        tour.press(admin, card, card.buttons().get(0));
        tour.press(admin, card, "button.back");
    }

    private void role() {
        InMemoryErrands errands = world.discord.errands;
        User admin = tour.someone(world.discord).asAdmin(true);
        Place server = world.group(world.discord);
        admin.sends(server, "/settings champion");
        admin.sends(server, "/settings champion=King boards=5");
        for (Errand.Reason reason : Errand.Reason.values()) {
            errands.answerWith(errand -> new Errand.Refused(reason, "Manage Roles"));
            admin.sends(server, "/settings champion King");
        }
        errands.answerWith(errand ->
                errand instanceof Errand.Check ? new Errand.Found("1", "龘".repeat(100), false, LACKING) : LACKING);
        admin.sends(server, "/settings champion King");

        errands.answerWith(errand -> errand instanceof Errand.Check || errand instanceof Errand.Announce
                ? null
                : new Errand.Refused(Errand.Reason.ABOVE_BOT));
        Message card = admin.sends(server, "/tournament in 10m");
        new TournamentScenes(tour, world).enter(card, 3);
        admin.sends(server, "/tournament start");
        world.idle(Duration.ofMinutes(21));

        errands.answerWith(errand -> LACKING);
        admin.sends(server, "/tournament in 2h");
        admin.sends(server, "/tournament cancel");
    }
}
