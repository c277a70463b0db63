package laststick.runtime.store;

import java.util.function.Function;

/**
 * A query whose rows are remembered until the commit, so that it can be {@link ReadAhead#expect read ahead} and asked
 * again for nothing. Keep it in a constant.
 *
 * <p>{@link Tx#update} makes the store forget the queries that name its table. Whoever changes their rows with
 * {@link Tx#write} must call {@link Tx#changed}.
 */
public record Query<T>(String sql, Function<Row, T> reader) {}
