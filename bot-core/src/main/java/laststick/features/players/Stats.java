package laststick.features.players;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import laststick.features.settings.ChatRepository;
import laststick.features.settings.RuleWords;
import laststick.platform.Card;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.rules.nim.Level;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Later;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;
import org.jspecify.annotations.Nullable;

/** {@code /stats}: one person's record. */
public final class Stats {
    /** The results against a level of the bot, or with no level against friends. */
    public record Against(@Nullable Level level, int won, int lost) {}

    /** A whole record. Its lines are what other features add, and none is empty. */
    public record Summary(List<Against> results, int streak, int bestStreak, List<Text> lines, int coins) {}

    private final PersonRepository people;
    private final ChatRepository chats;
    private final List<Function<StatsQuery, Later<Text>>> extraLines = new ArrayList<>();

    Stats(PersonRepository people, ChatRepository chats) {
        this.people = people;
        this.chats = chats;
    }

    void addLine(Function<StatsQuery, Later<Text>> line) {
        extraLines.add(line);
    }

    public Summary of(StatsQuery query) {
        Tx tx = query.tx();
        Later<Map<String, Records.Tally>> tallies = Records.byRival(tx, query.personId());
        Later<Records.Streak> streak = Records.streak(tx, query.personId());
        Later<Integer> coins = people.askCoins(tx, query.personId());
        List<Later<Text>> asked =
                extraLines.stream().map(line -> line.apply(query)).toList();
        List<Against> results = new ArrayList<>();
        for (Level level : Level.values()) {
            Optional.ofNullable(tallies.get().get(level.code()))
                    .ifPresent(tally -> results.add(new Against(level, tally.won(), tally.lost())));
        }
        Optional.ofNullable(tallies.get().get(Records.FRIEND))
                .ifPresent(tally -> results.add(new Against(null, tally.won(), tally.lost())));
        List<Text> lines =
                asked.stream().map(Later::get).filter(line -> !line.isEmpty()).toList();
        return new Summary(results, streak.get().current(), streak.get().best(), lines, coins.get());
    }

    void show(Request request) {
        Tx tx = request.tx();
        Words words = request.words();
        // Asked now, so that it shares the summary's round trip.
        Later<Optional<Ratings.Placed>> rating = chats.groupId(tx, request.place())
                .map(group -> Ratings.placed(tx, group, request.personId()))
                .orElse(Later.of(Optional.empty()));
        Summary summary = of(StatsQuery.about(request.personId(), request));
        List<Text> tallies =
                summary.results().stream().map(each -> line(words, each)).toList();
        List<Text> standing = new ArrayList<>();
        standing.add(words.text("stats.streak", summary.streak(), summary.bestStreak()));
        rating.get().ifPresent(placed -> standing.add(placed.line(words)));
        standing.addAll(summary.lines());
        standing.add(words.text("stats.coins", summary.coins()));
        request.reply()
                .say(Card.of(Text.paragraphs(
                        words.text("stats.title", new Span.Name(request.person().name())),
                        tallies.isEmpty() ? words.text("stats.none") : Text.lines(tallies),
                        Text.lines(standing))));
    }

    private static Text line(Words words, Against results) {
        Level level = results.level();
        return level == null
                ? words.text("stats.friends", results.won(), results.lost())
                : words.text("stats.level", RuleWords.level(words, level), results.won(), results.lost());
    }
}
