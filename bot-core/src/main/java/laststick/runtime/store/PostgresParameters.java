package laststick.runtime.store;

import static java.util.Map.entry;
import static laststick.runtime.store.ConnectionString.fault;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.postgresql.PGProperty;

/** Turns the parameters of libpq, which psql and providers use, into those of the JDBC driver. */
final class PostgresParameters {
    /** These say where to connect and as whom, which {@link PostgresUrl} works out. */
    private static final Set<String> ADDRESS = words(
            "host hostaddr port dbname user password passfile service application_name fallback_application_name");

    private static final Set<String> SAME_NAME = words("options sslmode sslcert sslkey sslpassword sslrootcert gsslib");

    private static final Map<String, String> DRIVERS_NAMES = Map.of(
            "channel_binding", "channelBinding",
            "connect_timeout", "connectTimeout",
            "gssencmode", "gssEncMode",
            "krbsrvname", "kerberosServerName",
            "require_auth", "requireAuth",
            "sslnegotiation", "sslNegotiation");

    /** The bot makes these choices itself, and none of them protects anything. */
    private static final Set<String> IGNORED = words("client_encoding keepalives keepalives_idle keepalives_interval"
            + " keepalives_count tcp_user_timeout sslcompression sslsni max_protocol_version");

    /** The driver cannot do these, and to ignore them would drop a check or a login that was asked for. */
    private static final Set<String> UNSUPPORTED = words("sslcrl sslcrldir requirepeer sslkeylogfile scram_client_key"
            + " scram_server_key oauth_issuer oauth_client_id oauth_client_secret oauth_scope");

    private static final Map<String, String> ALLOWED = Map.ofEntries(
            entry("channel_binding", "disable|prefer|require"),
            entry("gssdelegation", "0"),
            entry("gssencmode", "disable|allow|prefer|require"),
            entry("load_balance_hosts", "disable|random"),
            entry("min_protocol_version", "3.0"),
            entry("replication", "0|false|off|no"),
            entry("requiressl", "0|1"),
            entry("ssl_max_protocol_version", "TLSv1.3"),
            entry("ssl_min_protocol_version", "TLSv1|TLSv1.1|TLSv1.2"),
            entry("sslcertmode", "allow"),
            entry("sslmode", "disable|allow|prefer|require|verify-ca|verify-full"),
            entry("sslnegotiation", "postgres|direct"),
            entry("target_session_attrs", "any|read-write|primary"));

    private PostgresParameters() {}

    private static Set<String> words(String words) {
        return Set.of(words.split(" "));
    }

    static boolean isLibpqs(String written) {
        String key = written.toLowerCase(Locale.ROOT);
        return ADDRESS.contains(key)
                || SAME_NAME.contains(key)
                || DRIVERS_NAMES.containsKey(key)
                || IGNORED.contains(key)
                || UNSUPPORTED.contains(key)
                || ALLOWED.containsKey(key);
    }

    static boolean isKnown(String key) {
        // The driver's PGHOST and its like would lead elsewhere than the address that is shown.
        boolean drivers = PGProperty.forName(key) != null && !key.startsWith("PG");
        return drivers || (isLibpqs(key) && key.equals(key.toLowerCase(Locale.ROOT)));
    }

    /** Leaves out the address. */
    static Map<String, String> forDriver(Map<String, String> given) {
        Map<String, String> driver = new HashMap<>();
        given.forEach((key, value) -> {
            check(key, value);
            if (SAME_NAME.contains(key) || DRIVERS_NAMES.containsKey(key) || !isLibpqs(key)) {
                driver.put(DRIVERS_NAMES.getOrDefault(key, key), value);
            }
        });
        driver.computeIfPresent("connectTimeout", (key, seconds) -> seconds.startsWith("-") ? "0" : seconds);
        if (!given.getOrDefault("target_session_attrs", "any").equalsIgnoreCase("any")) {
            driver.put("targetServerType", "primary");
        }
        if ("random".equalsIgnoreCase(given.get("load_balance_hosts"))) {
            driver.put("loadBalanceHosts", "true");
        }
        if ("1".equals(given.get("requiressl"))) {
            driver.putIfAbsent("sslmode", "require");
        }
        chooseTrust(driver);
        return driver;
    }

    private static void check(String key, String value) {
        String allowed = ALLOWED.get(key);
        if (UNSUPPORTED.contains(key)) {
            throw fault(key + " is not supported by the JDBC driver, so leave it out");
        } else if (allowed != null && !value.matches("(?i)" + allowed)) {
            throw fault("the bot takes " + key + " only as " + allowed.replace("|", ", "));
        } else if (key.equals("connect_timeout") && !value.matches("-?\\d{1,6}")) {
            throw fault("connect_timeout takes a number of seconds");
        }
    }

    /** With no file of root certificates, the server's is checked against Java's trust store. */
    private static void chooseTrust(Map<String, String> driver) {
        boolean system = driver.remove("sslrootcert", "system");
        if (system || Boolean.parseBoolean(driver.get("ssl"))) {
            driver.putIfAbsent("sslmode", "verify-full");
        }
        if ("require".equalsIgnoreCase(driver.get("sslmode")) && driver.containsKey("sslrootcert")) {
            // As in psql. The driver would ignore the root that it was given, and trust any server.
            driver.put("sslmode", "verify-ca");
        }
        boolean verifies = driver.getOrDefault("sslmode", "").matches("(?i)verify-.*");
        if (system && (!verifies || driver.containsKey("sslcert"))) {
            throw fault("sslrootcert=system needs sslmode=verify-full, and cannot go with sslcert");
        }
        boolean namesFiles = driver.containsKey("sslrootcert") || driver.containsKey("sslcert");
        Path driversDefault = Path.of(System.getProperty("user.home"), ".postgresql", "root.crt");
        if (system || (verifies && !namesFiles && !Files.exists(driversDefault))) {
            driver.putIfAbsent("sslfactory", "org.postgresql.ssl.DefaultJavaSSLFactory");
        }
    }
}
