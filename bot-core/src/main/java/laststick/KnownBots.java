package laststick;

import java.util.Optional;
import laststick.platform.Event;
import laststick.runtime.store.Tx;

/** Remembers which bot on each platform the stored messages and event ids belong to. */
final class KnownBots {
    private KnownBots() {}

    /** Stores the bot, and tells whether it takes the place of another. */
    static boolean replace(Tx tx, Event.SignedIn bot) {
        Optional<String> before =
                tx.first("SELECT bot FROM bots WHERE platform = ?", row -> row.text("bot"), bot.platform());
        tx.update(
                "INSERT INTO bots (platform, bot) VALUES (?, ?) ON CONFLICT (platform) DO UPDATE SET bot = excluded.bot",
                bot.platform(),
                bot.botId());
        return before.isPresent() && !before.get().equals(bot.botId());
    }
}
