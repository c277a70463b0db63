package laststick.players;

import com.github.benmanes.caffeine.cache.Cache;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import laststick.chat.Event;
import laststick.chat.Person;
import laststick.chat.PersonId;
import laststick.chat.Place;
import laststick.routing.Request;
import laststick.settings.Chats;
import laststick.store.Store;
import laststick.store.Tx;

/** Keeps a group's tables in step with its members: what each is called now, and who has left. */
final class Members {
    private static final int CACHED = 20_000;

    private final Chats chats;
    private final List<BiConsumer<Request, String>> renames = new ArrayList<>();

    /** The name that each group's tables are known to hold, so that a press costs no statement. */
    private final Cache<PersonId, Map<Place, String>> written;

    Members(Store store, Chats chats) {
        this.chats = chats;
        this.written = store.cache(CACHED);
    }

    void onRename(BiConsumer<Request, String> hook) {
        renames.add(hook);
    }

    /** Acting in a group also shows that someone who left it is back. */
    void acted(Request request) {
        if (!request.place().isGroup()) {
            return;
        }
        Person person = request.person();
        String known = written.get(person.id(), unused -> new HashMap<>())
                .put(request.place().wholeChat(), person.name());
        if (!person.name().equals(known)) {
            String group = chats.groupId(request.tx(), request.place()).orElseThrow();
            Ratings.markPresent(request.tx(), group, person);
            renames.forEach(hook -> hook.accept(request, group));
        }
    }

    void left(Tx tx, Event.Left left) {
        chats.groupId(tx, left.chat()).ifPresent(group -> Ratings.markDeparted(tx, group, left.person()));
        recheck(left.person());
    }

    /** Has the person's next act compare their name with the tables again. */
    void recheck(PersonId person) {
        written.invalidate(person);
    }
}
