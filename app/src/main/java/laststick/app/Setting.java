package laststick.app;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** What an operator can set besides the rules, by its name in the environment. */
enum Setting {
    TELEGRAM_BOT_TOKEN,
    TELEGRAM_API_URL,
    TELEGRAM_WEBHOOK_URL,
    TELEGRAM_WEBHOOK_LISTEN,
    TELEGRAM_WEBHOOK_SECRET,
    DISCORD_BOT_TOKEN,
    DISCORD_API_URL,
    LAST_STICK_DATABASE,
    LAST_STICK_CONFIG,
    LAST_STICK_PACE,
    LAST_STICK_THROTTLE,
    LAST_STICK_FIND,
    LAST_STICK_VISITORS,
    LAST_STICK_OWNERS,
    LAST_STICK_ACCESS,
    LAST_STICK_HTTP,
    LAST_STICK_TABLE_URL,
    LAST_STICK_TABLE_LISTEN,
    LAST_STICK_LOG,
    HTTPS_PROXY,
    HTTP_PROXY,
    ALL_PROXY,
    NO_PROXY;

    static final String PREFIX = "LAST_STICK_";

    /** Whether it can be a secret, and so may be given as {@code NAME_FILE}. */
    boolean readsFromFile() {
        return this == TELEGRAM_BOT_TOKEN
                || this == DISCORD_BOT_TOKEN
                || this == TELEGRAM_WEBHOOK_SECRET
                || this == LAST_STICK_DATABASE
                || (isAboutProxies() && this != NO_PROXY);
    }

    boolean namesAFile() {
        return this == LAST_STICK_DATABASE || this == LAST_STICK_CONFIG;
    }

    /** Whether it is an address for the bot to listen on. */
    boolean listens() {
        return this == LAST_STICK_HTTP || name().endsWith("_LISTEN");
    }

    /** Whether it is one of those that other programs read too, also in lower case. */
    boolean isAboutProxies() {
        return name().endsWith("_PROXY");
    }

    /** Its key in YAML, where a dot is a level of nesting. */
    String yamlKey() {
        String key = name().replace(PREFIX, "").replaceFirst("^(TELEGRAM|DISCORD|TABLE)_", "$1.");
        return key.toLowerCase(Locale.ROOT);
    }

    static Optional<Setting> named(String name) {
        return Arrays.stream(values())
                .filter(setting -> setting.name().equals(name))
                .findFirst();
    }

    /** Letter case and the kind of separator make no difference to a name. */
    static String normalise(String name) {
        return name.strip().toUpperCase(Locale.ROOT).replaceAll("[ .-]+", "_");
    }
}
