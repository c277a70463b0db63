package laststick.app;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import laststick.chat.Abilities;
import laststick.chat.Card;
import laststick.chat.Interaction;
import laststick.chat.Outcome;
import laststick.chat.Place;
import laststick.chat.Platform;
import org.jspecify.annotations.Nullable;

/** Lets no card out once another process may be the active one, however long the core then takes to stop. */
record Fence(Platform platform, BooleanSupplier deposed) implements Platform {
    private static final Outcome REFUSED = new Outcome.Failed("another process has taken over");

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
        return !deposed.getAsBoolean() && platform.ready();
    }

    @Override
    public CompletableFuture<Boolean> probe() {
        return deposed.getAsBoolean() ? CompletableFuture.completedFuture(false) : platform.probe();
    }

    @Override
    public Optional<String> directLink(String payload) {
        return platform.directLink(payload);
    }

    @Override
    public CompletableFuture<Outcome> post(Place place, Card card, boolean privately, @Nullable Interaction cause) {
        return deposed.getAsBoolean()
                ? CompletableFuture.completedFuture(REFUSED)
                : platform.post(place, card, privately, cause);
    }

    @Override
    public CompletableFuture<Outcome> edit(Place place, String address, Card card, @Nullable Interaction cause) {
        return deposed.getAsBoolean()
                ? CompletableFuture.completedFuture(REFUSED)
                : platform.edit(place, address, card, cause);
    }
}
