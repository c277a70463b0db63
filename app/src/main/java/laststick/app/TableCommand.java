package laststick.app;

import java.io.IOException;
import java.io.PrintStream;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import laststick.LastStick;
import laststick.store.Database;
import laststick.store.Databases;
import laststick.web.TableServer;
import org.jline.utils.Signals;

/** Serves the web table with no token, to one local player, until it is told to stop. */
record TableCommand(Configuration configuration, Map<String, String> environment, PrintStream out) {
    /** Fixed, so that an open page finds the table again after a restart. */
    static final String USUAL_ADDRESS = "127.0.0.1:8642";

    void run(String listenAt, boolean openBrowser) {
        InetSocketAddress listen = SettingValue.addressOf(listenAt)
                .orElseThrow(() -> new UsageException("--listen cannot be " + UsageException.quote(listenAt)
                        + ". It takes host:port, such as " + USUAL_ADDRESS + "."));
        String host = listen.getHostString();
        URI address = URI.create("http://" + (List.of("0.0.0.0", "[::]").contains(host) ? "localhost" : host) + ":"
                + listen.getPort() + "/");
        CompletableFuture<Void> stop = new CompletableFuture<>();
        LastStick.Config config =
                new LastStick.Config(configuration.rules(), configuration.flourishes(), false, time -> {}, address);
        try (Database database = Databases.sqlite(file());
                LastStick core = LastStick.start(database, List.of(), config);
                TableServer unused = TableServer.local(listen, core::connect)) {
            List.of("TERM", "INT").forEach(signal -> Signals.register(signal, () -> stop.complete(null)));
            out.println("The table is at " + address + " until you press Ctrl+C.");
            out.println("Data: " + database.location());
            if (!host.matches("localhost|127\\..*|\\[::1]")) {
                out.println("Anyone who can reach port " + listen.getPort() + " of this computer can play as you.");
            }
            if (openBrowser) {
                browser().ifPresent(command -> open(command, address));
            }
            stop.join();
        } catch (IOException e) {
            throw new UsageException("The table cannot listen on " + host + ":" + listen.getPort() + " ("
                    + e.getMessage() + "). Choose another address with --listen.");
        }
    }

    /** Not the bot's own database, whose fuses and deadlines must not run while its platforms are away. */
    private Path file() {
        Path bots = configuration.sqlite().normalize();
        return bots.resolveSibling(bots.getFileName().toString().replaceFirst("(\\.\\w+)?$", "-table$1"));
    }

    /** {@code java.awt.Desktop} would do this, but the headless JDKs that build the bot leave it out. */
    private Optional<String> browser() {
        String system = System.getProperty("os.name");
        boolean hasScreen = environment.containsKey("DISPLAY") || environment.containsKey("WAYLAND_DISPLAY");
        return Optional.ofNullable(environment.get("BROWSER"))
                .filter(named -> !named.isBlank())
                .or(() -> Optional.ofNullable(
                        system.startsWith("Mac")
                                ? "open"
                                : system.startsWith("Windows") ? "explorer" : hasScreen ? "xdg-open" : null));
    }

    private void open(String command, URI address) {
        try {
            new ProcessBuilder(command, address.toString())
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            out.println("No browser would start, so open that address yourself.");
        }
    }
}
