package laststick.features.access;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import laststick.features.settings.ChatRepository;
import laststick.platform.Names;
import laststick.platform.Place;
import laststick.platform.Text;
import laststick.runtime.store.Cached;
import laststick.runtime.store.Later;
import laststick.runtime.store.Row;
import laststick.runtime.store.Tx;
import org.jspecify.annotations.Nullable;

/** The groups that are approved, blocked or waiting. Those of the first two kinds are cached together. */
record GroupRepository(ChatRepository chats) {
    /** Of the approved and blocked together, and again of the waiting. */
    static final int MOST = 1000;

    private static final int LONGEST_TITLE = 40;
    private static final String ONE = " WHERE platform = ? AND chat = ?";
    private static final String WAITING = " FROM group_access WHERE approved = 0 AND blocked = 0";
    private static final String TITLED =
            "SELECT platform, chat, (SELECT title FROM group_totals WHERE group_id = chats.id) AS title FROM chats";
    private static final String EVERY_GROUP = "";
    private static final Cached<String, Decided> DECIDED = new Cached<>(1, (tx, unused) -> ask(tx));

    /**
     * A group that an owner has decided on. A block leaves its approval in place, for when it is lifted.
     *
     * @param id ours
     */
    record Group(Place chat, String id, @Nullable String title, boolean approved, boolean blocked) {
        boolean admitsItsPeople() {
            return approved && !blocked;
        }
    }

    private record Stored(
            Group group, @Nullable String former, @Nullable String guestId) {}

    /** @param byPlace under every id that a group goes by, as a member and as a guest */
    private record Decided(Map<String, Group> byId, Map<Place, Group> byPlace) {
        static Decided of(List<Stored> rows) {
            Decided all = new Decided(new LinkedHashMap<>(), new HashMap<>());
            for (Stored row : rows) {
                Place chat = row.group.chat;
                all.byId.put(row.group.id, row.group);
                all.byPlace.put(chat, row.group);
                all.byPlace.put(asGuest(chat, chat.chat()), row.group);
                if (row.former != null) {
                    all.byPlace.putIfAbsent(groupAt(chat.platform(), row.former), row.group);
                }
                if (row.guestId != null) {
                    all.byPlace.put(asGuest(chat, row.guestId), row.group);
                }
            }
            return all;
        }
    }

    void load(Tx tx) {
        DECIDED.load(tx, EVERY_GROUP);
    }

    Optional<Group> behind(Tx tx, Place chat) {
        return Optional.ofNullable(DECIDED.get(tx, EVERY_GROUP).byPlace.get(chat.wholeChat()));
    }

    Optional<Group> withId(Tx tx, String id) {
        return Optional.ofNullable(DECIDED.get(tx, EVERY_GROUP).byId.get(id));
    }

    /** The latest decision first. */
    List<Group> decided(Tx tx) {
        return List.copyOf(DECIDED.get(tx, EVERY_GROUP).byId.values());
    }

    /** The group itself, and the chats in which it has the bot as a guest. */
    List<Place> placesOf(Tx tx, Group group) {
        return DECIDED.get(tx, EVERY_GROUP).byPlace.entrySet().stream()
                .filter(entry -> entry.getValue().equals(group))
                .map(Map.Entry::getKey)
                .filter(place -> place.equals(group.chat) || !place.chat().equals(group.chat.chat()))
                .sorted(Comparator.comparing(Place::chat))
                .toList();
    }

    void noteGuestId(Tx tx, Group group, String guestId) {
        if (!group.equals(DECIDED.get(tx, EVERY_GROUP).byPlace.put(asGuest(group.chat, guestId), group))) {
            chats.noteGuestId(tx, group.chat, guestId);
        }
    }

    /** The group that has or has had this id, if the bot has ever heard from it. */
    Optional<Target> known(Tx tx, Place named) {
        String sql = TITLED + " WHERE platform = ? AND direct = 0 AND chat = ?";
        return listed(tx, named).or(() -> tx.first(sql, GroupRepository::target, named.platform(), named.chat()));
    }

    /** Those in which the latest games were begun, going back this many members. */
    List<Target> latest(Tx tx, int members) {
        String sql = TITLED
                + " WHERE id IN (SELECT group_id FROM members WHERE played_at > 0 ORDER BY played_at DESC LIMIT ?)"
                + " ORDER BY platform, chat";
        return tx.list(sql, GroupRepository::target, members);
    }

