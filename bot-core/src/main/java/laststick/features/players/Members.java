package laststick.features.players;

import com.github.benmanes.caffeine.cache.Cache;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import laststick.features.settings.ChatRepository;
import laststick.platform.Event;
import laststick.platform.Friend;
import laststick.platform.Person;
import laststick.platform.PersonId;
import laststick.rules.match.Match;
import laststick.rules.match.Player;
import laststick.rules.match.Setup;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Store;
import laststick.runtime.store.Tx;

/** Keeps a group's tables in step with its members: who has played there, what each is called now, and who has left. */
public final class Members {
    /** A member under the name that their group sees from now on. */
    public record Renamed(String group, Player.Human player) {}

    private static final int CACHED = 10_000;

    private final ChatRepository chats;
    private final List<BiConsumer<Request, String>> renames = new ArrayList<>();
    private final List<BiConsumer<Tx, Renamed>> adminRenames = new ArrayList<>();
    private final List<BiConsumer<Tx, PersonId>> listings = new ArrayList<>();

    /** Each person as the tables of each group are known to hold them, so that a press costs no statement. */
    private final Cache<PersonId, Map<String, Person>> written;

    private final Cache<PersonId, String> usernames;

    /** The groups for which the hooks of {@link #onListed} are known to have run. */
    private final Cache<PersonId, Set<String>> listed;

    Members(Store store, ChatRepository chats) {
        this.chats = chats;
        this.written = store.cache(CACHED);
        this.usernames = store.cache(CACHED);
        this.listed = store.cache(CACHED);
    }

    /** Notes that someone has begun a game in the group, which lets its tables list them. */
    public void played(Tx tx, String group, Player.Human player) {
        Person seen = seen(player.id()).get(group);
        if (seen == null) {
            MemberRepository.played(
                    tx, group, chats.restrictions().shownIn(tx, group, player), usernames.getIfPresent(player.id()));
        } else {
            MemberRepository.played(tx, group, Player.Human.of(seen), MemberRepository.username(seen));
        }
        if (listed.get(player.id(), unused -> new HashSet<>()).add(group)) {
            listings.forEach(hook -> hook.accept(tx, player.id()));
        }
    }

    /** The hook is given someone who may be new to a group's tables, to copy their scores there. It must only write. */
    public void onListed(BiConsumer<Tx, PersonId> hook) {
        listings.add(hook);
    }

    /** Counts a match that has ended into its players' score against each other. */
    public void ended(Tx tx, Match match) {
        Setup setup = match.setup();
        String group = setup.group();
        if (group != null && !setup.againstBot() && !chats.restrictions().forcedTheEnd(tx, match)) {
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
        Person person = request.person();
        noteUsername(request.tx(), person);
        if (!request.place().isGroup()) {
            return;
        }
        String group = chats.groupId(request.tx(), request.place()).orElseThrow();
        if (!person.equals(seen(person.id()).put(group, person))) {
            MemberRepository.markPresent(request.tx(), group, person);
            Ratings.markPresent(request.tx(), group, person);
            renames.forEach(hook -> hook.accept(request, group));
        }
    }

    void left(Tx tx, Event.Left left) {
        chats.groupId(tx, left.chat()).ifPresent(group -> {
            Ratings.markDeparted(tx, group, left.person());
            MemberRepository.markDeparted(tx, group, left.person());
        });
        recheck(left.person());
        listed.invalidate(left.person());
    }

    /** A platform may not say whose a username is. Those who have played here are known, and those who acted lately. */
    public Optional<Person> whoIs(Tx tx, String group, Friend friend) {
        if (!(friend instanceof Friend.ByUsername named)) {
            return friend instanceof Friend.Known known ? Optional.of(known.person()) : Optional.empty();
        }
        return MemberRepository.withUsername(tx, group, named.username())
                .map(MemberRepository.Member::person)
                .or(() -> written.asMap().values().stream()
                        .flatMap(groups -> Stream.ofNullable(groups.get(group)))
                        .filter(person -> named.username().equalsIgnoreCase(person.username()))
                        .findFirst());
    }

    /** The member who is meant, if they have played in the group or are rated there. */
    Optional<MemberRepository.Member> find(Tx tx, String group, Friend friend) {
        if (friend instanceof Friend.Known known) {
            return MemberRepository.withId(tx, group, known.person().id());
        }
        return friend instanceof Friend.ByUsername named
                ? MemberRepository.withUsername(tx, group, named.username())
                : Optional.empty();
    }

    void forget(PersonId person) {
        List.of(written, usernames, listed).forEach(cache -> cache.invalidate(person));
    }

    /** An act anywhere tells whose a username is. One at the table comes without it. */
    private void noteUsername(Tx tx, Person person) {
        String username = MemberRepository.username(person);
        if (!username.isEmpty() && !username.equals(usernames.asMap().put(person.id(), username))) {
            MemberRepository.noteUsername(tx, person.id(), username);
        }
    }

    /** The hook hears that an admin has hidden a name, or shown it again. */
    public void onAdminRename(BiConsumer<Tx, Renamed> hook) {
        adminRenames.add(hook);
    }

    public void rename(Tx tx, String group, PersonId person, String name) {
        MemberRepository.rename(tx, group, person, name);
        Ratings.rename(tx, group, person, name);
        recheck(person);
        adminRenames.forEach(hook -> hook.accept(tx, new Renamed(group, new Player.Human(person, name))));
    }

    public void restore(Tx tx, String group, PersonId person) {
        MemberRepository.restore(tx, group, person);
        Ratings.restore(tx, group, person);
    }

    /** Has the person's next act compare their name with the tables again. */
    private void recheck(PersonId person) {
        written.invalidate(person);
    }

    private Map<String, Person> seen(PersonId person) {
        return written.get(person, unused -> new HashMap<>());
    }
}
