package laststick.app;

import static laststick.app.Setting.TELEGRAM_API_URL;
import static laststick.app.Setting.TELEGRAM_BOT_TOKEN;
import static laststick.app.Setting.TELEGRAM_WEBHOOK_LISTEN;
import static laststick.app.Setting.TELEGRAM_WEBHOOK_SECRET;
import static laststick.app.Setting.TELEGRAM_WEBHOOK_URL;

import java.net.URI;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import laststick.http.Proxies;
import laststick.http.WebServer;
import laststick.platform.Adapter;
import laststick.telegram.TelegramAdapter;
import laststick.telegram.TelegramAdapter.Webhook;
import okhttp3.Request;

/** Reads Telegram's settings, and makes its adapter from them. */
final class TelegramAccount implements Account {
    static final String HOW_TO_GET_A_TOKEN =
            "Send /newbot to @BotFather on Telegram, or /token for a bot that you have.";

    private final SettingValue source;
    private final String token;
    private final URI apiUrl;
    private final Optional<Webhook> webhook;

    private TelegramAccount(SettingValue source, URI apiUrl, Optional<Webhook> webhook) {
        this.source = source;
        this.token = source.token();
        this.apiUrl = apiUrl;
        this.webhook = webhook;
    }

    /** Validates the other settings even when there is no token. */
    static Optional<TelegramAccount> from(RawSettings settings) {
        Optional<URI> apiUrl = settings.get(TELEGRAM_API_URL).map(value -> value.url("http://host:8081"));
        Optional<Webhook> webhook = webhook(settings);
        return settings.get(TELEGRAM_BOT_TOKEN)
                .map(token -> new TelegramAccount(token, apiUrl.orElse(TelegramAdapter.DEFAULT_API_URL), webhook));
    }

    private static Optional<Webhook> webhook(RawSettings settings) {
        List<SettingValue> parts = Stream.of(TELEGRAM_WEBHOOK_URL, TELEGRAM_WEBHOOK_LISTEN, TELEGRAM_WEBHOOK_SECRET)
                .flatMap(setting -> settings.get(setting).stream())
                .toList();
        if (parts.isEmpty()) {
            return Optional.empty();
        }
        if (parts.size() < 3) {
            throw parts.get(0)
                    .error("is not enough: a webhook needs all of " + TELEGRAM_WEBHOOK_URL + ", "
                            + TELEGRAM_WEBHOOK_LISTEN + " and " + TELEGRAM_WEBHOOK_SECRET);
        }
        SettingValue secret = parts.get(2);
        if (!secret.text().matches("[\\w-]{1,256}")) {
            throw secret.error("takes up to 256 of A-Z, a-z, 0-9, _ and -");
        }
        return Optional.of(new Webhook(
                parts.get(0).url("https://bot.example.org/telegram"),
                parts.get(1).address(),
                secret.text()));
    }

    String token() {
        return token;
    }

    @Override
    public String platform() {
        return "Telegram";
    }

    @Override
    public Adapter newAdapter(Proxies proxies) {
        return new TelegramAdapter(token, apiUrl, webhook.orElse(null), proxies);
    }

    @Override
    public Request.Builder whoAmI() {
        return new Request.Builder().url(apiUrl.toString().replaceFirst("/+$", "") + "/bot" + token + "/getMe");
    }

    @Override
    public UsageException rejected() {
        // A wrong path gets the same 404 as a malformed token. Other libraries want the address up to the token.
        if (apiUrl.getPath().matches(".*/bot/*")) {
            return new UsageException(
                    TELEGRAM_API_URL + " ends in /bot, which the bot adds by itself, so take that off.");
        }
        String address = apiUrl.equals(TelegramAdapter.DEFAULT_API_URL)
                ? ""
                : " If it is right, check " + TELEGRAM_API_URL + ".";
        return new UsageException(
                source.where(), "Telegram rejected " + TELEGRAM_BOT_TOKEN + ". " + HOW_TO_GET_A_TOKEN + address);
    }

    @Override
    public UsageException notFound() {
        return rejected();
    }

    @Override
    public List<String> warnings(String whoAmIReply) {
        return TelegramAdapter.warnings(whoAmIReply);
    }

    @Override
    public List<String> secrets() {
        // The part after the colon, which is the same however a URL spells the colon.
        return Stream.concat(Stream.of(token.substring(token.indexOf(':') + 1)), webhook.map(Webhook::secret).stream())
                .toList();
    }

    @Override
    public Map<Setting, String> shown() {
        Map<Setting, String> shown = new EnumMap<>(Setting.class);
        shown.put(TELEGRAM_BOT_TOKEN, "(hidden)");
        shown.put(TELEGRAM_API_URL, Account.show(apiUrl));
        webhook.ifPresent(hook -> {
            // People keep a secret in the path, too.
            shown.put(TELEGRAM_WEBHOOK_URL, Account.show(hook.publicUrl().resolve("/")) + "…");
            shown.put(TELEGRAM_WEBHOOK_LISTEN, WebServer.hostAndPort(hook.listen()));
            shown.put(TELEGRAM_WEBHOOK_SECRET, "(hidden)");
        });
        return shown;
    }
}
