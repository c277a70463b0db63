package laststick.runtime.store;

import static laststick.runtime.store.ConnectionString.fault;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds what an address leaves out where psql does: in the service file, the environment and the password file. */
record PsqlDefaults(Map<String, String> environment) {
    private static final List<String> IN_THE_ENVIRONMENT =
            List.of("host port user password passfile options sslmode sslrootcert sslcert sslkey".split(" "));
    private static final Pattern PASSWORD_FIELD = Pattern.compile("((?:[^:\\\\]++|\\\\.)*+)(?::|$)");

    /** An empty value stands for the built-in default, and is removed. */
    void fill(Map<String, String> values) {
        String service = values.getOrDefault("service", "");
        if (!service.isEmpty()) {
            fillFromService(service, values);
        }
        IN_THE_ENVIRONMENT.forEach(key ->
                values.putIfAbsent(key, environment.getOrDefault("PG" + key.toUpperCase(Locale.ROOT), "")));
        values.putIfAbsent("dbname", environment.getOrDefault("PGDATABASE", ""));
        values.values().removeIf(String::isEmpty);
        values.putIfAbsent("user", System.getProperty("user.name"));
        values.putIfAbsent("dbname", values.getOrDefault("user", ""));
    }

    private void fillFromService(String service, Map<String, String> values) {
        List<String> lines =
                lines(environment.getOrDefault("PGSERVICEFILE", inHome(".pg_service.conf")), "service").stream()
                        .map(String::strip)
                        .toList();
        int heading = lines.indexOf("[" + service + "]");
        if (heading < 0) {
            throw fault("service names no section of ~/.pg_service.conf, or of the file in PGSERVICEFILE");
        }
        lines.stream()
                .skip(heading + 1L)
                .takeWhile(line -> !line.startsWith("["))
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .map(line -> line.split("=", 2))
                .forEach(pair -> {
                    if (pair.length != 2 || !PostgresParameters.isKnown(pair[0])) {
                        throw fault("service names a section with a line that sets no parameter of psql");
                    }
                    values.putIfAbsent(pair[0], pair[1]);
                });
    }

    /** @param wanted host, port, database and user */
    Optional<String> password(Map<String, String> values, List<String> wanted) {
        return lines(values.getOrDefault("passfile", inHome(".pgpass")), "passfile").stream()
                .map(line -> PASSWORD_FIELD
                        .matcher(line)
                        .results()
                        .map(field -> field.group(1).replaceAll("\\\\(.)", "$1"))
                        .toList())
                .filter(fields -> fields.size() > wanted.size()
                        && IntStream.range(0, wanted.size())
                                .allMatch(i -> fields.get(i).equals("*")
                                        || fields.get(i).equals(wanted.get(i))))
                .map(fields -> fields.get(wanted.size()))
                .findFirst();
    }

    /** Linux distributions keep the server's socket in the first of these, and PostgreSQL's own builds in the second. */
    static String host(int port) {
        List<String> folders = List.of("/var/run/postgresql", "/tmp");
        return Stream.concat(
                        folders.stream().filter(folder -> new File(UnixSockets.file(folder, port)).exists()),
                        folders.stream().filter(folder -> new File(folder).isDirectory()))
                .findFirst()
                .orElse("localhost");
    }

    private String inHome(String name) {
        return environment.getOrDefault("HOME", System.getProperty("user.home")) + "/" + name;
    }

    private static List<String> lines(String file, String parameter) {
        try {
            return new File(file).canRead() ? Files.readAllLines(Path.of(file)) : List.of();
        } catch (IOException | InvalidPathException e) {
            throw fault("the file for " + parameter + " cannot be read as UTF-8 text");
        }
    }
}
