package laststick.app;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import laststick.http.Proxies;
import laststick.http.ProxyServer;
import laststick.http.WebServer;
import laststick.rules.options.Option;
import laststick.runtime.store.Databases;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;

/** Prints the effective configuration and, if asked, tries it. */
record CheckCommand(Configuration configuration, PrintStream out) {
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    void print() {
        Map<Setting, String> shown = new EnumMap<>(Setting.class);
        shown.put(Setting.TELEGRAM_BOT_TOKEN, "(not set)");
        shown.put(Setting.DISCORD_BOT_TOKEN, "(not set)");
        configuration.accounts().forEach(account -> shown.putAll(account.shown()));
        shown.put(Setting.LAST_STICK_DATABASE, configuration.location());
        shown.put(
                Setting.LAST_STICK_CONFIG,
                configuration.yaml().map(Path::toString).orElse("(no file)"));
        shown.put(Setting.LAST_STICK_PACE, configuration.flourishes() ? "normal" : "instant");
        shown.put(Setting.LAST_STICK_THROTTLE, configuration.throttle() ? "on" : "off");
        shown.put(Setting.LAST_STICK_FIND, configuration.outsiders().strangers() ? "on" : "off");
        shown.put(Setting.LAST_STICK_VISITORS, configuration.outsiders().seatsVisitors() ? "on" : "off");
        shown.put(Setting.LAST_STICK_OWNERS, OwnerSettings.shown(configuration.owners()));
        shown.put(Setting.LAST_STICK_ACCESS, configuration.outsiders().approvedOnly() ? "approved" : "open");
        shown.put(
                Setting.LAST_STICK_HTTP,
                configuration.http().map(WebServer::hostAndPort).orElse("off"));
        shown.put(
                Setting.LAST_STICK_TABLE_URL,
                configuration.table().map(table -> table.address().toString()).orElse("off"));
        shown.put(
                Setting.LAST_STICK_TABLE_LISTEN,
                configuration.table().map(TableSettings::shownListen).orElse("off"));
        shown.put(Setting.LAST_STICK_LOG, configuration.logLevel());
        shown.putAll(ProxySettings.shown(configuration.settings()));

        shown.forEach((setting, value) -> line(
                setting + "=" + value,
                configuration.settings().get(setting).map(SettingValue::where).orElse("default")));
        out.println("\nrules:");
        for (Option option : Option.values()) {
            line(
                    "  " + option.key() + ": " + configuration.rules().orDefault(option),
                    configuration.rules().get(option).isPresent() ? "the YAML file" : "default");
        }
        out.println(
                configuration.accounts().isEmpty()
                        ? "\nThe configuration is valid, but serve needs TELEGRAM_BOT_TOKEN or DISCORD_BOT_TOKEN."
                        : "\nThe configuration is valid.");
    }

    private void line(String value, String source) {
        out.printf("%-50s # %s%n", value, source.replaceFirst("^The ", "the "));
    }

    /** Changes nothing anywhere, so it is safe beside a running bot. */
    void connect() {
        if (configuration.postgres().isPresent()) {
            configuration.postgres().get().check();
            out.println("PostgreSQL lets the bot in.");
        } else if (Databases.check(configuration.sqlite())) {
            out.println("The database is sound.");
        } else {
            out.println("There is no database at " + configuration.location() + " yet, so serve will start a new one.");
        }
        Proxies proxies = configuration.proxies();
        configuration.accounts().forEach(account -> tryToken(account, proxies));
        configuration.table().ifPresent(table -> {
            new TableCheck(
                            table,
                            proxies.clientFor(table.address().toString())
                                    .callTimeout(PATIENCE)
                                    .build())
                    .run();
            out.println("The table answers at " + table.address() + ", WebSocket included.");
        });
    }

    private void tryToken(Account account, Proxies proxies) {
        Request request = account.whoAmI().build();
        String url = request.url().toString();
        Optional<ProxyServer> proxy = proxies.forUrl(url);
        String platform = account.platform()
                + proxy.map(server -> ", through the proxy " + server + ",").orElse("");
        OkHttpClient client = proxies.clientFor(url)
                .followRedirects(false)
                .callTimeout(PATIENCE)
                .build();
        try (Response response = client.newCall(request).execute()) {
            switch (response.code()) {
                case 200 -> {
                    out.println(platform + " accepts the token.");
                    account.warnings(response.body().string()).forEach(warning -> out.println("Warning: " + warning));
                }
                case 401 -> throw account.rejected();
                case 404 -> throw account.notFound();
                case 407 ->
                    throw new UsageException(
                            platform + " cannot be reached: the proxy wants another user or password.");
                default ->
                    throw new UsageException(
                            platform + " answered with status " + response.code() + ". Check its token and API URL.");
            }
        } catch (IOException e) {
            String reason =
                    new LogLayout(configuration.secrets()).hide(requireNonNullElse(e.getMessage(), e.toString()));
            throw new UsageException(platform + " cannot be reached (" + reason + "). Check "
                    + (proxy.isPresent() ? "the proxy" : "the network") + " and its API URL.");
        }
    }
}
