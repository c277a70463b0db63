package laststick.table;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import laststick.features.game.Game;
import laststick.features.players.PlayersModule;
import laststick.features.players.Stats;
import laststick.features.players.StatsQuery;
import laststick.features.review.PastMatches;
import laststick.features.settings.RuleWords;
import laststick.platform.PageRequest;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.platform.Text;
import laststick.rules.match.Match;
import laststick.rules.nim.Level;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** Record: a person's figures, last matches and groups, and Retry from a match's Review. */
public final class RecordScreen {
    /** A match's id leads on to its rematch. Under this screen's name it means the match itself. */
    private static final String PAST = "past";

    /** The page's {@code record/screen.js} explains each field. */
    record Summary(
            int coins,
            int streak,
            int bestStreak,
            List<Against> results,
            List<String> lines,
            List<Finished> history,
            List<Group> groups)
            implements Page.Message {
        @Override
        public String type() {
            return "record";
        }
    }

    record Against(String rival, int won, int lost) {}

    record Finished(String place, String outcome, long at, boolean hasReview) {}

    record Group(String place, String title, long at) {}

    private final TableModule tables;
    private final PlayersModule players;
    private final PastMatches past;

    private RecordScreen(TableModule tables, PlayersModule players, PastMatches past) {
        this.tables = tables;
        this.players = players;
        this.past = past;
    }

    public static void register(TableModule tables, PlayersModule players, PastMatches past) {
        RecordScreen screen = new RecordScreen(tables, players, past);
        tables.routes().screen("record", screen::draw);
        tables.routes().screen(PAST, screen::drawPast);
        tables.routes().screen(LeaderboardScreen.NAME, new LeaderboardScreen(players.topPages()));
        tables.routes().tap("retry", screen::retry);
    }

    /** The id of the game that is shown at a place. */
    static String idAt(String place) {
        return place.startsWith(PAST + "-") ? place.substring(PAST.length() + 1) : place;
    }

    private Optional<Page.Message> draw(Tx tx, Viewer viewer, String unused) {
        PersonId person = viewer.person();
        Words words = viewer.words;
        Stats.Summary stats = players.stats().of(new StatsQuery(tx, person, Place.directWith(person), words));
        return Optional.of(new Summary(
                stats.coins(),
                stats.streak(),
                stats.bestStreak(),
                stats.results().stream().map(each -> against(words, each)).toList(),
                stats.lines().stream().map(Text::plain).toList(),
                past.of(tx, person, words).stream()
                        .map(entry -> finished(tx, entry))
                        .toList(),
                players.topPages().groupsOf(tx, person).stream()
                        .map(group -> new Group(
                                LeaderboardScreen.placeOf(
                                        players.topPages().all().get(0), group.id()),
                                LeaderboardScreen.title(words, group.others()),
                                onCalendar(tx, group.playedAt())))
                        .toList()));
    }

    private static Against against(Words words, Stats.Against results) {
        Level level = results.level();
        String rival = level == null ? words.plain("table.record.friends") : RuleWords.level(words, level);
        return new Against(rival, results.won(), results.lost());
    }

    private static Finished finished(Tx tx, PastMatches.Entry entry) {
        Match match = entry.match();
        return new Finished(
                PAST + "-" + match.id(), entry.outcome().plain(), onCalendar(tx, match.activeAt()), entry.hasReview());
    }

    private static long onCalendar(Tx tx, Instant time) {
        return tx.calendar().minus(Duration.between(time, tx.now())).toEpochMilli();
    }

    private Optional<Page.Message> drawPast(Tx tx, Viewer viewer, String id) {
        return tables.viewers()
                .findShownAt(tx, viewer.person(), id)
                .filter(Game::isOver)
                .map(game -> new PageMessages.Game(viewer.sceneOf(tx, game).archivedAs(PAST + "-" + game.id()), true));
    }

    private PageRoutes.Done retry(Request request, Viewer viewer, PageRequest asked) {
        Tx tx = request.tx();
        Optional<Match> reviewed = tables.viewers()
                .findShownAt(tx, viewer.person(), asked.match())
                .filter(game -> viewer.mayOpenMatches())
                .flatMap(game -> tables.matches().find(tx, game.id()));
        if (reviewed.isEmpty()) {
            request.tell("page.no_review");
        }
        return PageRoutes.Done.opening(reviewed.flatMap(match -> past.retry(request, match, asked.row(), asked.count()))
                .map(Match::id));
    }
}
