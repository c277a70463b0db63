package laststick.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import laststick.runtime.store.Databases;
import laststick.runtime.store.Postgres;
import laststick.runtime.store.StoreException;
import laststick.terminal.TerminalPlatform;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** Reads the command line, runs the command, and turns a failure into a message and an exit code. */
@Command(
        name = "last-stick",
        description = "Nim as a Telegram and Discord bot. With no command it serves if a token is set, and else plays.",
        footer = "%nSettings come from the environment, .env and config/last-stick.yaml.%nSee docs/configuration.md.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        subcommands = CommandLine.HelpCommand.class,
        scope = ScopeType.INHERIT)
public final class Main implements Callable<Integer> {
    /** Trying again may help. */
    private static final int FAILED = 1;

    /** Trying again cannot help, so the systemd unit does not. */
    private static final int MISTAKEN = 2;

    private final Map<String, String> environment;
    private final Path folder;
    private final PrintStream out;
    private final PrintStream err;

    Main(Map<String, String> environment, Path folder, PrintStream out, PrintStream err) {
        this.environment = environment;
        this.folder = folder;
        this.out = out;
        this.err = err;
    }

    public static void main(String[] arguments) {
        // Java 17 would follow the locale, and a service often has none.
        System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8));
        System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
        ClassArchive.tidy();
        System.exit(new Main(System.getenv(), Path.of("").toAbsolutePath(), System.out, System.err).run(arguments));
    }

    int run(String... arguments) {
        CommandLine line = new CommandLine(this)
                .setOut(new PrintWriter(out, true, UTF_8))
                .setErr(new PrintWriter(err, true, UTF_8))
                .setSubcommandsCaseInsensitive(true)
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((failure, command, parsed) -> report(failure));
        // So that --level=hard reaches the option parser, which understands it.
        requireNonNull(line.getSubcommands().get("play")).setUnmatchedOptionsArePositionalParams(true);
        return line.execute(arguments);
    }

    private int report(Exception failure) {
        if (failure instanceof UsageException || failure instanceof StoreException) {
            err.println(failure.getMessage());
        } else {
            LoggerFactory.getLogger(Main.class).error("Last Stick has met a bug", failure);
        }
        return failure instanceof UsageException ? MISTAKEN : FAILED;
    }

    private Configuration configuration() {
        Configuration configuration = Configuration.load(environment, folder);
        Logging.setUp(configuration.logLevel(), configuration.secrets());
        return configuration;
    }

    @Override
    public Integer call() {
        Configuration configuration = configuration();
        if (configuration.accounts().isEmpty()) {
            try (TerminalPlatform terminal = TerminalPlatform.open()) {
                if (terminal.interactive()) {
                    return PlayCommand.of(configuration, List.of()).on(terminal);
                }
            }
        }
        new ServeCommand(configuration, out).run();
        return 0;
    }

    @Command(
            name = "play",
            description = "Play in this terminal, with no token.",
            customSynopsis = {"last-stick play [friend] [OPTION...]", "       last-stick play learn|puzzle|rush"})
    int play(
            @Parameters(
                            paramLabel = "OPTION",
                            arity = "*",
                            description = "As in a chat, such as level=hard boards=1. See docs/terminal.md.")
                    @Nullable
                    List<String> words) {
        PlayCommand play = PlayCommand.of(configuration(), requireNonNullElse(words, List.of()));
        try (TerminalPlatform terminal = TerminalPlatform.open()) {
            return play.on(terminal);
        }
    }

    @Command(name = "table", description = "Play at the table in a browser, with no token.")
    void table(
            @Option(
                            names = "--listen",
                            paramLabel = "HOST:PORT",
                            defaultValue = TableCommand.USUAL_ADDRESS,
                            description = "Where to serve the page (default: ${DEFAULT-VALUE}).")
                    String listen,
            @Option(names = "--no-browser", description = "Only print the address.") boolean noBrowser) {
        new TableCommand(configuration(), environment, out).run(listen, !noBrowser);
    }

    @Command(name = "serve", description = "Run the bot on each platform that has a token.")
    void serve() {
        new ServeCommand(configuration(), out).run();
    }

    @Command(name = "check", description = "Validate the configuration and print it, secrets hidden.")
    void check(
            @Option(names = "--online", description = "Also try the tokens, the database and the table.")
                    boolean online)
            throws InterruptedException {
        CheckCommand check = new CheckCommand(configuration(), out);
        check.print();
        if (online) {
            check.connect();
        }
    }

    @Command(name = "stats", description = "Players, groups and matches of the last 30 days, also while the bot runs.")
    void stats() {
        new StatsCommand(configuration(), out).print(LocalDate.now(ZoneOffset.UTC));
    }

    @Command(name = "backup", description = "Copy the SQLite database, also while the bot runs.")
    void backup(@Parameters(paramLabel = "FILE", description = "A file that does not exist yet.") Path file) {
        Path database = sqlite("back it up with pg_dump");
        Databases.backUp(database, folder.resolve(file));
        out.println("Backed up " + database + " to " + folder.resolve(file).normalize());
    }

    @Command(name = "restore", description = "Put a backup in the SQLite database's place, and keep what it replaces.")
    void restore(@Parameters(paramLabel = "FILE", description = "A backup, which stays as it is.") Path file) {
        Path database = sqlite("restore it with pg_restore, or copy a SQLite backup in with import");
        Databases.restore(folder.resolve(file), database, Instant.now())
                .ifPresent(kept -> out.println("Moved the old database to " + kept));
        out.println("Restored " + database + " from " + folder.resolve(file).normalize());
    }

    private Path sqlite(String onPostgres) {
        Configuration configuration = configuration();
        if (configuration.postgres().isPresent()) {
            throw new UsageException("The data is in PostgreSQL, so " + onPostgres + ". This command is for SQLite.");
        }
        return configuration.sqlite().normalize();
    }

    @Command(
            name = "import",
            description = "Copy a SQLite database into the empty PostgreSQL one that LAST_STICK_DATABASE names.")
    void importFrom(@Parameters(paramLabel = "FILE", description = "The SQLite database, or a backup.") Path file) {
        Postgres postgres = configuration()
                .postgres()
                .orElseThrow(
                        () -> new UsageException("Set LAST_STICK_DATABASE to the postgresql:// URL to copy into."));
        postgres.check();
        out.println("Copied " + postgres.copyFrom(folder.resolve(file)) + " rows to " + postgres.location());
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "Last Stick " + requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(not packaged)")
            };
        }
    }
}
