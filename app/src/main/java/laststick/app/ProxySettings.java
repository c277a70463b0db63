package laststick.app;

import static laststick.app.Setting.ALL_PROXY;
import static laststick.app.Setting.HTTPS_PROXY;
import static laststick.app.Setting.HTTP_PROXY;
import static laststick.app.Setting.NO_PROXY;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import laststick.http.Proxies;
import laststick.http.ProxyServer;

/** Reads the four proxy variables. A scheme's own variable comes before {@code ALL_PROXY}. */
final class ProxySettings {
    private ProxySettings() {}

    static Proxies read(Layer given) {
        return new Proxies(
                choose(given, HTTPS_PROXY).map(ProxySettings::parse),
                choose(given, HTTP_PROXY).map(ProxySettings::parse),
                given.get(NO_PROXY).map(Given::text).orElse(""));
    }

    private static Optional<Given> choose(Layer given, Setting own) {
        return given.get(own).or(() -> given.get(ALL_PROXY)).filter(value -> !value.isOff());
    }

    private static List<Given> inUse(Layer given) {
        return Stream.of(HTTPS_PROXY, HTTP_PROXY)
                .flatMap(own -> choose(given, own).stream())
                .toList();
    }

    private static ProxyServer parse(Given value) {
        try {
            return ProxyServer.parse(value.text());
        } catch (IllegalArgumentException e) {
            throw value.mistake(String.valueOf(e.getMessage()));
        }
    }

    /** The settings in force, fit to print. */
    static Map<Setting, String> shown(Layer given) {
        Map<Setting, String> shown = new EnumMap<>(Setting.class);
        inUse(given).forEach(value -> shown.put(value.setting(), parse(value).toString()));
        given.get(NO_PROXY).filter(list -> !shown.isEmpty()).ifPresent(list -> shown.put(NO_PROXY, list.text()));
        return shown;
    }

    /** A proxy that was inherited unawares would else look like an outage. */
    static void announce(Layer given, PrintStream out) {
        shown(given).forEach((setting, value) -> out.println("Proxy: " + setting + "=" + value));
    }

    static List<String> secrets(Layer given) {
        List<String> secrets = new ArrayList<>();
        for (Given value : inUse(given)) {
            try {
                secrets.add(parse(value).password());
            } catch (Mistake unreadable) {
                secrets.add(value.text());
            }
        }
        return secrets;
    }
}
