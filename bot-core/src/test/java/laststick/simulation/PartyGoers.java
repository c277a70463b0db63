package laststick.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import laststick.User;
import laststick.World;
import laststick.features.party.TableParties;
import laststick.platform.PageRequest;
import laststick.platform.Scene;
import laststick.table.OpenPage;
import laststick.table.PartyPages;

/** A room of people who open, join and play parties at the table, and must always see what is committed. */
final class PartyGoers {
    private static final int MOST_PAGES = 5;

    private final World world;
    private final Random random;
    private final Crowd crowd;
    private final Consumer<String> seen;
    private final Map<OpenPage, User> pages = new LinkedHashMap<>();

    PartyGoers(World world, Random random, Crowd crowd, Consumer<String> seen) {
        this.world = world;
        this.random = random;
        this.crowd = crowd;
        this.seen = seen;
    }

    /** Does something without running the clock, so that it may share a commit or a crash, and returns what. */
    String act() {
        pages.keySet().removeIf(OpenPage::isClosed);
        if (pages.size() < MOST_PAGES) {
            User user = crowd.anyone();
            pages.put(OpenPage.at(world, user, ""), user);
            return user.name() + " comes to a party";
        }
        List<OpenPage> movers =
                pages.keySet().stream().filter(PartyGoers::isToMove).toList();
        OpenPage page = any(movers.isEmpty() || random.nextInt(3) == 0 ? List.copyOf(pages.keySet()) : movers);
        int roll = random.nextInt(100);
        if (roll < 2) {
            page.leave();
        } else {
            page.submit(roll < 8 && page.lastRequest() != null ? page.lastRequest() : choose(page, roll));
        }
        return pages.get(page).name() + " at a party: " + page.lastRequest();
    }

    private PageRequest choose(OpenPage page, int roll) {
        String id = PartyPages.idOn(page);
        TableParties.SignUp signUp = PartyPages.signUpOn(page).orElse(null);
        if (signUp != null && !signUp.actions().isEmpty()) {
            List<String> rare = new ArrayList<>(signUp.actions());
            signUp.seats().stream()
                    .map(TableParties.Seat::removal)
                    .filter(Objects::nonNull)
                    .forEach(rare::add);
            return request(
                    "signup", id, roll < 20 ? any(rare) : signUp.actions().contains("start") ? "start" : "bot");
        }
        if (id.isEmpty() || signUp != null) {
            return pages.keySet().stream()
                    .flatMap(other -> PartyPages.signUpOn(other).map(TableParties.SignUp::code).stream())
                    .findFirst()
                    .map(code -> request("join", "", code))
                    .orElseGet(() -> request("party", "", ""));
        }
        if (page.scene().stage() == Scene.Stage.OVER) {
            return request("party", roll < 70 && page.scene().winner() != null ? id : "", "");
        }
        String action =
                roll < 11 ? "leave" : roll < 25 ? "shown" : (roll < 35 ? "lift " : "take ") + PartyPages.firstRow(page);
        return page.action(action, page.seat(), page.step() - (roll > 95 ? 1 : 0));
    }

    /** After a crash each page comes back, and sends its last request again. */
    void reconnect() {
        Map<OpenPage, User> before = new LinkedHashMap<>(pages);
        pages.clear();
        before.forEach((old, user) -> {
            OpenPage page = OpenPage.at(world, user, PartyPages.idOn(old));
            pages.put(page, user);
            if (old.lastRequest() != null && !old.isClosed()) {
                page.submit(old.lastRequest());
            }
        });
        world.clock.settle();
    }

    void check() {
        assertThat(world.<Integer>inStore(tx -> tx.count("""
                SELECT count(*) AS n FROM (SELECT 1 FROM party_members JOIN parties ON id = party_id
                    WHERE person IS NOT NULL AND place = 0 AND ended_at IS NULL GROUP BY chat, platform, person HAVING count(*) > 1)
                """)))
                .as("nobody, kept or not, has two seats in one chat's parties")
                .isZero();
        pages.keySet().stream().filter(PartyGoers::isInPlay).forEach(page -> {
            String rows = page.rows().stream().map(String::valueOf).collect(Collectors.joining("-"));
            List<String> stored = world.inStore(tx -> tx.list(
                    "SELECT step, sticks FROM parties WHERE id = ?",
                    row -> row.integer("step") + " " + row.text("sticks"),
                    page.match()));
            assertThat(stored).as("a party's page shows what is committed").containsExactly(page.step() + " " + rows);
            seen.accept("party pages found current");
        });
    }

    private static boolean isInPlay(OpenPage page) {
        return !page.isClosed()
                && PartyPages.signUpOn(page).isEmpty()
                && !page.match().isEmpty()
                && page.scene().stage() == Scene.Stage.PLAYING;
    }

    private static boolean isToMove(OpenPage page) {
        return isInPlay(page) && page.scene().own().contains(page.scene().turn().mover());
    }

    private PageRequest request(String type, String match, String text) {
        return new PageRequest(type, world.nextId(), match, 0, 0, "", 0, 0, text, Map.of());
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
