package laststick.app;

import static java.util.Objects.requireNonNullElse;

import java.io.PrintStream;
import java.time.LocalDate;
import java.util.Locale;
import java.util.function.Function;
import laststick.features.owner.Figures;
import laststick.runtime.store.Databases;
import laststick.runtime.store.Queries;

/** Prints the owner's figures. It only reads, so it is safe beside a running bot. */
record StatsCommand(Configuration configuration, PrintStream out) {
    private static final String DAY = "%-10s %8s %8s %8s%s%n";

    void print(LocalDate today) {
        Function<Queries, Figures> reading = database -> Figures.read(database, today.toEpochDay());
        Figures figures = configuration
                .postgres()
                .map(postgres -> postgres.read(reading))
                .orElseGet(() -> Databases.read(configuration.sqlite(), reading));

        out.printf(DAY, "Day (UTC)", "Players", "Groups", "Matches", "");
        for (Figures.Day day : figures.days()) {
            out.printf(DAY, day.date(), day.players(), day.groups(), day.matches(), day.atLeast() ? " +" : "");
        }
        if (figures.days().stream().anyMatch(Figures.Day::atLeast)) {
            out.println("+ At least: before the upgrade, only finished matches were kept to count from.");
        }

        if (!figures.busiest().isEmpty()) {
            out.printf("%n%-30s %8s  %s%n", "Busiest groups", "Matches", "Title");
        }
        for (Figures.Group group : figures.busiest()) {
            String title = requireNonNullElse(group.title(), "(not seen yet)");
            out.printf(Locale.ROOT, "%-30s %8d  %s%n", group.id(), group.matches(), title);
        }
    }
}
