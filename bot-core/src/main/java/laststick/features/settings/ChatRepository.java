package laststick.features.settings;

import com.github.benmanes.caffeine.cache.Cache;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import laststick.platform.Person;
import laststick.platform.Place;
import laststick.rules.options.PartialOptions;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Cached;
import laststick.runtime.store.Later;
import laststick.runtime.store.Row;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Languages;
import laststick.runtime.text.Words;
import org.jspecify.annotations.Nullable;

/** The stored settings of groups and people. A chat where the bot is a guest has none. */
public final class ChatRepository {
    private static final int CACHED = 10_000;
    private static final String ONE = " WHERE platform = ? AND direct = ? AND chat = ?";

    /** Goes before each stored room, since a chat's main room has an empty name. */
    private static final String ROOM_MARK = "#";

    /** A chat has no id until it has a row. */
    private record Stored(@Nullable String id, ChatSettings settings) {
        static final Stored NOTHING = new Stored(null, ChatSettings.UNTOUCHED);
    }

    private final Services services;
    private final Cached<Place, Stored> cache = new Cached<>(CACHED, this::ask);
    private final Cache<Place, Optional<String>> guests;
    private final Restrictions restrictions;

    ChatRepository(Services services) {
        this.services = services;
        this.guests = services.store().cache(CACHED);
        this.restrictions = new Restrictions(this);
    }

    public Restrictions restrictions() {
        return restrictions;
    }

    /** As {@link #groupId}, but also for a guest's chat that is known to be a group of ours. */
    public Optional<String> groupBehind(Tx tx, Place chat) {
        String sql =
                "SELECT id FROM chats WHERE platform = ? AND direct = 0 AND chat = ? UNION ALL SELECT id FROM chats WHERE platform = ? AND guest_id = ?";
        return chat.isGuest()
                ? guests.get(
                        chat.wholeChat(),
                        guest -> tx.first(
                                sql,
                                row -> row.text("id"),
                                guest.platform(),
                                guest.chat(),
                                guest.platform(),
                                guest.chat()))
                : groupId(tx, chat);
    }

    /** Notes the id under which this group appears to the bot as a guest. */
    public void noteGuestId(Tx tx, Place group, String guestId) {
        Place guest = asGuest(group, guestId);
        Optional<String> id = groupId(tx, group);
        if (!id.equals(guests.asMap().put(guest, id))) {
            tx.write(
                    "UPDATE chats SET guest_id = ? WHERE id = ? AND coalesce(guest_id, '') <> ?",
                    guestId,
                    id.orElseThrow(),
                    guestId);
        }
    }

    private static Place asGuest(Place group, String id) {
        return new Place(group.platform(), Place.Kind.GUEST, id, "");
    }

    /** Asks for a chat's settings without waiting. */
    public void load(Tx tx, Place place) {
        if (!place.isGuest()) {
            cache.load(tx, place.wholeChat());
        }
    }

    public boolean isOn(Tx tx, Place chat, Toggle toggle) {
        return of(tx, chat).isOn(toggle);
    }

    public void set(Tx tx, Place chat, Toggle toggle, boolean on) {
        save(tx, chat, of(tx, chat).with(toggle, on));
    }

    /** The language that the person chose, else their app's. */
    public Words wordsOf(Tx tx, Person person) {
        return wordsIn(tx, Place.directWith(person.id()), Languages.forTag(person.language()));
    }

    /** The chat's language, if it has set one. */
    public Words wordsIn(Tx tx, Place chat, Words otherwise) {
        String code = of(tx, chat).language();
        return code == null ? otherwise : Languages.forTag(code);
    }

    /** UTC, until an admin has set another. */
    public ZoneId zoneOf(Tx tx, Place chat) {
        return of(tx, chat).zone();
    }

    /** Our id for a group, which outlives a change of the platform's. Other chats have none. */
    public Optional<String> groupId(Tx tx, Place chat) {
        return chat.isGroup() ? Optional.of(idOf(tx, chat)) : Optional.empty();
    }

    /** A room of the group with this id of ours, under the platform's present id for it. */
    public Optional<Place> roomOf(Tx tx, String group, String room) {
        return tx.first(
                "SELECT platform, chat FROM chats WHERE id = ?",
                row -> new Place(row.text("platform"), Place.Kind.GROUP, row.text("chat"), room),
                group);
    }

