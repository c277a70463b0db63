package laststick.testkit.benchmark;

import java.io.IOException;
import java.time.Duration;
import laststick.testkit.Entrants;
import laststick.testkit.FakeMessage;
import laststick.testkit.discord.FakeDiscord;

/** How long 64 players take over a tournament of single-board duels on Discord, under its real limits. */
final class LargeTournament {
    private static final Duration LONGEST = Duration.ofMinutes(10);
    private static final Duration THINKING = Duration.ofSeconds(2);

    private LargeTournament() {}

    static void measure(Run run) throws IOException, InterruptedException {
        if (!run.platforms.contains(Platform.DISCORD)) {
            run.note("Only on Discord do all pairs play in one channel.");
            return;
        }
        try (Hall hall = new Hall(Platform.DISCORD, FakeDiscord.start(), 0);
                Bot unused = Bot.asShipped(run, hall)) {
            int players = run.count(64);
            Entrants entrants = new Entrants(hall.fake, players, THINKING, Entrants.Appetite.ONE_STICK);
            FakeMessage card = entrants.signUp("duel=on", "boards=1");
            long began = System.nanoTime();
            entrants.start(card);
            entrants.playUntil(entrants::hasChampion);
            Duration took = Duration.ofNanos(System.nanoTime() - began);
            run.target(
                    took.compareTo(LONGEST) < 0,
                    "Discord: %d players had a champion after %d s (under %d); %d presses, %d unanswered; %d public messages",
                    players,
                    took.toSeconds(),
                    LONGEST.toSeconds(),
                    entrants.presses(),
                    entrants.unanswered(),
                    entrants.group().messages().stream()
                            .filter(message -> !message.isPrivate())
                            .count());
        }
    }
}
