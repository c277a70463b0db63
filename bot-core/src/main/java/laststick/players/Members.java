package laststick.players;

import com.github.benmanes.caffeine.cache.Cache;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import laststick.chat.Event;
import laststick.chat.Friend;
import laststick.chat.Person;
import laststick.chat.PersonId;
import laststick.match.Match;
import laststick.match.Player;
import laststick.match.Setup;
import laststick.routing.Request;
import laststick.settings.Chats;
import laststick.store.Store;
import laststick.store.Tx;

/** Keeps a group's tables in step with its members: who has played there, what each is called now, and who has left. */
public final class Members {
    private static final int CACHED = 20_000;

    private final Chats chats;
    private final List<BiConsumer<Request, String>> renames = new ArrayList<>();

    /** Each person as the tables of each group are known to hold them, so that a press costs no statement. */
    private final Cache<PersonId, Map<String, Person>> written;

    Members(Store store, Chats chats) {
        this.chats = chats;
        this.written = store.cache(CACHED);
    }

    /** Notes that someone has begun a game in the group, which lets its tables list them. */
    public void played(Tx tx, String group, Player.Human player) {
        String name = chats.sanctions().shownIn(tx, group, player).name();
        MemberTable.played(tx, group, seen(player.id()).getOrDefault(group, new Person(player.id(), name, null, null)));
    }

    /** Counts a match that has ended into its players' score against each other. */
    public void ended(Tx tx, Match match) {
        Setup setup = match.setup();
        String group = setup.group();
        if (group != null && !setup.againstBot()) {
            match.winner()
                    .ifPresent(seat -> Rivalries.add(
                            tx,
                            group,
                            setup.human(seat).orElseThrow().id(),
                            setup.human(seat.rival()).orElseThrow().id()));
        }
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
        String group = chats.groupId(request.tx(), request.place()).orElseThrow();
        if (!person.equals(seen(person.id()).put(group, person))) {
            MemberTable.markPresent(request.tx(), group, person);
            Ratings.markPresent(request.tx(), group, person);
            renames.forEach(hook -> hook.accept(request, group));
        }
    }

    void left(Tx tx, Event.Left left) {
        chats.groupId(tx, left.chat()).ifPresent(group -> {
            Ratings.markDeparted(tx, group, left.person());
            MemberTable.markDeparted(tx, group, left.person());
        });
        recheck(left.person());
    }

    /** A platform may not say whose a username is. Those who have played here are known, and those who acted lately. */
    Optional<Person> whoIs(Tx tx, String group, Friend friend) {
        if (!(friend instanceof Friend.ByUsername named)) {
            return friend instanceof Friend.Known known ? Optional.of(known.person()) : Optional.empty();
        }
        return MemberTable.withUsername(tx, group, named.username())
                .or(() -> written.asMap().values().stream()
                        .flatMap(groups -> Stream.ofNullable(groups.get(group)))
                        .filter(person -> named.username().equalsIgnoreCase(person.username()))
                        .findFirst());
    }

    void rename(Tx tx, String group, PersonId person, String name) {
        MemberTable.rename(tx, group, person, name);
        Ratings.rename(tx, group, person, name);
        recheck(person);
    }

    void restore(Tx tx, String group, PersonId person) {
        MemberTable.restore(tx, group, person);
        Ratings.restore(tx, group, person);
    }

    /** Has the person's next act compare their name with the tables again. */
    void recheck(PersonId person) {
        written.invalidate(person);
    }

    private Map<String, Person> seen(PersonId person) {
        return written.get(person, unused -> new HashMap<>());
    }
}
