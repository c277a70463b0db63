package laststick.match;

import java.util.function.Function;

/** One value for each seat. */
public record Both<T>(T red, T blue) {

    public static <T> Both<T> from(Function<Seat, T> value) {
        return new Both<>(value.apply(Seat.RED), value.apply(Seat.BLUE));
    }

    public T of(Seat seat) {
        return seat == Seat.RED ? red : blue;
    }

    Both<T> with(Seat seat, T value) {
        return seat == Seat.RED ? new Both<>(value, blue) : new Both<>(red, value);
    }
}
