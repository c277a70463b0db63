package laststick.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** The parameters of a PostgreSQL URL. Providers write them for libpq, whose names the JDBC driver does not read. */
final class PostgresParameters {
    private static final Map<String, String> DRIVERS_NAMES = Map.of(
            "application_name", "ApplicationName",
            "channel_binding", "channelBinding",
            "connect_timeout", "connectTimeout",
            "gssencmode", "gssEncMode",
            "require_auth", "requireAuth",
            "sslnegotiation", "sslNegotiation",
            "target_session_attrs", "targetServerType");

    private static final Map<String, String> ALLOWED = Map.of(
            "channel_binding", "disable|prefer|require",
            "sslmode", "disable|allow|prefer|require|verify-ca|verify-full",
            "target_session_attrs", "any|read-write|primary");

    private final Map<String, String> values = new HashMap<>();

    void put(String key, String value) {
        String allowed = ALLOWED.get(key);
        if (allowed != null && !value.matches("(?i)" + allowed)) {
            throw new StoreException("In a PostgreSQL URL, " + key + " takes " + allowed.replace("|", ", ") + ".");
        } else if (key.equals("connect_timeout") && !value.matches("\\d{1,5}")) {
            throw new StoreException("In a PostgreSQL URL, connect_timeout takes a number of seconds.");
        }
        boolean primary = key.equals("target_session_attrs") && !value.equalsIgnoreCase("any");
        values.put(DRIVERS_NAMES.getOrDefault(key, key), primary ? "primary" : value);
    }

    String get(String driversName, String otherwise) {
        return values.getOrDefault(driversName, otherwise);
    }

    /** With no file of root certificates, the server's is checked against Java's trust store. */
    Map<String, String> forDriver() {
        Map<String, String> driver = new HashMap<>(values);
        boolean system = driver.remove("sslrootcert", "system");
        if (system || Boolean.parseBoolean(get("ssl", "false"))) {
            driver.putIfAbsent("sslmode", "verify-full");
        }
        boolean verifies = driver.getOrDefault("sslmode", "").matches("(?i)verify-.*");
        if (system && (!verifies || driver.containsKey("sslcert"))) {
            throw new StoreException(
                    "In a PostgreSQL URL, sslrootcert=system needs sslmode=verify-full, and cannot go with sslcert.");
        }
        boolean namesFiles = driver.containsKey("sslrootcert") || driver.containsKey("sslcert");
        Path driversDefault = Path.of(System.getProperty("user.home"), ".postgresql", "root.crt");
        if (system || (verifies && !namesFiles && !Files.exists(driversDefault))) {
            driver.putIfAbsent("sslfactory", "org.postgresql.ssl.DefaultJavaSSLFactory");
        }
        return driver;
    }
}
