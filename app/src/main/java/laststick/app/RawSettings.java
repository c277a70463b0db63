package laststick.app;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import laststick.runtime.store.Postgres;

/** Holds settings as text, not yet validated: those of the environment, {@code .env} or the YAML file, or all three. */
final class RawSettings {
    private static final String FILE = "_FILE";
    // The tests' own variables, and those that Kubernetes sets for a service called last-stick.
    private static final Pattern NOT_SETTINGS =
            Pattern.compile("(?s)LAST_STICK_(TEST_.*|.*SERVICE_.*|.*PORT_\\d.*|.*PORT=tcp:.*)");

    private final Map<Setting, SettingValue> values = new EnumMap<>(Setting.class);
    private final Path folder;

    /** @param folder where relative paths start */
    RawSettings(Path folder) {
        this.folder = folder;
    }

    static RawSettings ofEnvironment(Map<String, String> environment, Path folder) {
        RawSettings settings = new RawSettings(folder);
        String where = "The environment";
        Map<String, String> variables = new TreeMap<>(environment);
        for (Setting setting : Setting.values()) {
            // As in curl, the name in lower case wins.
            String lower = environment.getOrDefault(setting.name().toLowerCase(Locale.ROOT), "");
            if (setting.isAboutProxies() && !lower.isBlank()) {
                variables.put(setting.name(), lower);
            }
        }
        variables.forEach((name, value) -> {
            // The environment is shared with other programs, so only our own prefix can be held to account.
            if (!settings.set(name, settings.withoutComment(name, value, where), where)
                    && name.startsWith(Setting.PREFIX)
                    && !NOT_SETTINGS.matcher(name + "=" + value).matches()) {
                throw unknown(name, where);
            }
        });
        return settings;
    }

    /** Docker's {@code --env-file} and systemd's {@code EnvironmentFile} leave a line's comment in its value. */
    private String withoutComment(String name, String value, String where) {
        String bare = EnvFile.withoutComment(value);
        Optional<Setting> setting = settingOf(name);
        if (setting.isEmpty()
                || SettingValue.tidy(bare).equals(SettingValue.tidy(value))
                || Postgres.isUrl(SettingValue.tidy(bare))
                || !(name.endsWith(FILE) || setting.get().namesAFile())) {
            return bare;
        }
        // A file's name can hold a #, and a wrong guess would start an empty database. So the files decide.
        List<String> existing = Stream.of(bare, value)
                .filter(text -> Files.isRegularFile(
                        new SettingValue(setting.get(), SettingValue.tidy(text), where).path(folder)))
                .toList();
        if (existing.size() != 1) {
            throw new UsageException(
                    where,
                    name + " holds a # that may start a comment: move the comment to a line of its own,"
                            + " or put quotes around a file name that has a #.");
        }
        return existing.get(0);
    }

    static UsageException unknown(String name, String where) {
        return new UsageException(
                where,
                UsageException.quote(name) + " is not a setting. "
                        + DidYouMean.among(
                                name,
                                Arrays.stream(Setting.values())
                                        .map(Setting::name)
                                        .toList()));
    }

    /** Takes a value, where an empty one sets nothing, and tells whether the name is a setting's. */
    boolean set(String name, String value, String where) {
        Optional<Setting> setting = settingOf(name);
        String text = SettingValue.tidy(value);
        if (setting.isPresent() && !text.isEmpty()) {
            SettingValue given = new SettingValue(setting.get(), text, where);
            add(name.endsWith(FILE) ? fromFile(given, name) : given);
        }
        return setting.isPresent();
    }

    private static Optional<Setting> settingOf(String name) {
        return name.endsWith(FILE)
                ? Setting.named(name.substring(0, name.length() - FILE.length()))
                        .filter(Setting::readsFromFile)
                : Setting.named(name);
    }

    private SettingValue fromFile(SettingValue path, String name) {
        // The path is left out of messages: it is an easy slip to put the secret itself there.
        String described = path.where() + ": the file that " + name + " names";
        String text = SettingValue.tidy(TextFile.read(path.path(folder), described));
        if (text.isEmpty()) {
            throw new UsageException(described + " is empty.");
        }
        return new SettingValue(path.setting(), text, path.where() + " (" + name + ")");
    }

    private void add(SettingValue given) {
        SettingValue earlier = values.putIfAbsent(given.setting(), given);
        if (earlier != null && !earlier.text().equals(given.text())) {
            throw given.error("is also set to something else (" + earlier.where() + "). Keep one of the two");
        }
    }

    /** Fills the gaps from a weaker source. */
    void fillFrom(RawSettings weaker) {
        weaker.values.forEach(values::putIfAbsent);
    }

    Optional<SettingValue> get(Setting setting) {
        return Optional.ofNullable(values.get(setting));
    }
}
