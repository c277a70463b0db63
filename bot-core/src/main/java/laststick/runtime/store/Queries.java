package laststick.runtime.store;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The reading side of a {@link Tx}, which is all that a command beside a running bot is given. */
public interface Queries {
    <T> Later<List<T>> ask(String sql, Function<Row, T> reader, @Nullable Object... values);
}
