package laststick.runtime.store;

import static java.util.Objects.requireNonNull;

import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The answer to a query that may not have been sent yet. Queries that are asked before any is needed share a round trip. */
public final class Later<T> {
    private @Nullable Supplier<T> source;
    private @Nullable T value;

    Later(Supplier<T> source) {
        this.source = source;
    }

    public static <T> Later<T> of(T value) {
        return new Later<>(() -> value);
    }

    /** Waits for the database, unless the answer has come with another. */
    public T get() {
        if (source != null) {
            value = source.get();
            source = null;
        }
        return requireNonNull(value);
    }

    public <R> Later<R> map(Function<T, R> how) {
        return new Later<>(() -> how.apply(get()));
    }
}
