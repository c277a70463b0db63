package laststick.testkit.telegram;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.security.GeneralSecurityException;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import laststick.testkit.FakeButton;
import laststick.testkit.FakeUser;

/** Opens Mini Apps as a Telegram app does, with launch data that is signed by the bot's token. */
public final class MiniApps {
    private static final Pattern START_LINK =
            Pattern.compile("https://t\\.me/" + FakeTelegram.BOT_USERNAME + "\\?startapp(?:=([A-Za-z0-9_-]{1,64}))?");

    private MiniApps() {}

    /**
     * The address that the app loads when someone taps a Mini App button or a {@code startapp} link.
     *
     * @param mainApp the address that BotFather has been given
     */
    public static String open(FakeUser user, FakeButton button, String mainApp) {
        Matcher link = START_LINK.matcher(button.data());
        if (!link.matches() && !button.data().startsWith(Keyboard.MINI_APP)) {
            throw new IllegalArgumentException(button + " opens no Mini App");
        }
        String start = link.matches() && link.group(1) != null ? link.group(1) : "";
        String page = link.matches()
                ? mainApp + (start.isEmpty() ? "" : "?tgWebAppStartParam=" + start)
                : button.data().substring(Keyboard.MINI_APP.length());
        return page + "#tgWebAppData=" + URLEncoder.encode(launchData(user, start, Instant.now()), UTF_8)
                + "&tgWebAppVersion=8.0&tgWebAppPlatform=android";
    }

    /** Signed launch data, with a {@code startapp} parameter unless {@code start} is empty. */
    public static String launchData(FakeUser user, String start, Instant signedAt) {
        Map<String, String> fields = new TreeMap<>(Map.of(
                "auth_date", Long.toString(signedAt.getEpochSecond()),
                "signature", "bm90IGNoZWNrZWQ",
                "user", ((Account) user).wire.toString()));
        if (!start.isEmpty()) {
            fields.put("start_param", start);
        }
        byte[] key = hmac("WebAppData".getBytes(UTF_8), FakeTelegram.TOKEN);
        String lines = fields.entrySet().stream().map(Object::toString).collect(Collectors.joining("\n"));
        fields.put("hash", HexFormat.of().formatHex(hmac(key, lines)));
        return fields.entrySet().stream()
                .map(field -> field.getKey() + "="
                        + URLEncoder.encode(field.getValue(), UTF_8).replace("+", "%20"))
                .collect(Collectors.joining("&"));
    }

    private static byte[] hmac(byte[] key, String text) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(key, mac.getAlgorithm()));
            return mac.doFinal(text.getBytes(UTF_8));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every Java runtime has HmacSHA256", e);
        }
    }
}
