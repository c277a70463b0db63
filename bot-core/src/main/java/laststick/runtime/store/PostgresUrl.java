package laststick.runtime.store;

import static java.util.stream.Collectors.joining;
import static laststick.runtime.store.ConnectionString.fault;

import java.security.SecureRandom;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.postgresql.ds.PGSimpleDataSource;
import org.postgresql.jdbc.PreferQueryMode;

/** Where a PostgreSQL database is, and how to connect. The driver gets the parts, and so never quotes the password. */
final class PostgresUrl {
    private static final String NAME_OR_ADDRESS = "(?i)[\\w.-]+|[0-9a-f.]*:[0-9a-f:.]+(%[\\w.-]+)?";

    /** @param host a name, an address or the folder of a Unix socket */
    private record Server(String host, int port) {
        boolean isSocket() {
            return host.startsWith("/");
        }

        String inUrl() {
            return host.contains(":") ? "[" + host + "]" : host;
        }
    }

    private final Map<String, String> values;
    private final Map<String, String> forDriver;
    private final List<Server> servers = new ArrayList<>();
    private final String password;

    PostgresUrl(String url) {
        this(url, System.getenv());
    }

    PostgresUrl(String url, Map<String, String> environment) {
        PsqlDefaults defaults = new PsqlDefaults(environment);
        values = ConnectionString.parse(url);
        defaults.fill(values);
        forDriver = PostgresParameters.forDriver(values);
        for (String shown : List.of("user", "dbname", "host", "options")) {
            if (get(shown).matches("(?is).*(password|pwd)\\s*=.*")) {
                throw fault("the " + shown + " runs on into the password. Separate a URL's parameters with ? and &,"
                        + " and key=value pairs with spaces");
            }
        }
        readServers();
        Server first = servers.get(0);
        String host = first.isSocket() && get("host").isEmpty() ? "localhost" : first.host;
        password = values.containsKey("password")
                ? get("password")
                : defaults.password(values, List.of(host, String.valueOf(first.port), get("dbname"), get("user")))
                        .orElse("");
        source("", 0);
    }

    private String get(String key) {
        return values.getOrDefault(key, "");
    }

    private void readServers() {
        boolean byAddress = values.containsKey("hostaddr");
        if (byAddress && values.containsKey("host") && "verify-full".equalsIgnoreCase(forDriver.get("sslmode"))) {
            throw fault("hostaddr cannot go with sslmode=verify-full, so give the host alone");
        }
        String[] hosts = get(byAddress ? "hostaddr" : "host").split(",", -1);
        String[] ports = get("port").split(",", -1);
        if (ports.length != 1 && ports.length != hosts.length) {
            throw fault("give one port, or one for each host");
        }
        for (int i = 0; i < hosts.length; i++) {
            int port = port(ports[ports.length == 1 ? 0 : i].strip());
            Server server = new Server(hosts[i].isEmpty() ? PsqlDefaults.host(port) : hosts[i], port);
            if (server.isSocket() && hosts.length > 1) {
                throw fault("a Unix socket or an empty host cannot be one of several hosts");
            } else if (!server.isSocket() && !server.host.matches(NAME_OR_ADDRESS)) {
                throw fault("the host must be a name, an IP address or the folder of a Unix socket");
            }
            servers.add(server);
        }
    }

    private static int port(String text) {
        int port = text.isEmpty() ? 5432 : text.matches("\\d{1,5}") ? Integer.parseInt(text) : 0;
        if (port < 1 || port > 65_535) {
            throw fault("the port must be a number up to 65535, as in postgresql://user:password@host:5432/database");
        }
        return port;
    }

    /** The operator's name for the application and a random id, in the 63 plain characters that the server keeps. */
    String newApplicationName() {
        String fallback = values.getOrDefault("fallback_application_name", "last-stick");
        String chosen = values.getOrDefault("application_name", values.getOrDefault("ApplicationName", fallback))
                .replaceAll("[^\\w .:/-]", "_");
        return chosen.substring(0, Math.min(chosen.length(), 50)) + " " + Ids.next(new SecureRandom());
    }

    /** @param patienceSeconds how long to wait for an answer before giving the connection up; 0 for ever */
    PGSimpleDataSource source(String applicationName, int patienceSeconds) {
        PGSimpleDataSource source = new PGSimpleDataSource();
        source.setServerNames(servers.stream().map(Server::inUrl).toArray(String[]::new));
        source.setPortNumbers(servers.stream().mapToInt(Server::port).toArray());
        source.setDatabaseName(get("dbname"));
        source.setUser(get("user"));
        source.setPassword(password.isEmpty() ? null : password);
        source.setConnectTimeout(3);
        source.setSocketTimeout(patienceSeconds);
        source.setTcpKeepAlive(true);
        if (servers.size() > 1) {
            // After a failover, the first host that answers may be a replica.
            source.setTargetServerType("primary");
        }
        forDriver.forEach((key, value) -> {
            try {
                source.setProperty(key, value);
            } catch (SQLException e) {
                throw fault("the JDBC driver does not take " + key);
            }
        });
        Server first = servers.get(0);
        if (first.isSocket()) {
            source.setServerNames(new String[] {"localhost"});
            source.setSocketFactory(UnixSockets.class.getName());
            source.setSocketFactoryArg(UnixSockets.file(first.host, first.port));
            // As in psql, since the server encrypts no socket.
            source.setSslMode("disable");
        }
        source.setApplicationName(applicationName);
        // Either would put people's names in a log: an error's detail quotes the row, and a simple query its values.
        source.setLogServerErrorDetail(false);
        source.setPreferQueryMode(PreferQueryMode.EXTENDED);
        return source;
    }

    String password() {
        return password;
    }

    /** Without the password. */
    @Override
    public String toString() {
        Server first = servers.get(0);
        String start = "postgresql://" + get("user") + "@";
        return first.isSocket()
                ? start + "/" + get("dbname") + "?host=" + first.host + "&port=" + first.port
                : servers.stream()
                        .map(server -> server.inUrl() + ":" + server.port)
                        .collect(joining(",", start, "/" + get("dbname")));
    }
}
