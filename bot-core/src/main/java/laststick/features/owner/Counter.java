package laststick.features.owner;

import com.github.benmanes.caffeine.cache.Cache;
import java.util.List;
import laststick.features.settings.ChatRepository;
import laststick.platform.Names;
import laststick.platform.Person;
import laststick.platform.PersonId;
import laststick.platform.Text;
import laststick.runtime.routing.Hooks;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Store;
import laststick.runtime.store.Tx;

/** Counts the {@link Figures} as games are played. Counting only writes, so no player waits for the database over it. */
final class Counter {
    private static final int CACHED = 10_000;
    private static final int LONGEST_TITLE = 40;

    /** Each row has a sum of its own to take off, and the statements for so many still fit one round trip. */
    private static final int PURGED_AT_ONCE = 50;

    private record GroupDay(String group, long day, long matches) {}

    private final ChatRepository chats;

    /** These two only save writes: the statements count nothing twice without them. */
    private final Cache<PersonId, Long> countedPlayers;

    private final Cache<String, Long> countedGroups;

    /** As last seen. A title is stored only while its group has figures. */
    private final Cache<String, String> titles;

    Counter(Store store, ChatRepository chats) {
        this.chats = chats;
        countedPlayers = store.cache(CACHED);
        countedGroups = store.cache(CACHED);
        titles = store.cache(CACHED);
    }

    void count(Tx tx, Hooks.Play play) {
        Long today = tx.today();
        int matches = play.endsMatch() ? 1 : 0;
        String group = play.group();
        List<PersonId> newPlayers = play.people().stream()
                .filter(person -> !today.equals(countedPlayers.asMap().put(person, today)))
                .toList();
        boolean newGroup = group != null && !today.equals(countedGroups.asMap().put(group, today));
        if (newPlayers.isEmpty() && !newGroup && matches == 0) {
            return;
        }

        tx.write("""
                INSERT INTO daily_figures (played_on, players, group_count, matches, at_least) VALUES (?, 0, 0, ?, 0)
                ON CONFLICT (played_on) DO UPDATE SET matches = daily_figures.matches + excluded.matches
                """, today, matches);
        newPlayers.forEach(person -> countPlayer(tx, person, today));
        if (group != null) {
            countGroup(tx, group, today, matches);
        }
    }

    private static void countPlayer(Tx tx, PersonId person, long today) {
        tx.write("""
                UPDATE daily_figures SET players = players + 1 WHERE played_on = ?
                    AND NOT EXISTS (SELECT 1 FROM counted_players c WHERE platform = ? AND person = ? AND c.played_on = ?)
                """, today, person.platform(), person.id(), today);
        tx.write("""
                INSERT INTO counted_players (platform, person, played_on) VALUES (?, ?, ?)
                ON CONFLICT (platform, person) DO UPDATE SET played_on = excluded.played_on
                """, person.platform(), person.id(), today);
    }

    private void countGroup(Tx tx, String group, long today, int matches) {
        tx.write("""
                UPDATE daily_figures SET group_count = group_count + 1 WHERE played_on = ?
                    AND NOT EXISTS (SELECT 1 FROM group_days g WHERE group_id = ? AND g.played_on = ?)
                """, today, group, today);
        tx.write("""
                INSERT INTO group_days (group_id, played_on, matches) VALUES (?, ?, ?)
                ON CONFLICT (group_id, played_on) DO UPDATE SET matches = group_days.matches + excluded.matches
                """, group, today, matches);
        tx.write("""
                INSERT INTO group_totals (group_id, title, played_on, matches) VALUES (?, ?, ?, ?)
                ON CONFLICT (group_id) DO UPDATE SET title = coalesce(excluded.title, group_totals.title),
                    played_on = excluded.played_on, matches = group_totals.matches + excluded.matches
                """, group, titles.getIfPresent(group), today, matches);
    }

    void noteTitle(Request request) {
        String title = Names.oneLine(request.act().interaction().groupTitle().orElse(""));
        if (title.isEmpty() || !request.place().isGroup()) {
            return;
        }
        String group = chats.groupId(request.tx(), request.place()).orElseThrow();
        String kept = Text.shorten(title, LONGEST_TITLE);
        if (!kept.equals(titles.asMap().put(group, kept))) {
            request.tx()
                    .write(
                            "UPDATE group_totals SET title = ? WHERE group_id = ? AND coalesce(title, '') <> ?",
                            kept,
                            group,
                            kept);
        }
    }

    void forget(Tx tx, Person person) {
        countedPlayers.invalidate(person.id());
        tx.write(
                "DELETE FROM counted_players WHERE platform = ? AND person = ?",
                person.id().platform(),
                person.id().id());
    }

    static boolean purgePlayers(Tx tx) {
        String sql = """
                DELETE FROM counted_players WHERE (platform, person) IN
                    (SELECT platform, person FROM counted_players WHERE played_on < ? ORDER BY played_on LIMIT ?)
                """;
        return tx.update(sql, tx.today(), PURGED_AT_ONCE) == PURGED_AT_ONCE;
    }

    static boolean purgeDays(Tx tx) {
        long first = Figures.firstDay(tx.today());
        tx.write("""
                DELETE FROM daily_figures WHERE played_on IN
                    (SELECT played_on FROM daily_figures WHERE played_on < ? ORDER BY played_on LIMIT 100)
                """, first);
        List<GroupDay> old = tx.list(
                "SELECT * FROM group_days WHERE played_on < ? ORDER BY played_on LIMIT " + PURGED_AT_ONCE,
                row -> new GroupDay(row.text("group_id"), row.number("played_on"), row.number("matches")),
                first);
        for (GroupDay each : old) {
            tx.write("DELETE FROM group_days WHERE group_id = ? AND played_on = ?", each.group, each.day);
            tx.write("UPDATE group_totals SET matches = matches - ? WHERE group_id = ?", each.matches, each.group);
            tx.write("DELETE FROM group_totals WHERE group_id = ? AND played_on = ?", each.group, each.day);
        }
        return old.size() == PURGED_AT_ONCE;
    }
}
