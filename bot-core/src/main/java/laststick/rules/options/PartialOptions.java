package laststick.rules.options;

import java.util.EnumMap;
import java.util.Optional;
import java.util.StringJoiner;
import laststick.rules.nim.Rows;
import org.jspecify.annotations.Nullable;

/** The options that one source sets: a command, a chat's settings or the operator's configuration. */
public final class PartialOptions {
    public static final PartialOptions NONE = new PartialOptions(new EnumMap<>(Option.class));

    private final EnumMap<Option, String> values;

    private PartialOptions(EnumMap<Option, String> values) {
        this.values = values;
    }

    /** Reads what {@link #toString} wrote. What people type goes through {@code OptionParser}. */
    public static PartialOptions stored(String text) {
        EnumMap<Option, String> values = new EnumMap<>(Option.class);
        for (String pair : text.split(" ", -1)) {
            int equals = pair.indexOf('=');
            if (equals > 0) {
                values.put(Option.named(pair.substring(0, equals)).orElseThrow(), pair.substring(equals + 1));
            }
        }
        return new PartialOptions(values);
    }

    public Optional<String> get(Option option) {
        return Optional.ofNullable(values.get(option));
    }

    public String orDefault(Option option) {
        return values.getOrDefault(option, option.byDefault());
    }

    /** Sets a value that is already in its stored spelling. */
    public PartialOptions with(Option option, String value) {
        EnumMap<Option, String> changed = values.clone();
        changed.put(option, value);
        return new PartialOptions(changed);
    }

    public PartialOptions without(Option option) {
        EnumMap<Option, String> changed = values.clone();
        changed.remove(option);
        return new PartialOptions(changed);
    }

    /** These choices, with the gaps filled from a weaker source. */
    public PartialOptions over(PartialOptions weaker) {
        EnumMap<Option, String> merged = weaker.values.clone();
        merged.putAll(values);
        return new PartialOptions(merged);
    }

    /** What is wrong with these choices as a whole. Sources may be partial, so ask it of the merged result. */
    public Optional<Parsed.Problem> problem() {
        ResolvedOptions options = new ResolvedOptions(this);
        if (options.duel() && options.rules().capped()) {
            return Optional.of(new Parsed.CappedDuel());
        }
        return options.fixedRows()
                .filter(rows -> !options.rules().capped() && rows.at(rows.longest()) > Rows.LONGEST_UNCAPPED)
                .map(Parsed.NeedsCap::new);
    }

    /** Fills every gap with its default. */
    public ResolvedOptions resolve() {
        EnumMap<Option, String> all = values.clone();
        for (Option option : Option.values()) {
            all.putIfAbsent(option, option.byDefault());
        }
        return new ResolvedOptions(new PartialOptions(all));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PartialOptions choices && values.equals(choices.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    /** As they would be typed: {@code last=wins boards=5}. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(" ");
        values.forEach((option, value) -> text.add(option.key() + "=" + value));
        return text.toString();
    }
}
