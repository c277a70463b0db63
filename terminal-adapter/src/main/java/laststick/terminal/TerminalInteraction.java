package laststick.terminal;

import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import laststick.platform.Interaction;
import laststick.platform.Person;
import laststick.platform.Place;
import laststick.platform.Text;

/** One command or press, whose notice the user interface shows. */
record TerminalInteraction(String id, Person person, Place place, CardStack cards, CompletableFuture<Void> answered)
        implements Interaction {
    TerminalInteraction(Person person, Place place, CardStack cards) {
        this(UUID.randomUUID().toString(), person, place, cards, new CompletableFuture<>());
    }

    @Override
    public CompletableFuture<Boolean> isAdmin() {
        return CompletableFuture.completedFuture(true);
    }

    @Override
    public void acknowledge() {
        answered.complete(null);
    }

    @Override
    public void notice(Text text, boolean sticky) {
        cards.tell(text);
        acknowledge();
    }
}
