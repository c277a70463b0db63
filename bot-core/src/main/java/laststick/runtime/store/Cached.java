package laststick.runtime.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.stats.CacheStats;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/**
 * A query whose answers are kept in a bounded {@link Store#cache}, which any rollback empties. It is private to the
 * repository that writes its rows, and each of those writes must put, change or drop what it affects.
 *
 * <p>Each store has its own answers, so this can be a constant.
 */
public final class Cached<K, V> {
    private final int size;
    private final BiFunction<Tx, K, Later<V>> query;

    public Cached(int size, BiFunction<Tx, K, Later<V>> query) {
        this.size = size;
        this.query = query;
    }

    public V get(Tx tx, K key) {
        return load(tx, key).get();
    }

    /** Asks for what is missing without waiting, so that several keys, also of other caches, take one round trip. */
    public Later<V> load(Tx tx, K key) {
        return in(tx).get(key, missing -> query.apply(tx, missing));
    }

    public void put(Tx tx, K key, V value) {
        in(tx).put(key, Later.of(value));
    }

    /** Leaves a key that is not cached as it is. */
    public void change(Tx tx, K key, UnaryOperator<V> how) {
        Optional.ofNullable(in(tx).asMap().get(key)).ifPresent(known -> put(tx, key, how.apply(known.get())));
    }

    public void drop(Tx tx, K key) {
        in(tx).invalidate(key);
    }

    public void dropAll(Tx tx, Iterable<K> keys) {
        in(tx).invalidateAll(keys);
    }

    public void clear(Tx tx) {
        in(tx).invalidateAll();
    }

    /** Any thread may ask. */
    public CacheStats stats(Store store) {
        return store.cache(this, size).stats();
    }

    private Cache<K, Later<V>> in(Tx tx) {
        return tx.store().cache(this, size);
    }
}
