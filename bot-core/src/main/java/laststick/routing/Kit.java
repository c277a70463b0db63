package laststick.routing;

import java.util.random.RandomGenerator;
import laststick.delivery.Delivery;
import laststick.delivery.View;
import laststick.delivery.Views;
import laststick.store.Ids;
import laststick.store.Store;
import laststick.timers.Timers;

/** The services that every feature is given: the database, delivery, timers, and where to register its handlers. */
public record Kit(Store store, Delivery delivery, Timers timers, Routes routes, Hooks hooks, RandomGenerator random) {

    public Views views() {
        return delivery.views();
    }

    /** Whether the view's latest card has yet to arrive, and is being tried. */
    public boolean isOnItsWay(View view) {
        return view.isLive()
                && view.wanted() > view.shown()
                && timers.uptime().runs(view.place().platform());
    }

    public String newId() {
        return Ids.next(random);
    }
}
