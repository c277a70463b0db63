package laststick.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.postgresql.ds.PGSimpleDataSource;

/** A {@code postgresql://} URL, taken apart so that the driver never sees, and so never quotes, the password in it. */
final class PostgresUrl {
    private static final String SCHEME = "(?is)(?:jdbc:)?postgres(?:ql)?://";
    // People paste passwords unescaped, so the credentials run to the last @.
    private static final Pattern PARTS = Pattern.compile(SCHEME
            + "(?:(?<user>[^:/?]*)(?::(?<password>.*))?@)?"
            + "(?<host>[\\w.-]+|\\[[0-9a-f:]+])(?::(?<port>\\d{1,5}))?/(?<name>[^/?@]+)(?:\\?(?<query>[^@]*))?");
    private static final String FORM = "A PostgreSQL URL has the form postgresql://user:password@host:5432/database.";

    private final String host;
    private final int port;
    private final String name;
    private final Map<String, String> properties = new LinkedHashMap<>();

    PostgresUrl(String url) {
        Matcher parts = PARTS.matcher(url);
        if (!parts.matches()) {
            throw new StoreException(FORM);
        }
        host = parts.group("host");
        port = parts.group("port") == null ? 5432 : Integer.parseInt(parts.group("port"));
        name = decode(parts.group("name"));
        if (port < 1 || port > 65_535) {
            throw new StoreException(FORM);
        }
        for (String credential : new String[] {"user", "password"}) {
            if (parts.group(credential) != null) {
                properties.put(credential, decode(parts.group(credential)));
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
        if (pair.length == 2) {
            properties.put(pair[0], decode(pair[1]));
        } else if (!parameter.isEmpty()) {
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

    /** @param patienceSeconds how long to wait for an answer before giving the connection up; 0 for ever */
    PGSimpleDataSource source(String applicationName, int patienceSeconds) {
        PGSimpleDataSource source = new PGSimpleDataSource();
        source.setServerNames(new String[] {host});
        source.setPortNumbers(new int[] {port});
        source.setDatabaseName(name);
        source.setConnectTimeout(3);
        source.setSocketTimeout(patienceSeconds);
        source.setTcpKeepAlive(true);
        // The detail of an error quotes the row, and with it people's names.
        source.setLogServerErrorDetail(false);
        properties.forEach((key, value) -> {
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
        return properties.getOrDefault("password", "");
    }

    /** Without the password. */
    @Override
    public String toString() {
        String user = properties.containsKey("user") ? properties.get("user") + "@" : "";
        return "postgresql://" + user + host + ":" + port + "/" + name;
    }
}
