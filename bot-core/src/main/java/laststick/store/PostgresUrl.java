package laststick.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.security.SecureRandom;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.postgresql.ds.PGSimpleDataSource;

/** A {@code postgresql://} URL, taken apart so that the driver never sees, and so never quotes, the password in it. */
final class PostgresUrl {
    private static final String SCHEME = "(?is)(?:jdbc:)?postgres(?:ql)?://";
    // People paste passwords unescaped, so the credentials run to the last @.
    private static final Pattern PARTS = Pattern.compile(SCHEME
            + "(?:(?<user>[^:/?]*)(?::(?<password>.*))?@)?(?<servers>[^/?@]+)/(?<name>[^/?@]+)(?:\\?(?<query>[^@]*))?");
    private static final Pattern SERVER = Pattern.compile("(?i)([\\w.-]+|\\[[0-9a-f:]+])(?::(\\d{1,5}))?");
    private static final String FORM = "A PostgreSQL URL has the form postgresql://user:password@host:5432/database.";

    private record Server(String host, int port) {}

    private final List<Server> servers = new ArrayList<>();
    private final String name;
    private final PostgresParameters parameters = new PostgresParameters();

    PostgresUrl(String url) {
        Matcher parts = PARTS.matcher(url);
        require(parts.matches());
        for (String address : parts.group("servers").split(",", -1)) {
            Matcher server = SERVER.matcher(address);
            require(server.matches());
            int port = server.group(2) == null ? 5432 : Integer.parseInt(server.group(2));
            require(port >= 1 && port <= 65_535);
            servers.add(new Server(server.group(1), port));
        }
        name = decode(parts.group("name"));
        for (String credential : List.of("user", "password")) {
            if (parts.group(credential) != null) {
                parameters.put(credential, decode(parts.group(credential)));
            }
        }
        if (parts.group("query") != null) {
            Pattern.compile("&").splitAsStream(parts.group("query")).forEach(this::addParameter);
        }
        source("", 0);
    }

    static boolean matches(String text) {
        return Pattern.compile(SCHEME).matcher(text).lookingAt();
    }

    private void addParameter(String parameter) {
        String[] pair = parameter.split("=", 2);
        require(pair.length == 2 || parameter.isEmpty());
        if (pair.length == 2) {
            parameters.put(pair[0], decode(pair[1]));
        }
    }

    private static void require(boolean wellFormed) {
        if (!wellFormed) {
            throw new StoreException(FORM);
        }
    }

    private static String decode(String text) {
        try {
            return URLDecoder.decode(text.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException notAnEscape) {
            return text;
        }
    }

    /** The operator's name for the application and a random id, in the 63 plain characters that the server keeps. */
    String newApplicationName() {
        String chosen = parameters.get("ApplicationName", "last-stick").replaceAll("[^\\w .:/-]", "_");
        return chosen.substring(0, Math.min(chosen.length(), 50)) + " " + Ids.next(new SecureRandom());
    }

    /** @param patienceSeconds how long to wait for an answer before giving the connection up; 0 for ever */
    PGSimpleDataSource source(String applicationName, int patienceSeconds) {
        PGSimpleDataSource source = new PGSimpleDataSource();
        source.setServerNames(servers.stream().map(Server::host).toArray(String[]::new));
        source.setPortNumbers(servers.stream().mapToInt(Server::port).toArray());
        source.setDatabaseName(name);
        source.setConnectTimeout(3);
        source.setSocketTimeout(patienceSeconds);
        source.setTcpKeepAlive(true);
        // The detail of an error quotes the row, and with it people's names.
        source.setLogServerErrorDetail(false);
        parameters.forDriver().forEach((key, value) -> {
            try {
                source.setProperty(key, value);
            } catch (SQLException unknown) {
                throw new StoreException(
                        "\"" + key + "\" is not a parameter of PostgreSQL's JDBC driver, as sslmode is.");
            }
        });
        source.setApplicationName(applicationName);
        return source;
    }

    String password() {
        return parameters.get("password", "");
    }

    /** Without the password. */
    @Override
    public String toString() {
        String user = parameters.get("user", "");
        return servers.stream()
                .map(server -> server.host + ":" + server.port)
                .collect(Collectors.joining(",", "postgresql://" + (user.isEmpty() ? "" : user + "@"), "/" + name));
    }
}
