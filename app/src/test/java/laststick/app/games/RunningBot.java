package laststick.app.games;

import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import laststick.LastStick;
import laststick.chat.Adapter;
import laststick.discord.DiscordAdapter;
import laststick.options.Choices;
import laststick.store.Database;
import laststick.store.Databases;
import laststick.telegram.TelegramAdapter;
import laststick.testkit.FakePlatform;
import laststick.testkit.discord.FakeDiscord;
import laststick.testkit.telegram.FakeTelegram;

/** The core and the real client libraries in this process, on a SQLite file, connected to fake platforms. */
final class RunningBot implements AutoCloseable {
    private static final Adapter.Listener QUIET = new Adapter.Listener() {
        @Override
        public void connected(String botName, String addToGroupLink) {}

        @Override
        public void tokenRejected() {}
    };

    private final Database database;
    private final List<Adapter> adapters;
    private final LastStick game;

    RunningBot(Path file, FakePlatform... platforms) {
        database = Databases.sqlite(file);
        adapters = Stream.of(platforms).map(RunningBot::adapterFor).toList();
        game = LastStick.start(database, adapters, new LastStick.Config(Choices.NONE, false, false, waited -> {}));
        adapters.forEach(adapter -> adapter.start(game, game.commands(), QUIET));
        until(() -> adapters.stream().allMatch(Adapter::ready)
                && Stream.of(platforms).allMatch(FakePlatform::connected));
    }

    static void until(BooleanSupplier condition) {
        await().atMost(Duration.ofSeconds(30))
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(5))
                .until(condition::getAsBoolean);
    }

    private static Adapter adapterFor(FakePlatform platform) {
        return platform instanceof FakeDiscord discord
                ? new DiscordAdapter(discord.token(), discord.apiUrl())
                : new TelegramAdapter(FakeTelegram.TOKEN, ((FakeTelegram) platform).apiUrl(), null);
    }

    @Override
    public void close() {
        adapters.forEach(Adapter::stopReceiving);
        game.close();
        adapters.forEach(Adapter::close);
        database.close();
    }
}
