package laststick.testkit.benchmark;

import java.util.Arrays;
import java.util.Optional;
import laststick.testkit.FakePlatform;
import laststick.testkit.discord.FakeDiscord;
import laststick.testkit.telegram.FakeTelegram;

/** A platform to measure on. */
enum Platform {
    TELEGRAM("Telegram"),
    DISCORD("Discord");

    private final String title;

    Platform(String title) {
        this.title = title;
    }

    static Optional<Platform> named(String word) {
        return Arrays.stream(values())
                .filter(platform -> platform.title.equalsIgnoreCase(word))
                .findFirst();
    }

    /** With its rate limits, a platform would be all that is measured. */
    FakePlatform start() {
        return switch (this) {
            case TELEGRAM -> FakeTelegram.start().withoutRateLimits();
            case DISCORD -> FakeDiscord.start().withoutRateLimits();
        };
    }

    @Override
    public String toString() {
        return title;
    }
}
