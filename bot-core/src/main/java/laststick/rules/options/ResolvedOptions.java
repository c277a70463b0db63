package laststick.rules.options;

import java.time.Duration;
import java.util.Optional;
import java.util.random.RandomGenerator;
import laststick.rules.nim.DuelRows;
import laststick.rules.nim.Level;
import laststick.rules.nim.Position;
import laststick.rules.nim.RandomRows;
import laststick.rules.nim.Rows;
import laststick.rules.nim.Rules;

/** A value for every option, and what each means. */
public record ResolvedOptions(PartialOptions choices) {

    public String get(Option option) {
        return choices.orDefault(option);
    }

    public boolean isDefault(Option option) {
        return get(option).equals(option.byDefault());
    }

    public ResolvedOptions with(Option option, String value) {
        return new ResolvedOptions(choices.with(option, value));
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