    /** With neither, the group is struck off, and so is told again how to ask. */
    void decide(Tx tx, Target group, boolean approved, boolean blocked) {
        Place chat = group.id().group();
        if (approved || blocked) {
            // It needs an id of ours, even if it has yet to add the bot.
            var unused = chats.groupId(tx, chat);
            tx.write("""
                    INSERT INTO group_access (platform, chat, title, approved, blocked, since) VALUES (?, ?, ?, ?, ?, ?)
                    ON CONFLICT (platform, chat) DO UPDATE
                    SET approved = excluded.approved, blocked = excluded.blocked, since = excluded.since
                    """, chat.platform(), chat.chat(), group.name(), approved, blocked, tx.now());
        } else {
            tx.write("DELETE FROM group_access" + ONE, chat.platform(), chat.chat());
        }
        DECIDED.clear(tx);
    }

    /** Lists a group as waiting, and tells whether that is new. A full list drops the one that has waited longest. */
    boolean startWaiting(Tx tx, Place chat, Optional<String> title) {
        if (listed(tx, chat).isPresent()) {
            return false;
        }
        waiting(tx, MOST - 1, 1).forEach(oldest -> stopWaiting(tx, oldest.id().group()));
        String sql =
                "INSERT INTO group_access (platform, chat, title, approved, blocked, since) VALUES (?, ?, ?, 0, 0, ?)";
        String kept = title.map(Names::oneLine)
                .filter(line -> !line.isEmpty())
                .map(line -> Text.shorten(line, LONGEST_TITLE))
                .orElse(null);
        tx.write(sql, chat.platform(), chat.chat(), kept, tx.now());
        return true;
    }

    void stopWaiting(Tx tx, Place chat) {
        tx.write("DELETE FROM group_access" + ONE + " AND approved = 0 AND blocked = 0", chat.platform(), chat.chat());
    }

    /** The latest first. */
    List<Target> waiting(Tx tx, long skipped, int most) {
        String sql = "SELECT platform, chat, title" + WAITING + " ORDER BY since DESC LIMIT ? OFFSET ?";
        return tx.list(sql, GroupRepository::target, most, skipped);
    }

    int countWaiting(Tx tx) {
        return tx.count("SELECT count(*) AS n" + WAITING);
    }

    /** An act under the new id may have come first, so whatever was decided under either id holds. */
    void moved(Tx tx, Place from, Place to) {
        if (tx.count("SELECT count(*) AS n FROM group_access" + ONE, from.platform(), from.chat()) > 0) {
            tx.write("""
                    INSERT INTO group_access (platform, chat, former, title, approved, blocked, since)
                    SELECT platform, ?, chat, title, approved, blocked, since FROM group_access WHERE platform = ? AND chat = ?
                    ON CONFLICT (platform, chat) DO UPDATE SET former = excluded.former,
                        approved = excluded.approved | group_access.approved, blocked = excluded.blocked | group_access.blocked
                    """, to.chat(), from.platform(), from.chat());
            tx.write("DELETE FROM group_access" + ONE, from.platform(), from.chat());
        }
        DECIDED.clear(tx);
    }

    private static Optional<Target> listed(Tx tx, Place chat) {
        String sql = "SELECT platform, chat, title FROM group_access" + ONE
                + " UNION ALL SELECT platform, chat, title FROM group_access WHERE platform = ? AND former = ?";
        return tx.first(sql, GroupRepository::target, chat.platform(), chat.chat(), chat.platform(), chat.chat());
    }

    private static Later<Decided> ask(Tx tx) {
        String ofChat = " FROM chats WHERE chats.platform = group_access.platform AND direct = 0"
                + " AND chats.chat = group_access.chat)";
        String sql = "SELECT group_access.*, (SELECT id" + ofChat + " AS id, (SELECT guest_id" + ofChat + " AS guest_id"
                + " FROM group_access WHERE approved = 1 OR blocked = 1 ORDER BY since DESC, chat";
        return tx.ask(sql, GroupRepository::read).map(Decided::of);
    }

    private static Stored read(Row row) {
        return new Stored(
                new Group(
                        place(row), row.text("id"), row.textOrNull("title"), row.flag("approved"), row.flag("blocked")),
                row.textOrNull("former"),
                row.textOrNull("guest_id"));
    }

    private static Target target(Row row) {
        return Target.of(place(row), row.textOrNull("title"));
    }

    private static Place place(Row row) {
        return groupAt(row.text("platform"), row.text("chat"));
    }

    private static Place groupAt(String platform, String chat) {
        return new Place(platform, Place.Kind.GROUP, chat, "");
    }

    private static Place asGuest(Place group, String id) {
        return new Place(group.platform(), Place.Kind.GUEST, id, "");
    }
}
