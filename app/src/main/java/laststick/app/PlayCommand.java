package laststick.app;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import laststick.LastStick;
import laststick.Outsiders;
import laststick.rules.options.Option;
import laststick.rules.options.Parsed;
import laststick.rules.options.PartialOptions;
import laststick.runtime.parsing.OptionParser;
import laststick.runtime.store.Database;
import laststick.runtime.store.Databases;
import laststick.terminal.TerminalGame;
import laststick.terminal.TerminalPlatform;

/**
 * Runs a game in the terminal, on the same core as the bot and a database that lasts as long as it does.
 *
 * @param options as they were typed
 */
record PlayCommand(Configuration configuration, TerminalGame game, String options) {
    /** The first word may name the game. */
    static PlayCommand of(Configuration configuration, List<String> words) {
        String first = words.isEmpty() ? "" : words.get(0);
        Optional<TerminalGame> named = Arrays.stream(TerminalGame.values())
                .filter(game -> game.name().equalsIgnoreCase(first))
                .findFirst();
        String options = String.join(" ", words.subList(named.isPresent() ? 1 : 0, words.size()));
        PlayCommand play = new PlayCommand(configuration, named.orElse(TerminalGame.BOT), options);
        play.validate();
        return play;
    }

    /** The core would only say so on a card, and a script needs an exit code. */
    private void validate() {
        if (game != TerminalGame.BOT && game != TerminalGame.FRIEND && !options.isBlank()) {
            throw new UsageException("Lessons, the puzzle and the rush take no options.");
        }
        Parsed parsed = OptionParser.parse(options);
        Optional<Parsed.Problem> problem = parsed instanceof Parsed.Understood understood
                ? understood.choices().over(configuration.rules()).problem()
                : Optional.of((Parsed.Problem) parsed);
        if (problem.isPresent()) {
            throw new UsageException(LastStick.explain(problem.get()));
        }
        if (game == TerminalGame.FRIEND
                && ((Parsed.Understood) parsed)
                        .choices()
                        .over(configuration.rules())
                        .resolve()
                        .duel()) {
            throw new UsageException(
                    "A duel needs a keyboard for each player. Play it against the bot, or set duel=off.");
        }
    }

    int on(TerminalPlatform terminal) {
        boolean byKeys = terminal.interactive();
        PartialOptions rules =
                configuration.rules().over(byKeys ? PartialOptions.NONE.with(Option.TAPS, "two") : PartialOptions.NONE);
        LastStick.Config config = new LastStick.Config(
                rules, byKeys && configuration.flourishes(), false, time -> {}, null, Outsiders.ADMITTED, Set.of());
        try (Database database = Databases.inMemory();
                LastStick core = LastStick.start(database, List.of(terminal), config)) {
            return terminal.run(core, game, options);
        }
    }
}
