package laststick.app;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads {@code .env}. The libraries for it quote a malformed line, token and all, so this one gives only its number. */
final class EnvFile {
    private static final String NAME = ".env";
    private static final int LONGEST_LINE = 4_096;
    private static final Pattern ASSIGNMENT =
            Pattern.compile("(?is)(?:(?:export|set) +)?([a-z][\\w .-]{0,40}?) *[=:](.*)");
    private static final Pattern QUOTED = Pattern.compile("(\"[^\"]*\"|'[^']*'|“[^”]*”|‘[^’]*’)\\h*(?:#.*)?");
    // The compose file reads the same .env.
    private static final Pattern FOR_COMPOSE = Pattern.compile("POSTGRES_PASSWORD|COMPOSE_.+");

    private EnvFile() {}

    static RawSettings read(Path folder) {
        RawSettings settings = new RawSettings(folder);
        Path file = folder.resolve(NAME);
        // Python's virtual environments are often folders of this name.
        if (Files.notExists(file) || Files.isDirectory(file)) {
            return settings;
        }
        List<String> lines = TextFile.read(file, NAME).lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            String line = TextFile.visible(lines.get(i)).strip();
            if (!line.isEmpty() && !line.startsWith("#")) {
                assign(settings, line, NAME + ", line " + (i + 1));
            }
        }
        return settings;
    }

    private static void assign(RawSettings settings, String line, String where) {
        Matcher assignment = ASSIGNMENT.matcher(line);
        if (line.length() > LONGEST_LINE || !assignment.matches()) {
            throw new UsageException(where, "a line must be NAME=value, or a comment that starts with #.");
        }
        String name = Setting.normalise(assignment.group(1));
        if (name.equals("JAVA_OPTS")) {
            throw new UsageException(
                    where,
                    "JAVA_OPTS cannot be set here, since Java starts before this file is read."
                            + " Set it in the shell, in config/compose.yaml or in the systemd unit.");
        }
        if (!settings.set(name, value(assignment.group(2), name, where), where)
                && !FOR_COMPOSE.matcher(name).matches()) {
            throw RawSettings.unknown(assignment.group(1), where);
        }
    }

    private static String value(String written, String name, String where) {
        if (written.strip().matches("[\"'“‘].*")
                && !QUOTED.matcher(written.strip()).matches()) {
            throw new UsageException(where, "the quotes around the value of " + name + " do not match.");
        }
        return withoutComment(written);
    }

    /** A # in quotes belongs to the value, and so does one inside a word, as in a password. */
    static String withoutComment(String written) {
        Matcher quoted = QUOTED.matcher(written.strip());
        return quoted.matches() ? quoted.group(1) : written.replaceFirst("(?s)(\\h#|^#\\h).*", "");
    }
}
