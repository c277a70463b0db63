package laststick.table;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import laststick.features.game.TablePresence;
import laststick.platform.Abilities;
import laststick.platform.Card;
import laststick.platform.Errand;
import laststick.platform.Interaction;
import laststick.platform.Outcome;
import laststick.platform.Place;
import laststick.platform.Platform;
import org.jspecify.annotations.Nullable;

/** The platform of those who play at the table alone. It is up whenever the process is, and has no chats. */
final class TablePlatform implements Platform {
    private static final Abilities ABILITIES =
            new Abilities(false, true, List.of(), List.of(), 0, Set.of(Abilities.Trait.NO_CHATS));
    private static final Outcome NO_CHATS = new Outcome.Unreachable("the table shows no cards");

    @Override
    public String name() {
        return TablePresence.PLATFORM;
    }

    @Override
    public Abilities abilities() {
        return ABILITIES;
    }

    @Override
    public boolean ready() {
        return true;
    }

    @Override
    public Optional<String> directLink(String payload) {
        return Optional.empty();
    }

    @Override
    public CompletableFuture<Boolean> probe() {
        return CompletableFuture.completedFuture(true);
    }

    @Override
    public Optional<String> miniAppLink(String payload) {
        return Optional.empty();
    }

    @Override
    public CompletableFuture<Errand.Result> run(Place group, Errand errand) {
        return CompletableFuture.completedFuture(new Errand.Refused(Errand.Reason.OTHER, "there are no groups here"));
    }

    @Override
    public Optional<String> addToGroupLink() {
        return Optional.empty();
    }

    @Override
    public CompletableFuture<Outcome> delete(Place place, String address, Card instead) {
        return edit(place, address, instead, null);
    }

    @Override
    public CompletableFuture<Outcome> post(Place place, Card card, boolean privately, @Nullable Interaction cause) {
        return CompletableFuture.completedFuture(NO_CHATS);
    }

    @Override
    public CompletableFuture<Outcome> edit(Place place, String address, Card card, @Nullable Interaction cause) {
        return CompletableFuture.completedFuture(NO_CHATS);
    }
}
