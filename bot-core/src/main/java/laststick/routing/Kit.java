package laststick.routing;

import java.util.random.RandomGenerator;
import laststick.delivery.Delivery;
import laststick.delivery.Views;
import laststick.store.Ids;
import laststick.store.Store;
import laststick.timers.Timers;

/** The services that every feature is given: the database, delivery, timers, and where to register its handlers. */
public record Kit(Store store, Delivery delivery, Timers timers, Routes routes, Hooks hooks, RandomGenerator random) {

    public Views views() {
        return delivery.views();
    }

    public String newId() {
        return Ids.next(random);
    }
}
