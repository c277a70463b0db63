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

    static Proxies read(RawSettings settings) {
        return new Proxies(
                choose(settings, HTTPS_PROXY).map(ProxySettings::parse),
                choose(settings, HTTP_PROXY).map(ProxySettings::parse),
                settings.get(NO_PROXY).map(SettingValue::text).orElse(""));
    }

    private static Optional<SettingValue> choose(RawSettings settings, Setting own) {
        return settings.get(own).or(() -> settings.get(ALL_PROXY)).filter(value -> !value.isOff());
    }

    private static List<SettingValue> inUse(RawSettings settings) {
        return Stream.of(HTTPS_PROXY, HTTP_PROXY)
                .flatMap(own -> choose(settings, own).stream())
                .toList();
    }

    private static ProxyServer parse(SettingValue value) {
        try {
            return ProxyServer.parse(value.text());
        } catch (IllegalArgumentException e) {
            throw value.error(String.valueOf(e.getMessage()));
        }
    }

    /** The settings in force, fit to print. */
    static Map<Setting, String> shown(RawSettings settings) {
        Map<Setting, String> shown = new EnumMap<>(Setting.class);
        inUse(settings).forEach(value -> shown.put(value.setting(), parse(value).toString()));
        settings.get(NO_PROXY).filter(list -> !shown.isEmpty()).ifPresent(list -> shown.put(NO_PROXY, list.text()));
        return shown;
    }

    /** A proxy that was inherited unawares would else look like an outage. */
    static void announce(RawSettings settings, PrintStream out) {
        shown(settings).forEach((setting, value) -> out.println("Proxy: " + setting + "=" + value));
    }

    static List<String> secrets(RawSettings settings) {
        List<String> secrets = new ArrayList<>();
        for (SettingValue value : inUse(settings)) {
            try {
                secrets.add(parse(value).password());
            } catch (UsageException unreadable) {
                secrets.add(value.text());
            }
        }
        return secrets;
    }
}
