package laststick.features.access;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.runtime.store.Cached;
import laststick.runtime.store.Row;
import laststick.runtime.store.Signatures;
import laststick.runtime.store.Tx;
import org.jspecify.annotations.Nullable;

/** The people whom an owner has blocked. They are few, so all are cached together, and an act costs no statement. */
record BlockRepository(Signatures signatures) {
    static final int MOST = 1000;

    private static final int DIGEST = 20;
    private static final String EVERYONE = "";
    private static final Cached<String, Blocks> ALL = new Cached<>(
            1,
            (tx, unused) -> tx.ask("SELECT * FROM blocks ORDER BY since DESC, digest", BlockRepository::read)
                    .map(Blocks::of));

    /**
     * One person's block.
     *
     * @param person null after {@code /forget}
     * @param name null then too, or if the bot has never known it
     */
    record Block(
            String digest,
            @Nullable PersonId person,
            @Nullable String name,
            Instant since) {}

    private record Blocks(List<Block> latestFirst, Map<PersonId, Block> known, Map<String, Block> forgotten) {
        static Blocks of(List<Block> all) {
            Blocks blocks = new Blocks(all, new HashMap<>(), new HashMap<>());
            for (Block block : all) {
                if (block.person == null) {
                    blocks.forgotten.put(block.digest, block);
                } else {
                    blocks.known.put(block.person, block);
                }
            }
            return blocks;
        }
    }

    void load(Tx tx) {
        ALL.load(tx, EVERYONE);
        signatures.load(tx);
    }

    List<Block> latestFirst(Tx tx) {
        return ALL.get(tx, EVERYONE).latestFirst;
    }

    Optional<Block> on(Tx tx, PersonId person) {
        Blocks all = ALL.get(tx, EVERYONE);
        Optional<Block> known = Optional.ofNullable(all.known.get(person));
        return known.isPresent() || all.forgotten.isEmpty() ? known : forgotten(tx, digest(tx, person));
    }

    Optional<Block> forgotten(Tx tx, String digest) {
        return Optional.ofNullable(ALL.get(tx, EVERYONE).forgotten.get(digest));
    }

    /** On some platforms a group's id looks like a person's, so one that the bot had never seen was blocked as a person. */
    boolean holds(Tx tx, Place chat) {
        return ALL.get(tx, EVERYONE).known.containsKey(new PersonId(chat.platform(), chat.chat()));
    }

    void add(Tx tx, PersonId person, @Nullable String name) {
        tx.write(
                "INSERT INTO blocks (digest, platform, person, name, since) VALUES (?, ?, ?, ?, ?)",
                digest(tx, person),
                person.platform(),
                person.id(),
                name,
                tx.now());
        ALL.clear(tx);
    }

    void remove(Tx tx, Block block) {
        tx.write("DELETE FROM blocks WHERE digest = ?", block.digest);
        ALL.clear(tx);
    }

    void forget(Tx tx, PersonId person) {
        if (ALL.get(tx, EVERYONE).known.containsKey(person)) {
            String sql = "UPDATE blocks SET person = NULL, name = NULL WHERE platform = ? AND person = ?";
            tx.write(sql, person.platform(), person.id());
            ALL.clear(tx);
        }
    }

    /** Stored digests were made from these very words. */
    private String digest(Tx tx, PersonId person) {
        return signatures.sign(tx, "block " + person.platform() + " " + person.id(), DIGEST);
    }

    private static Block read(Row row) {
        String person = row.textOrNull("person");
        return new Block(
                row.text("digest"),
                person == null ? null : new PersonId(row.text("platform"), person),
                row.textOrNull("name"),
                row.instant("since"));
    }
}