    /**
     * Follows a group to its new id. The move is reported twice, and a command on either side of it can make a row under
     * the other id, so the row with the longer history is the one that stays.
     */
    public void moved(Tx tx, Place from, Place to) {
        String both = " WHERE platform = ? AND direct = 0 AND chat IN (?, ?)";
        tx.first(
                        "SELECT id FROM chats" + both + " ORDER BY created_at, id",
                        row -> row.text("id"),
                        from.platform(),
                        from.chat(),
                        to.chat())
                .ifPresent(id -> {
                    tx.write("DELETE FROM chats" + both + " AND id <> ?", from.platform(), from.chat(), to.chat(), id);
                    tx.write("UPDATE chats SET chat = ? WHERE id = ?", to.chat(), id);
                    cache.dropAll(tx, List.of(from.wholeChat(), to.wholeChat()));
                });
    }

    ChatSettings of(Tx tx, Place place) {
        return place.isGuest() ? ChatSettings.UNTOUCHED : stored(tx, place).settings;
    }

    private Stored stored(Tx tx, Place place) {
        return cache.get(tx, place.wholeChat());
    }

    /** Every act in a group is held against its sanctions, so this also learns whether it has any. */
    private Later<Stored> ask(Tx tx, Place chat) {
        String sql =
                "SELECT chats.*, (SELECT count(*) FROM sanctions WHERE group_id = chats.id) AS sanctions FROM chats";
        Function<Row, Stored> reader = row -> {
            if (chat.isGroup()) {
                restrictions.noteAny(row.text("id"), row.flag("sanctions"));
            }
            return new Stored(row.text("id"), read(row));
        };
        return tx.askFirst(sql + ONE, reader, chat.platform(), chat.isDirect(), chat.chat())
                .map(found -> found.orElse(Stored.NOTHING));
    }

    void save(Tx tx, Place chat, ChatSettings settings) {
        tx.write(
                "UPDATE chats SET options = ?, language = ?, toggles = ?, rooms = ?, zone = ? WHERE id = ?",
                settings.rules().toString(),
                settings.language(),
                settings.toggles().entrySet().stream()
                        .map(set -> set.getKey().typed(set.getValue()))
                        .sorted()
                        .collect(Collectors.joining(" ")),
                settings.rooms().stream().map(ROOM_MARK::concat).collect(Collectors.joining(" ")),
                settings.zone().getId(),
                idOf(tx, chat));
        cache.put(tx, chat.wholeChat(), new Stored(idOf(tx, chat), settings));
    }

    void delete(Tx tx, Place chat) {
        tx.write("DELETE FROM chats" + ONE, chat.platform(), chat.isDirect(), chat.chat());
        cache.drop(tx, chat.wholeChat());
    }

    private String idOf(Tx tx, Place chat) {
        String id = stored(tx, chat).id;
        if (id == null) {
            id = services.newId();
            restrictions.noteAny(id, false);
            guests.invalidate(asGuest(chat, chat.chat()));
            tx.write("""
                    INSERT INTO chats (id, platform, direct, chat, options, toggles, rooms, created_at)
                    VALUES (?, ?, ?, ?, '', '', '', ?)
                    """, id, chat.platform(), chat.isDirect(), chat.chat(), tx.now());
            cache.put(tx, chat.wholeChat(), new Stored(id, ChatSettings.UNTOUCHED));
        }
        return id;
    }

    private static ChatSettings read(Row row) {
        return new ChatSettings(
                PartialOptions.stored(row.text("options")),
                row.textOrNull("language"),
                toggles(row.text("toggles")),
                words(row.text("rooms"))
                        .map(room -> room.substring(ROOM_MARK.length()))
                        .toList(),
                ZoneId.of(row.text("zone")));
    }

    private static Map<Toggle, Boolean> toggles(String text) {
        return words(text)
                .map(word -> word.split("=", 2))
                .collect(Collectors.toUnmodifiableMap(
                        pair -> Toggle.named(pair[0]).orElseThrow(), pair -> pair[1].equals("on")));
    }

    private static Stream<String> words(String text) {
        return text.isEmpty() ? Stream.empty() : Stream.of(text.split(" ", -1));
    }
}
