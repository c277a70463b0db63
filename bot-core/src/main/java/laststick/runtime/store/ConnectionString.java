package laststick.runtime.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Takes apart a {@code postgresql://} URL or a {@code key=value} string as psql does, into libpq's keywords. No complaint
 * quotes a value, since a slip can put the password in any of them.
 */
final class ConnectionString {
    private static final Pattern SCHEME = Pattern.compile("(?i)(?:jdbc:)?postgres(?:ql)?://");
    private static final Pattern SERVER = Pattern.compile("(?s)(?:\\[([^\\]]+)]|([^:\\[]*))(?::(.*))?");
    private static final Pattern PLAIN_SERVERS = Pattern.compile("(?:(?:\\[[^\\]]+]|[\\w.%-]*+)(?::\\d*+)?,?+)*+/");
    private static final Pattern KEY_IN_QUERY = Pattern.compile("[?&](\\w+)=");
    private static final Pattern KEY_IN_PAIRS = Pattern.compile("(?:^|[\\s;])(\\w+)\\s*=");
    private static final Pattern PAIR = Pattern.compile(
            "(?s)\\s*([^=\\s]+)\\s*=\\s*+(?:'((?:[^'\\\\]++|\\\\.)*+)'|(?!')((?:[^\\s\\\\]++|\\\\.?)*+))\\s*");

    private final Map<String, String> values = new HashMap<>();
    private String lastKey = "";

    private ConnectionString() {}

    /** Whether the text is meant as one, well formed or not. */
    static boolean matches(String text) {
        return SCHEME.matcher(text).lookingAt()
                || KEY_IN_PAIRS.matcher(text).results().anyMatch(key -> PostgresParameters.isLibpqs(key.group(1)));
    }

    static Map<String, String> parse(String text) {
        ConnectionString parsed = new ConnectionString();
        Matcher scheme = SCHEME.matcher(text);
        if (scheme.lookingAt()) {
            parsed.readUrl(text.substring(scheme.end()));
        } else {
            parsed.readPairs(text);
        }
        return parsed.values;
    }

    static StoreException fault(String what) {
        return new StoreException("In the PostgreSQL address, " + what + ".");
    }

    private void readPairs(String text) {
        Matcher pair = PAIR.matcher(text);
        for (int at = 0; at < text.length(); at = pair.end()) {
            if (!pair.region(at, text.length()).lookingAt()) {
                throw fault(nextPart() + " lacks its = or its closing quote. Write a value with spaces as key='a b'");
            }
            String value = pair.group(2) == null ? pair.group(3) : pair.group(2);
            put(pair.group(1), value.replaceAll("(?s)\\\\(.?)", "$1"));
        }
    }

    private void readUrl(String url) {
        int at = endOfCredentials(url);
        if (at >= 0) {
            String[] credentials = url.substring(0, at).split(":", 2);
            putPart("user", credentials[0]);
            putPart("password", credentials.length == 2 ? credentials[1] : "");
        }
        String[] addressAndQuery = url.substring(at + 1).split("\\?", 2);
        String[] serversAndName = addressAndQuery[0].split("/", 2);
        readServers(serversAndName[0]);
        putPart("dbname", serversAndName.length == 2 ? serversAndName[1] : "");
        for (String parameter : addressAndQuery.length == 2 ? addressAndQuery[1].split("&", -1) : new String[0]) {
            String[] pair = parameter.split("=", 2);
            if (pair.length == 2) {
                String key = decode("a parameter's name", pair[0]);
                put(key, decode(nextPart(), pair[1]));
            } else if (!parameter.isEmpty()) {
                throw fault(nextPart() + " lacks its =. Write an & in a value as %26");
            }
        }
    }

    /** People paste passwords unescaped, so this is the last @ before the parameters, unless it is in a database's name. */
    private static int endOfCredentials(String url) {
        Matcher credentials = Pattern.compile("[^@/?:]*+(?::[^@/]*+)?@").matcher(url);
        int forPsql = credentials.lookingAt() ? credentials.end() - 1 : -1;
        int query = KEY_IN_QUERY
                .matcher(url)
                .region(forPsql + 1, url.length())
                .results()
                .filter(key -> PostgresParameters.isKnown(key.group(1)))
                .mapToInt(key -> key.start())
                .findFirst()
                .orElse(url.length());
        int last = url.lastIndexOf('@', query);
        boolean inName = last > forPsql
                && PLAIN_SERVERS.matcher(url).region(forPsql + 1, last).lookingAt()
                && !url.substring(last, query).contains("/");
        return inName ? forPsql : last;
    }

    private void readServers(String servers) {
        StringJoiner hosts = new StringJoiner(",");
        StringJoiner ports = new StringJoiner(",");
        for (String address : servers.split(",", -1)) {
            Matcher server = SERVER.matcher(address);
            if (!server.matches()) {
                throw fault("the host's brackets are wrong. Write an IPv6 address as [::1]:5432");
            }
            hosts.add(server.group(1) == null ? server.group(2) : server.group(1));
            ports.add(server.group(3) == null ? "" : server.group(3));
        }
        putPart("host", hosts.toString());
        putPart("port", ports.toString());
    }

    private void putPart(String key, String encoded) {
        if (!encoded.isEmpty()) {
            values.put(key, decode("the " + key, encoded));
        }
    }

    private void put(String key, String value) {
        if (!PostgresParameters.isKnown(key)) {
            // What follows a password may be the rest of it.
            boolean mayQuote = !lastKey.endsWith("password") && key.matches("\\w{1,40}");
            throw fault(
                    (mayQuote ? '"' + key + '"' : nextPart()) + " is a parameter of neither psql nor the JDBC driver");
        }
        lastKey = key;
        values.put(key, value);
    }

    private String nextPart() {
        return lastKey.isEmpty() ? "the first parameter" : "what follows " + lastKey;
    }

    /** Text with a % that starts no escape was pasted unescaped, and is taken as it stands. */
    private static String decode(String part, String text) {
        if (Pattern.compile("%(?!\\p{XDigit}{2})").matcher(text).find()) {
            return text;
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        String[] pieces = text.split("%", -1);
        bytes.writeBytes(pieces[0].getBytes(UTF_8));
        for (int i = 1; i < pieces.length; i++) {
            bytes.write(HexFormat.fromHexDigits(pieces[i], 0, 2));
            bytes.writeBytes(pieces[i].substring(2).getBytes(UTF_8));
        }
        StoreException notText = fault(part + " has a % escape that is not UTF-8 text. Write a % itself as %25");
        if (text.contains("%00")) {
            throw notText;
        }
        try {
            return UTF_8.newDecoder()
                    .decode(ByteBuffer.wrap(bytes.toByteArray()))
                    .toString();
        } catch (CharacterCodingException e) {
            throw notText;
        }
    }
}
