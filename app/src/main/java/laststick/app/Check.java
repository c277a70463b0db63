package laststick.app;

import java.io.IOException;
import java.io.PrintStream;
import java.net.http.HttpClient;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import laststick.options.Option;

/** Prints the effective configuration and, if asked, tries it. */
record Check(Configuration configuration, PrintStream out) {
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
        shown.put(
                Setting.LAST_STICK_HTTP,
                configuration
                        .http()
                        .map(address -> address.getHostString() + ":" + address.getPort())
                        .orElse("off"));
        shown.put(Setting.LAST_STICK_LOG, configuration.logLevel());

        shown.forEach((setting, value) -> line(
                setting + "=" + value,
                configuration.given().get(setting).map(Given::where).orElse("default")));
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
    void connect() throws InterruptedException {
        configuration.postgres().ifPresent(postgres -> {
            postgres.check();
            out.println("PostgreSQL lets the bot in.");
        });
        HttpClient client = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .connectTimeout(PATIENCE)
                .build();
        for (Account account : configuration.accounts()) {
            int status = ask(client, account);
            if (status == 401) {
                throw account.rejected();
            } else if (status != 200) {
                throw new Mistake(
                        account.platform() + " answered with status " + status + ". Check its token and API URL.");
            }
            out.println(account.platform() + " accepts the token.");
        }
    }

    private static int ask(HttpClient client, Account account) throws InterruptedException {
        try {
            return client.send(account.whoAmI().timeout(PATIENCE).build(), HttpResponse.BodyHandlers.discarding())
                    .statusCode();
        } catch (IOException | IllegalArgumentException e) {
            // Not the exception's message, which can hold the URL and so the token.
            throw new Mistake(account.platform() + " cannot be reached ("
                    + e.getClass().getSimpleName() + "). Check the network and its API URL.");
        }
    }
}
