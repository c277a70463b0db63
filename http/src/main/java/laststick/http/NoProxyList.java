package laststick.http;

import java.math.BigInteger;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;

/** The hosts that {@code NO_PROXY} exempts: all for {@code *}, a name with its subdomains, an address, or a range. Neither the JDK nor OkHttp reads that variable. */
record NoProxyList(String text) {
    private static final String BYTE = "(25[0-5]|2[0-4]\\d|1?\\d?\\d)";
    // Only what InetAddress reads without asking a name server.
    private static final Pattern RANGE =
            Pattern.compile("((" + BYTE + "\\.){3}" + BYTE + "|\\p{XDigit}*:[\\p{XDigit}:.]+)(/\\d{1,3})?");

    /** @param host in lower case, and without brackets */
    boolean contains(String host) {
        boolean numeric = RANGE.matcher(host).matches();
        return Arrays.stream(
                        text.toLowerCase(Locale.ROOT).replaceAll("[\\[\\]]", "").split("[,\\s]+"))
                .anyMatch(entry -> entry.equals("*") || (numeric ? inRange(host, entry) : inDomain(host, entry)));
    }

    private static boolean inDomain(String host, String entry) {
        return ("." + host.replaceFirst("\\.$", "")).endsWith("." + entry.replaceAll("^\\.|\\.$", ""));
    }

    private static boolean inRange(String host, String entry) {
        if (!RANGE.matcher(entry).matches()) {
            return false;
        }
        String[] range = entry.split("/", -1);
        try {
            byte[] address = InetAddress.getByName(host).getAddress();
            byte[] start = InetAddress.getByName(range[0]).getAddress();
            int freeBits = range.length == 1 ? 0 : 8 * start.length - Integer.parseInt(range[1]);
            return address.length == start.length
                    && new BigInteger(1, address).xor(new BigInteger(1, start)).bitLength() <= freeBits;
        } catch (UnknownHostException e) {
            // Other programs share the list, and may read such an entry.
            return false;
        }
    }
}
