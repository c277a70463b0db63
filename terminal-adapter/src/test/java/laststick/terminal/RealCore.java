package laststick.terminal;

import java.util.List;
import java.util.Set;
import laststick.LastStick;
import laststick.Outsiders;
import laststick.rules.options.PartialOptions;
import laststick.runtime.store.Database;
import laststick.runtime.store.Databases;

/** The real core behind a terminal, with no flourishes. */
final class RealCore {
    private RealCore() {}

    static int play(TerminalPlatform terminal, TerminalGame game, String options) {
        try (Database database = Databases.inMemory();
                LastStick core = LastStick.start(
                        database,
                        List.of(terminal),
                        new LastStick.Config(
                                PartialOptions.NONE, false, false, time -> {}, null, Outsiders.ADMITTED, Set.of()))) {
            return terminal.run(core, game, options);
        }
    }
}
