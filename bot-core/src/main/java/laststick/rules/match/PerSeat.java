package laststick.rules.match;

import java.util.List;
import java.util.function.Function;

/** One value for each seat. */
public record PerSeat<T>(T red, T blue) {

    public static <T> PerSeat<T> from(Function<Seat, T> value) {
        return new PerSeat<>(value.apply(Seat.RED), value.apply(Seat.BLUE));
    }

    public T of(Seat seat) {
        return seat == Seat.RED ? red : blue;
    }

    public List<T> both() {
        return List.of(red, blue);
    }

    PerSeat<T> with(Seat seat, T value) {
        return seat == Seat.RED ? new PerSeat<>(value, blue) : new PerSeat<>(red, value);
    }
}
