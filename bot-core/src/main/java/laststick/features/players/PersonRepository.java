package laststick.features.players;

import java.time.Duration;
import java.util.Optional;
import laststick.platform.Person;
import laststick.platform.PersonId;
import laststick.rules.match.Player;
import laststick.runtime.store.Cached;
import laststick.runtime.store.Later;
import laststick.runtime.store.Tx;

/** Each person's name and coins. Only their own action creates their row, so that erasing it is final. */
public final class PersonRepository {
    private static final int FIRST_COINS = 60;
    private static final int MOST_EARNED_A_DAY = 100;
    private static final Duration BETWEEN_REMINDERS = Duration.ofMinutes(30);
    static final String ONE = " WHERE platform = ? AND person = ?";

    private record Earned(long day, int coins) {}

    private static final Cached<PersonId, Optional<Earned>> EARNED = new Cached<>(
            5_000,
            (tx, id) -> tx.askFirst(
                    "SELECT earned_on, earned FROM people" + ONE,
                    row -> new Earned(row.number("earned_on"), row.integer("earned")),
                    id.platform(),
                    id.id()));

    PersonRepository() {}

    /** Makes sure that someone who has just acted has a row, under their current name. A visitor earns nothing, and has none. */
    public void enrol(Tx tx, Person person) {
        if (person.id().isVisitor()) {
            return;
        }
        tx.write("""
                INSERT INTO people (platform, person, name, coins) VALUES (?, ?, ?, ?)
                ON CONFLICT (platform, person) DO UPDATE SET name = excluded.name WHERE people.name <> excluded.name
                """, person.id().platform(), person.id().id(), person.name(), FIRST_COINS);
    }

    public Optional<Player.Human> find(Tx tx, PersonId id) {
        return tx.first(
                "SELECT name FROM people" + ONE, row -> new Player.Human(id, row.text("name")), id.platform(), id.id());
    }

    public int coins(Tx tx, PersonId id) {
        return askCoins(tx, id).get();
    }

    Later<Integer> askCoins(Tx tx, PersonId id) {
        return tx.askFirst("SELECT coins FROM people" + ONE, row -> row.integer("coins"), id.platform(), id.id())
                .map(found -> found.orElse(FIRST_COINS));
    }

    /** Takes the coins if there are enough, and tells whether there were. */
    public boolean spend(Tx tx, PersonId id, int coins) {
        return tx.update(
                        "UPDATE people SET coins = coins - ?" + ONE + " AND coins >= ?",
                        coins,
                        id.platform(),
                        id.id(),
                        coins)
                > 0;
    }

    /** Adds coins, whatever the day's limit. */
    public void grant(Tx tx, PersonId id, int coins) {
        tx.write("UPDATE people SET coins = coins + ?" + ONE, coins, id.platform(), id.id());
    }

    /** Notes that the person is being reminded, unless the last time was too recent. */
    public boolean claimReminder(Tx tx, PersonId id) {
        String sql = "UPDATE people SET reminded_at = ?" + ONE + " AND reminded_at <= ?";
        return tx.update(sql, tx.now(), id.platform(), id.id(), tx.now().minus(BETWEEN_REMINDERS)) > 0;
    }

    /** Adds as many of the coins as the day's limit leaves, and returns how many that was. */
    int earn(Tx tx, PersonId id, int coins) {
        int today = EARNED.get(tx, id)
                .filter(last -> last.day() == tx.today())
                .map(Earned::coins)
                .orElse(0);
        int paid = Math.min(coins, MOST_EARNED_A_DAY - today);
        String sql = "UPDATE people SET coins = coins + ?, earned = ?, earned_on = ?" + ONE;
        tx.write(sql, paid, today + paid, tx.today(), id.platform(), id.id());
        EARNED.put(tx, id, Optional.of(new Earned(tx.today(), today + paid)));
        return paid;
    }

    void forget(Tx tx, PersonId id) {
        tx.write("DELETE FROM people" + ONE, id.platform(), id.id());
        EARNED.drop(tx, id);
    }
}
