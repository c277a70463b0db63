package laststick.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import laststick.platform.Abilities;
import laststick.platform.Card;
import laststick.platform.Errand;
import laststick.platform.Inbox;
import laststick.platform.Interaction;
import laststick.platform.Outcome;
import laststick.platform.Person;
import laststick.platform.Place;
import laststick.platform.Platform;
import laststick.runtime.text.Languages;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;

/** The process's own terminal, or its standard streams where there is none. */
public final class TerminalPlatform implements Platform, AutoCloseable {
    static final String NAME = "terminal";
    private static final Abilities ABILITIES =
            new Abilities(true, true, List.of(), List.of(), 0, Set.of(Abilities.Trait.NO_CHATS));

    private final UserInterface ui;
    private final CardStack cards;

    TerminalPlatform(UserInterface ui) {
        this.ui = ui;
        this.cards = new CardStack(ui);
    }

    /** Played by keys if standard input and output are both a terminal, and else by a label a line. */
    @SuppressWarnings("SystemConsoleNull") // Only a short cut: where there always is a console, JLine finds it dumb.
    public static TerminalPlatform open() {
        Terminal terminal = System.console() == null ? null : systemTerminal();
        return terminal == null
                ? piped(System.in, System.out, System.err)
                : new TerminalPlatform(
                        new KeyboardInterface(terminal, loginName(), Languages.forTag(language(System.getenv()))));
    }

    /** Java's own locale is English unless the system has the named one installed, which a container seldom does. */
    static String language(Map<String, String> environment) {
        return Stream.of("LC_ALL", "LC_MESSAGES", "LANG")
                .map(name -> environment.getOrDefault(name, "").replaceFirst("[.@].*", ""))
                .filter(locale -> !locale.isEmpty())
                .findFirst()
                .orElse(Locale.getDefault().getLanguage());
    }

    private static String loginName() {
        return System.getenv().getOrDefault("USER", System.getProperty("user.name"));
    }

    /** Played by a label a line. */
    public static TerminalPlatform piped(InputStream in, PrintStream out, PrintStream err) {
        return new TerminalPlatform(new PipeInterface(new BufferedReader(new InputStreamReader(in, UTF_8)), out, err));
    }

    private static @Nullable Terminal systemTerminal() {
        try {
            Terminal terminal = TerminalBuilder.builder()
                    .system(true)
                    .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                    .encoding(UTF_8)
                    // Asking the terminal about it costs half a second where no answer comes.
                    .graphemeCluster(false)
                    .dumb(true)
                    .build();
            if (!terminal.getType().startsWith(Terminal.TYPE_DUMB)) {
                return terminal;
            }
            terminal.close();
            return null;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Whether someone is watching and pressing keys, so that flourishes and lifting are worth having. */
    public boolean interactive() {
        return ui instanceof KeyboardInterface;
    }

    /**
     * Plays until the player quits or the input ends.
     *
     * @param options for the command that opens the game, as they would be typed in a chat
     * @return the exit code
     */
    public int run(Inbox inbox, TerminalGame game, String options) {
        try {
            LocalPlayers players = new LocalPlayers(inbox, cards, game, ui);
            players.open(options);
            return ui.play(cards, players);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Abilities abilities() {
        return ABILITIES;
    }

    @Override
    public boolean ready() {
        return true;
    }

    @Override
    public Optional<String> directLink(String payload) {
        return Optional.empty();
    }

    @Override
    public CompletableFuture<Boolean> probe() {
        return CompletableFuture.completedFuture(true);
    }

    @Override
    public Optional<String> miniAppLink(String payload) {
        return Optional.empty();
    }

    @Override
    public CompletableFuture<Errand.Result> run(Place group, Errand errand) {
        return CompletableFuture.completedFuture(new Errand.Refused(Errand.Reason.OTHER, "there are no groups here"));
    }

    @Override
    public Optional<String> addToGroupLink() {
        return Optional.empty();
    }

    @Override
    public CompletableFuture<Outcome> delete(Place place, String address, Card instead) {
        return edit(place, address, instead, null);
    }

    @Override
    public CompletableFuture<Outcome> post(Place place, Card card, boolean privately, @Nullable Interaction cause) {
        Person reader = privately && cause != null ? cause.person() : null;
        return CompletableFuture.completedFuture(new Outcome.Accepted(cards.post(place, card, reader)));
    }

    @Override
    public CompletableFuture<Outcome> edit(Place place, String address, Card card, @Nullable Interaction cause) {
        return CompletableFuture.completedFuture(
                cards.edit(address, card) ? new Outcome.Accepted(address) : new Outcome.Unreachable("it is too old"));
    }

    /** Leaves the terminal as it was found. */
    @Override
    public void close() {
        ui.close();
    }
}
