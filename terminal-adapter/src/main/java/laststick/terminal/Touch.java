package laststick.terminal;

import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import laststick.chat.Interaction;
import laststick.chat.Person;
import laststick.chat.Place;
import laststick.chat.Text;

/** One command or press, whose notice goes to the desk. */
record Touch(String id, Person person, Place place, Desk desk, CompletableFuture<Void> answered)
        implements Interaction {
    Touch(Person person, Place place, Desk desk) {
        this(UUID.randomUUID().toString(), person, place, desk, new CompletableFuture<>());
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
        desk.tell(text);
        acknowledge();
    }
}
