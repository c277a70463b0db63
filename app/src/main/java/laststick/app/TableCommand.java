package laststick.app;

import java.io.IOException;
import java.io.PrintStream;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import laststick.LastStick;
import laststick.Outsiders;
import laststick.runtime.store.Database;
import laststick.runtime.store.Databases;
import laststick.web.TableServer;
import org.jline.utils.Signals;

/** Serves the web table with no token, to one local player, until it is told to stop. */
record TableCommand(Configuration configuration, Map<String, String> environment, PrintStream out) {
    /** Fixed, so that an open page finds the table again after a restart. */
    static final String USUAL_ADDRESS = "127.0.0.1:8642";

    private static final Pattern VIRTUAL_NETWORK =
            Pattern.compile("docker|br-|bridge|veth|virbr|vmnet|vbox|u?tun|wg|tailscale");

    void run(String listenAt, boolean openBrowser) {
        InetSocketAddress listen = SettingValue.addressOf(listenAt)
                .orElseThrow(() -> new UsageException("--listen cannot be " + UsageException.quote(listenAt)
                        + ". It takes host:port, such as " + USUAL_ADDRESS + "."));
        String host = listen.getHostString();
        boolean everywhere = List.of("0.0.0.0", "[::]").contains(host);
        URI here = addressAt(everywhere ? "localhost" : host, listen);
        List<String> hosts = everywhere ? networkHosts() : List.of();
        URI address = hosts.isEmpty() ? here : addressAt(hosts.get(0), listen);
        CompletableFuture<Void> stop = new CompletableFuture<>();
        LastStick.Config config = new LastStick.Config(
                configuration.rules(),
                configuration.flourishes(),
                false,
                time -> {},
                address,
                // There are no groups here, so nothing to approve.
                new Outsiders(
                        configuration.outsiders().strangers(),
                        configuration.outsiders().visitors(),
                        /* approvedOnly= */ false),
                Set.of());
        try (Database database = Databases.sqlite(file(), out::println);
                LastStick core = LastStick.start(database, List.of(), config);
                TableServer unused = TableServer.local(listen, core::connect)) {
            List.of("TERM", "INT").forEach(signal -> Signals.register(signal, () -> stop.complete(null)));
            out.println("Data: " + database.location());
            Optional<String> browser = openBrowser ? browser() : Optional.empty();
            if (TableServer.isLoopback(listen)) {
                out.println("The table is at " + here + " until you press Ctrl+C.");
                browser.ifPresent(command -> open(command, here.toString()));
            } else {
                core.ownerLinks().always(address, link -> show(link, hosts));
                // With a link of its own, which leaves the printed one for a phone.
                browser.ifPresent(command -> core.ownerLinks().once(here, link -> open(command, link)));
            }
            stop.join();
        } catch (IOException e) {
            throw new UsageException("The table cannot listen on " + host + ":" + listen.getPort() + " ("
                    + e.getMessage() + "). Choose another address with --listen.");
        }
    }

    private void show(String link, List<String> hosts) {
        out.println();
        out.print(TerminalQrCode.of(link));
        out.println("The table is at " + link + " until you press Ctrl+C.");
        out.println("That link signs in one browser as you. Once it is used, the next appears here.");
        if (hosts.size() > 1) {
            out.println("This computer's other addresses work in it too: "
                    + String.join(", ", hosts.subList(1, hosts.size())));
        }
    }

    private static URI addressAt(String host, InetSocketAddress listen) {
        return URI.create("http://" + host + ":" + listen.getPort() + "/");
    }

    /** This computer's addresses, with the one first that a phone is most likely to reach. */
    private static List<String> networkHosts() {
        try {
            List<NetworkInterface> cards = new ArrayList<>();
            for (NetworkInterface card : NetworkInterface.networkInterfaces().toList()) {
                if (card.isUp() && !card.isLoopback()) {
                    cards.add(card);
                }
            }
            return cards.stream()
                    .sorted(Comparator.comparing(
                            card -> VIRTUAL_NETWORK.matcher(card.getName()).lookingAt()))
                    .flatMap(NetworkInterface::inetAddresses)
                    .filter(address -> address instanceof Inet4Address && !address.isLinkLocalAddress())
                    .map(InetAddress::getHostAddress)
                    .toList();
        } catch (SocketException e) {
            throw new UsageException("This computer's addresses cannot be listed (" + e.getMessage()
                    + "). Name one with --listen HOST:PORT.");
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

    private void open(String command, String address) {
        try {
            new ProcessBuilder(command, address)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            out.println("No browser would start, so open that address yourself.");
        }
    }
}
