package laststick.runtime.text;

import java.util.List;
import laststick.Message;
import laststick.User;
import laststick.World;
import laststick.table.OpenPage;
import laststick.table.PageRejection;

/** The ways to the table, the cards that have its button, and all that a page is told. */
record TableScenes(Tour tour, World world) {
    void play() {
        world.serveTable();
        User red = tour.someone();
        User blue = tour.someone();
        Message card = tour.match(red, blue, "rows=2 boards=1");
        red.follows(tour.press(red, card, "button.table").link());
        User onlooker = tour.someone();
        onlooker.follows(tour.press(onlooker, card, "button.table").link());
        red.sends(card.place(), "/table");
        onlooker.follows("https://t.me/StickBot?start=table_gone");
        for (User user : List.of(tour.someone(world.discord), tour.someone(world.discord))) {
            String link = user.sends("/table").buttons().get(0).target();
            tour.heard(OpenPage.inBrowser(world, "key".repeat(8), link));
            tour.heard(OpenPage.inBrowser(world, "key".repeat(8), link + "x"));
        }
        tour.heard(OpenPage.anonymous(world, tour.words.code(), OpenPage.idOn(card)));

        OpenPage watching = OpenPage.at(world, onlooker, card);
        watching.does("resign");
        watching.does("review");
        tour.heard(watching);
        tour.playOut(card);
        tour.resign(red, red.sends("/play easy starts=me"));
        OpenPage.at(world, red, "").start("two", "");
        red.sends("/board");

        for (PageRejection why : PageRejection.values()) {
            OpenPage page = OpenPage.local(world, tour.words.code());
            page.reject(why);
            tour.heard(page);
            world.clock.settle();
        }
        OpenPage local = OpenPage.local(world, tour.words.code());
        local.start("bot", "");
        tour.heard(local);
    }
}
