package laststick.app;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import laststick.platform.Abilities;
import laststick.platform.Card;
import laststick.platform.Errand;
import laststick.platform.Interaction;
import laststick.platform.Outcome;
import laststick.platform.Place;
import laststick.platform.Platform;
import laststick.runtime.store.Database;
import org.jspecify.annotations.Nullable;

/** Lets no call reach a platform once this process is not sure of the database's lock, however long it takes to stop. */
record LockGuard(Platform platform, Database database) implements Platform {
    private static final Outcome NOT_ACTIVE = new Outcome.Failed("another process may have taken over");

    @Override
    public String name() {
        return platform.name();
    }

    @Override
    public Abilities abilities() {
        return platform.abilities();
    }

    @Override
    public boolean ready() {
        return database.isExclusive() && platform.ready();
    }

    @Override
    public CompletableFuture<Boolean> probe() {
        return database.isExclusive() ? platform.probe() : CompletableFuture.completedFuture(false);
    }

    @Override
    public Optional<String> directLink(String payload) {
        return platform.directLink(payload);
    }

    @Override
    public Optional<String> miniAppLink(String payload) {
        return platform.miniAppLink(payload);
    }

    @Override
    public CompletableFuture<Errand.Result> run(Place group, Errand errand) {
        return database.isExclusive()
                ? platform.run(group, errand)
                : CompletableFuture.completedFuture(new Errand.Failed("another process may have taken over"));
    }

    @Override
    public Optional<String> addToGroupLink() {
        return platform.addToGroupLink();
    }

    @Override
    public CompletableFuture<Outcome> post(Place place, Card card, boolean privately, @Nullable Interaction cause) {
        return ifActive(() -> platform.post(place, card, privately, cause));
    }

    @Override
    public CompletableFuture<Outcome> edit(Place place, String address, Card card, @Nullable Interaction cause) {
        return ifActive(() -> platform.edit(place, address, card, cause));
    }

    @Override
    public CompletableFuture<Outcome> delete(Place place, String address, Card instead) {
        return ifActive(() -> platform.delete(place, address, instead));
    }

    private CompletableFuture<Outcome> ifActive(Supplier<CompletableFuture<Outcome>> call) {
        return database.isExclusive() ? call.get() : CompletableFuture.completedFuture(NOT_ACTIVE);
    }
}
