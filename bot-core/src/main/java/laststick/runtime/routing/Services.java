package laststick.runtime.routing;

import java.util.random.RandomGenerator;
import laststick.runtime.delivery.Delivery;
import laststick.runtime.delivery.View;
import laststick.runtime.delivery.ViewService;
import laststick.runtime.store.Ids;
import laststick.runtime.store.Store;
import laststick.runtime.timers.Timers;

/** The services that every feature is given: the database, delivery, timers, and where to register its handlers. */
public record Services(
        Store store, Delivery delivery, Timers timers, Routes routes, Hooks hooks, RandomGenerator random) {

    public ViewService views() {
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
