package laststick.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import laststick.World;
import laststick.platform.PageRequest;
import laststick.rules.match.Match;
import laststick.rules.match.MatchFlag;
import laststick.table.OpenPage;

/** A few browsers with no account. They follow invitations, fresh or stale, play, come back, and ask to be erased. */
final class Visitors {
    private static final int BROWSERS = 3;

    private final World world;
    private final Random random;
    private final Crowd crowd;
    private final Auditor auditor;
    private final Consumer<String> seen;
    private final Map<String, OpenPage> pages = new TreeMap<>();
    private String link = World.TABLE + "#join=nothing";

    Visitors(World world, Random random, Crowd crowd, Auditor auditor, Consumer<String> seen) {
        this.world = world;
        this.random = random;
        this.crowd = crowd;
        this.auditor = auditor;
        this.seen = seen;
    }

    /** A move is made without running the clock, so that it may share a commit or a crash. */
    String act() {
        String key = "browser%024d".formatted(random.nextInt(BROWSERS));
        OpenPage page = pages.get(key);
        Optional<Match> match = page == null || page.isClosed() ? Optional.empty() : auditor.match(page.match());
        if (match.isEmpty() || (match.get().isOver() && random.nextBoolean())) {
            return arrive(key);
        }
        page.submit(
                random.nextInt(25) == 0
                        ? new PageRequest("signOut", world.nextId(), "", 0, 0, "", 0, 0, "", Map.of())
                        : page.action(OpenPages.choose(page, match.get(), random), page.seat(), page.step()));
        return key + " as a visitor: " + page.lastRequest();
    }

    private String arrive(String key) {
        if (random.nextInt(4) > 0) {
            OpenPage host = OpenPage.at(world, crowd.anyone(), "");
            if (!host.isClosed()) {
                host.taps("invite", "", "");
                link = host.invitationLink().orElse(link);
                host.leave();
            }
        }
        Optional.ofNullable(pages.get(key)).ifPresent(OpenPage::leave);
        OpenPage page = OpenPage.inBrowser(world, key, link);
        pages.put(key, page);
        return key + " follows " + link + (page.isClosed() ? "" : ": " + page.visits("<b>Kim"));
    }

    /** After a crash each page comes back, and sends its last request again. */
    void reconnect() {
        pages.replaceAll((key, old) -> {
            OpenPage page = OpenPage.inBrowser(world, key, World.TABLE + "?match=" + old.match());
            if (old.lastRequest() != null && !old.isClosed() && !page.isClosed()) {
                page.submit(old.lastRequest());
            }
            return page;
        });
        world.clock.settle();
    }

    void check() {
        for (OpenPage page : pages.values()) {
            if (!page.isClosed() && !page.match().isEmpty() && page.plays()) {
                Match match = auditor.match(page.match()).orElseThrow();
                assertThat(page.step()).as("a visitor sees what is committed").isEqualTo(match.step());
                assertThat(match.has(MatchFlag.COUNTED) || match.has(MatchFlag.RATED))
                        .as("a visitor's match counts")
                        .isFalse();
                seen.accept("visitors' pages found current");
            }
        }
    }
}
