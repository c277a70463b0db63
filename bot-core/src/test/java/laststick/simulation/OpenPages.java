package laststick.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import laststick.User;
import laststick.World;
import laststick.rules.match.Match;
import laststick.rules.match.MatchFlag;
import laststick.rules.match.Seat;
import laststick.rules.nim.Move;
import laststick.rules.nim.Solver;
import laststick.table.OpenPage;

/** People at tables: they come and go, act well and badly, and must always see what is committed. */
final class OpenPages {
    private static final int MOST_PAGES = 10;

    private final World world;
    private final Random random;
    private final Crowd crowd;
    private final Auditor auditor;
    private final Consumer<String> seen;
    private final Map<OpenPage, User> pages = new LinkedHashMap<>();

    OpenPages(World world, Random random, Crowd crowd, Auditor auditor, Consumer<String> seen) {
        this.world = world;
        this.random = random;
        this.crowd = crowd;
        this.auditor = auditor;
        this.seen = seen;
    }

    /** Does something without running the clock, so that it may share a commit or a crash, and returns what. */
    String act() {
        pages.keySet().removeIf(OpenPage::isClosed);
        int roll = random.nextInt(100);
        if (pages.isEmpty() || roll < 15) {
            return arrive();
        }
        OpenPage page = any(List.copyOf(pages.keySet()));
        Optional<Match> match = auditor.match(page.match());
        if ((match.isEmpty() || match.get().isOver()) && roll >= 80) {
            page.submit(PracticeTaps.any(world, random, page));
        } else if (match.isEmpty()) {
            page.start(any(List.of("bot", "two")), any(List.of("", "fuse=12", "rows=2-3 boards=1", "duel=on")));
        } else if (roll < 22 && page.lastRequest() != null) {
            page.submit(page.lastRequest());
        } else if (match.get().isOver() && roll < 70) {
            page.leave();
        } else {
            int seat = roll < 27 ? any(List.of(0, 1)) : page.seat();
            page.submit(page.action(choose(page, match.get(), random), seat, page.step() - (roll > 95 ? 1 : 0)));
        }
        return pages.get(page).name() + " at the table: " + page.lastRequest();
    }

    private String arrive() {
        if (pages.size() >= MOST_PAGES) {
            OpenPage oldest = pages.keySet().iterator().next();
            oldest.leave();
            pages.remove(oldest);
        }
        List<Match> live = auditor.liveMatches();
        Optional<Match> match = live.isEmpty() || random.nextInt(10) == 0 ? Optional.empty() : Optional.of(any(live));
        User user = match.filter(found -> random.nextInt(4) > 0)
                .flatMap(found -> found.setup().human(any(List.of(Seat.values()))))
                .filter(player -> player.id().hasChat())
                .map(player -> crowd.user(player.id()))
                .orElseGet(crowd::anyone);
        String id = match.map(Match::id).orElse("");
        pages.put(OpenPage.at(world, user, id), user);
        return user.name() + " opens the table at " + id;
    }

    static String choose(OpenPage page, Match match, Random random) {
        int roll = random.nextInt(10);
        if (match.openPosition().isPresent() && roll < 7) {
            Move move = Solver.bestMove(match.openPosition().get(), match.rules(), random);
            return move instanceof Move.Take ? (roll < 2 ? "lift " : "take ") + move.code() : move.code();
        }
        return roll == 7 || page.offers().isEmpty()
                ? "shown"
                : page.offers().get(random.nextInt(page.offers().size()));
    }

    /** After a crash each page comes back, and sends its last request again. */
    void reconnect() {
        Map<OpenPage, User> before = new LinkedHashMap<>(pages);
        pages.clear();
        before.forEach((old, user) -> {
            OpenPage page = OpenPage.at(world, user, old.match());
            pages.put(page, user);
            if (old.lastRequest() != null && !old.isClosed()) {
                page.submit(old.lastRequest());
            }
        });
        world.clock.settle();
    }

    void check() {
        pages.forEach((page, user) -> {
            if (!page.isClosed() && !page.match().isEmpty()) {
                Match match = auditor.match(page.match()).orElseThrow();
                assertThat(page.step()).as("a page shows what is committed").isEqualTo(match.step());
                if (match.isPlaying()) {
                    assertThat(page.rows())
                            .isEqualTo(match.board().position().rows().counts());
                }
                assertThat(page.seesAHint() && !page.plays())
                        .as("an onlooker sees a hint")
                        .isFalse();
                assertThat(match.has(MatchFlag.PRACTICE) && !page.plays())
                        .as("an onlooker sees a practice")
                        .isFalse();
                seen.accept(page.plays() ? "players' pages found current" : "onlookers' pages found current");
            }
        });
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
