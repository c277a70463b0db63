package laststick.app;

import static laststick.app.Setting.LAST_STICK_CONFIG;
import static laststick.app.Setting.LAST_STICK_DATABASE;
import static laststick.app.Setting.LAST_STICK_HTTP;
import static laststick.app.Setting.LAST_STICK_LOG;
import static laststick.app.Setting.LAST_STICK_PACE;
import static laststick.app.Setting.LAST_STICK_THROTTLE;

import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import laststick.Outsiders;
import laststick.http.Proxies;
import laststick.platform.PersonId;
import laststick.rules.options.PartialOptions;
import laststick.runtime.store.Postgres;
import laststick.runtime.store.StoreException;

/**
 * Everything the operator has set, validated. A value comes from the first of the environment, {@code .env}, the YAML
 * file and the default.
 *
 * @param settings the values as they were written, and where
 * @param accounts one for each platform that has a token
 * @param sqlite where the data lives, unless there is {@code postgres}
 */
record Configuration(
        RawSettings settings,
        Optional<Path> yaml,
        PartialOptions rules,
        List<Account> accounts,
        Path sqlite,
        Optional<Postgres> postgres,
        boolean flourishes,
        boolean throttle,
        Outsiders outsiders,
        Set<PersonId> owners,
        Optional<InetSocketAddress> http,
        Optional<TableSettings> table,
        String logLevel) {

    private static final String USUAL_YAML = "config/last-stick.yaml";
    private static final String USUAL_DATABASE = "data/last-stick.db";
    // Taken as a file name, each of these would start an empty database.
    private static final Pattern LEFT_BY_PASTING =
            Pattern.compile("^[\"'“‘]|[\"'”’]$|^\\w*=|(^|/)\\$[\\w{(]|\\$\\{|%\\w+%");

    /** @param folder where {@code .env} is, and relative paths start */
    static Configuration load(Map<String, String> environment, Path folder) {
        RawSettings settings = RawSettings.ofEnvironment(environment, folder);
        settings.fillFrom(EnvFile.read(folder));
        Optional<Path> yaml = findYaml(settings, folder);
        PartialOptions rules = PartialOptions.NONE;
        if (yaml.isPresent()) {
            Path path = yaml.get();
            YamlFile file =
                    new YamlFile(path, (path.startsWith(folder) ? folder.relativize(path) : path).toString(), folder);
            settings.fillFrom(file.settings());
            rules = file.rules();
        }
        refuseSharedPort(settings);
        Optional<SettingValue> database = settings.get(LAST_STICK_DATABASE);
        return new Configuration(
                settings,
                yaml,
                rules,
                Stream.<Account>concat(TelegramAccount.from(settings).stream(), DiscordAccount.from(settings).stream())
                        .toList(),
                database.filter(value -> !Postgres.isUrl(value.text()))
                        .map(value -> sqlite(value, folder))
                        .orElse(folder.resolve(USUAL_DATABASE)),
                database.filter(value -> Postgres.isUrl(value.text())).map(Configuration::postgres),
                word(settings, LAST_STICK_PACE, "normal", "instant").equals("normal"),
                word(settings, LAST_STICK_THROTTLE, "on", "off").equals("on"),
                new Outsiders(
                        word(settings, Setting.LAST_STICK_FIND, "on", "off").equals("on"),
                        word(settings, Setting.LAST_STICK_VISITORS, "on", "off").equals("on"),
                        isForApprovedOnly(settings)),
                OwnerSettings.from(settings),
                settings.get(LAST_STICK_HTTP).filter(value -> !value.isOff()).map(SettingValue::address),
                TableSettings.from(settings),
                word(settings, LAST_STICK_LOG, "info", "warn", "debug"));
    }

    private static boolean isForApprovedOnly(RawSettings settings) {
        Optional<SettingValue> approved = settings.get(Setting.LAST_STICK_ACCESS)
                .filter(value -> value.oneOf("open", "approved").equals("approved"));
        if (approved.isPresent() && OwnerSettings.from(settings).isEmpty()) {
            throw approved.get()
                    .error("is approved, but LAST_STICK_OWNERS names nobody who could approve a group."
                            + " To learn your id, start with open and send the bot /owner");
        }
        return approved.isPresent();
    }

    private static Optional<Path> findYaml(RawSettings settings, Path folder) {
        Optional<SettingValue> named = settings.get(LAST_STICK_CONFIG);
        if (named.isEmpty()) {
            return Stream.of(USUAL_YAML, USUAL_YAML.replace(".yaml", ".yml"))
                    .map(folder::resolve)
                    .filter(Files::exists)
                    .findFirst();
        }
        Path file = named.get().path(folder);
        if (Files.notExists(file)) {
            throw named.get().error("names " + file + ", which does not exist");
        }
        return Optional.of(file);
    }

    private static void refuseSharedPort(RawSettings settings) {
        List<SettingValue> listeners = Arrays.stream(Setting.values())
                .filter(Setting::listens)
                .flatMap(setting -> settings.get(setting).stream())
                .filter(value -> !value.isOff())
                .toList();
        for (int i = 0; i < listeners.size(); i++) {
            SettingValue later = listeners.get(i);
            for (SettingValue earlier : listeners.subList(0, i)) {
                if (overlap(earlier.address(), later.address())) {
                    throw later.error("has port " + later.address().getPort() + ", as " + earlier.setting()
                            + " has, and each needs its own");
                }
            }
        }
    }

    private static boolean overlap(InetSocketAddress one, InetSocketAddress other) {
        List<String> hosts = Stream.of(one, other)
                .map(address -> address.getHostString().toLowerCase(Locale.ROOT).replace("localhost", "127.0.0.1"))
                .distinct()
                .toList();
        return one.getPort() == other.getPort()
                && (hosts.size() == 1 || hosts.contains("0.0.0.0") || hosts.contains("[::]"));
    }

    /** The first of the words is the default. */
    private static String word(RawSettings settings, Setting setting, String... words) {
        return settings.get(setting).map(value -> value.oneOf(words)).orElse(words[0]);
    }

    private static Path sqlite(SettingValue value, Path folder) {
        // A mistyped URL must not quietly become a file, with the password in its name.
        if (value.text().matches("(?is).*(://|password=|:.*@).*|(jdbc|sqlite|file|postgres\\w*|):.*")) {
            throw value.error("takes the path of a SQLite file, or postgresql://user:password@host:5432/database");
        }
        Path file = value.path(folder);
        if (LEFT_BY_PASTING.matcher(value.text()).find() && !Files.isRegularFile(file)) {
            throw value.error(
                    "names no database that exists, and has a stray quote, = or variable, so write the path out in full");
        }
        return file;
    }

    private static Postgres postgres(SettingValue value) {
        try {
            return new Postgres(value.text());
        } catch (StoreException e) {
            throw new UsageException(value.where(), LAST_STICK_DATABASE + " cannot be read. " + e.getMessage());
        }
    }

    /** Where the data lives, without a password. */
    String location() {
        return postgres.map(Postgres::location).orElse(sqlite.normalize().toString());
    }

    /** Read only when needed: the variables may be meant for other programs, and must not stop a game or a backup. */
    Proxies proxies() {
        return ProxySettings.read(settings);
    }

    /** What must never reach a log. */
    List<String> secrets() {
        List<String> secrets = new ArrayList<>();
        accounts.forEach(account -> secrets.addAll(account.secrets()));
        postgres.map(Postgres::password).ifPresent(secrets::add);
        secrets.addAll(ProxySettings.secrets(settings));
        return secrets;
    }
}
