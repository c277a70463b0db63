package laststick.app;

import static laststick.app.Setting.LAST_STICK_TABLE_LISTEN;
import static laststick.app.Setting.LAST_STICK_TABLE_URL;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import laststick.LastStick;
import laststick.http.WebServer;
import laststick.web.TableServer;

/**
 * Where {@code serve} offers the web table.
 *
 * @param address the public one, ending in a slash
 */
record TableSettings(URI address, InetSocketAddress listen) {
    private static final String EXAMPLE = "https://table.example.org";

    /** Discord takes a link of 512 characters, and a personal one adds about a hundred. */
    private static final int LONGEST_ADDRESS = 300;

    static Optional<TableSettings> from(RawSettings settings) {
        Optional<SettingValue> url = settings.get(LAST_STICK_TABLE_URL).filter(value -> !value.isOff());
        Optional<SettingValue> listen = settings.get(LAST_STICK_TABLE_LISTEN).filter(value -> !value.isOff());
        if (url.isPresent() && listen.isPresent()) {
            boolean onTelegram = settings.get(Setting.TELEGRAM_BOT_TOKEN).isPresent();
            return Optional.of(new TableSettings(
                    address(url.get(), onTelegram), listen.get().address()));
        }
        if (url.isPresent() || listen.isPresent()) {
            throw url.or(() -> listen)
                    .orElseThrow()
                    .error("is not enough: the table needs both " + LAST_STICK_TABLE_URL + ", such as " + EXAMPLE
                            + ", and " + LAST_STICK_TABLE_LISTEN + ", such as 127.0.0.1:8081");
        }
        return Optional.empty();
    }

    private static URI address(SettingValue value, boolean onTelegram) {
        URI url = value.url(EXAMPLE);
        String scheme = url.getScheme().toLowerCase(Locale.ROOT);
        if (!scheme.equals("https")
                && (onTelegram || !url.getAuthority().matches("(localhost|127\\.0\\.0\\.1)(:\\d+)?"))) {
            throw value.error(
                    "must start with https://, since its links hold secrets and Telegram opens no other kind");
        }
        if (url.getRawAuthority().contains("@")
                || url.getRawQuery() != null
                || url.getRawFragment() != null
                || value.text().length() > LONGEST_ADDRESS) {
            throw value.error("must be a short address such as " + EXAMPLE + ", with no password, ? or #");
        }
        return URI.create(scheme + "://" + url.getRawAuthority() + (url.getRawPath() + "/").replaceAll("/+", "/"));
    }

    TableServer start(LastStick core, List<Account> accounts) {
        String telegramToken = accounts.stream()
                .flatMap(account ->
                        account instanceof TelegramAccount telegram ? Stream.of(telegram.token()) : Stream.empty())
                .findFirst()
                .orElse(null);
        try {
            return TableServer.forChats(listen, core::connect, address, telegramToken);
        } catch (IOException e) {
            throw UsageException.cannotListen(LAST_STICK_TABLE_LISTEN, listen, e);
        }
    }

    String shownListen() {
        return WebServer.hostAndPort(listen);
    }
}
