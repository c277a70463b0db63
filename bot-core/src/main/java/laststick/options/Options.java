package laststick.options;

import java.time.Duration;
import java.util.Optional;
import java.util.random.RandomGenerator;
import laststick.nim.DuelRows;
import laststick.nim.Level;
import laststick.nim.Position;
import laststick.nim.RandomRows;
import laststick.nim.Rows;
import laststick.nim.Rules;

/** A value for every option, and what each means. */
public record Options(Choices choices) {

    public String get(Option option) {
        return choices.orDefault(option);
    }

    public boolean isDefault(Option option) {
        return get(option).equals(option.byDefault());
    }

    public Options with(Option option, String value) {
        return new Options(choices.with(option, value));
    }

    public Rules rules() {
        return new Rules(get(Option.LAST).equals("wins"), get(Option.TAKE).equals("three"));
    }

    /** The layout of every board, unless each gets a random one. */
    public Optional<Rows> fixedRows() {
        return switch (duel() ? "random" : get(Option.ROWS)) {
            case "random" -> Optional.empty();
            case "classic" -> Optional.of(Rows.CLASSIC);
            default -> Optional.of(Rows.parse(get(Option.ROWS)));
        };
    }

    /** How the next board opens. */
    public Position deal(RandomGenerator random) {
        Rows rows = duel() ? DuelRows.draw(random) : fixedRows().orElseGet(() -> RandomRows.fair(rules(), random));
        return Position.opening(rows, tokens());
    }

    /** Whether each board opens with a race for the first move. */
    public boolean duel() {
        return get(Option.DUEL).equals("on");
    }

    /** A duel deals its own rows, and nobody is given the start. */
    public boolean applies(Option option) {
        return !duel() || (option != Option.ROWS && option != Option.STARTS);
    }

    public int boards() {
        return Integer.parseInt(get(Option.BOARDS));
    }

    public boolean tokens() {
        return get(Option.PASS).equals("on");
    }

    public Optional<Duration> fuse() {
        String seconds = get(Option.FUSE);
        return seconds.equals("off") ? Optional.empty() : Optional.of(Duration.ofSeconds(Long.parseLong(seconds)));
    }

    public boolean twoTaps() {
        return get(Option.TAPS).equals("two");
    }

    public boolean coinFlip() {
        return get(Option.STARTS).equals("coin");
    }

    /** Whether whoever opened the match starts it, by the options or else by the coin. */
    public boolean openerStarts(RandomGenerator random) {
        return coinFlip() ? random.nextBoolean() : get(Option.STARTS).equals("me");
    }

    public Level level() {
        return Level.of(get(Option.LEVEL));
    }
}
