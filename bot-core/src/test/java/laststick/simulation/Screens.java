package laststick.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import laststick.InMemoryPlatform;
import laststick.Message;
import laststick.World;
import laststick.platform.Button;
import laststick.platform.Card;
import laststick.platform.Place;
import laststick.rules.match.Ending;
import laststick.rules.match.Match;
import laststick.rules.match.MatchFormat;
import laststick.rules.nim.Rows;
import laststick.runtime.routing.ButtonData;

/** Checks what the platforms are asked to show against what has been committed. */
final class Screens {
    private static final String MATCH_BUTTON = "m";
    private static final String OFFER_BUTTON = "offer";

    /** A stored view that has a message. */
    private record Shown(Message message, String owner, String subject, String audience) {
        @Override
        public String toString() {
            return "%s %s on %s in %s:%n%s"
                    .formatted(
                            owner, subject, message.address(), message.place().chat(), message);
        }
    }

    private final World world;
    private final Auditor auditor;
    private final boolean throttled;
    private final Consumer<String> seen;
    private final Map<Message, ButtonData> latestStep = new HashMap<>();
    private final Map<Message, Instant> busyUntil = new HashMap<>();
    private final Map<String, Deque<Instant>> lastMinute = new HashMap<>();
    private final List<ButtonData> unchecked = new ArrayList<>();
    private final List<String> overlaps = new ArrayList<>();

    Screens(World world, Auditor auditor, boolean throttled, Consumer<String> seen) {
        this.world = world;
        this.auditor = auditor;
        this.throttled = throttled;
        this.seen = seen;
    }

    /** Notes a call as it is made, and how long its answer will take. */
    void calledFor(InMemoryPlatform.Call call, Duration lag) {
        Instant free = call.message() == null
                ? null
                : busyUntil.put(call.message(), call.at().plus(lag));
        if (free != null && free.isAfter(call.at())) {
            overlaps.add(call.message().address() + " at " + call.at());
        }
    }

    void checkCalls() {
        readCalls();
        for (ButtonData shown : unchecked) {
            assertThat(auditor.match(shown.id()).map(Match::step).orElse(-1))
                    .as("only what is committed is shown")
                    .isGreaterThanOrEqualTo(shown.step());
        }
        unchecked.clear();
    }

    /** The next process cannot know which calls were under way, nor how many were made. */
    void checkCallsBeforeACrash() {
        readCalls();
        busyUntil.clear();
        lastMinute.clear();
    }

    boolean anyBehind() {
        return world.inStore(tx -> tx.count("SELECT count(*) AS n FROM views WHERE wanted > shown")) > 0;
    }

    List<Message> dormant() {
        return views("dormant").stream().map(Shown::message).toList();
    }

    /** Every message that can be reached shows its subject as it is stored. */
    void checkCurrent(Predicate<Place> reachable) {
        for (Shown view : views("dormant")) {
            assertThat(reachable.test(view.message().place())
                            && !view.message().buttons().isEmpty())
                    .as("a press wakes the card %s", view)
                    .isFalse();
        }
        for (Shown view : views("live")) {
            if (!reachable.test(view.message().place()) || view.audience().equals("onlookers")) {
                continue;
            }
            if (view.owner().equals("match")) {
                checkCurrent(view, auditor.match(view.subject()).orElseThrow());
            } else if (view.owner().equals("offer")) {
                checkOffer(view);
            } else if (view.owner().equals("party")) {
                checkRows(view, "SELECT sticks FROM parties WHERE id = ? AND stage = 'playing'");
            } else if (view.owner().equals("rush")) {
                checkRows(view, "SELECT sticks FROM rushes WHERE id = ? AND left_ms > 0 AND misses NOT LIKE '% % %'");
            }
        }
    }

    private void checkCurrent(Shown view, Match match) {
        Message message = view.message();
        String what = "the card is current: " + view + "\n" + MatchFormat.write(match);
        Optional<ButtonData> button = buttonOf(message.card(), MATCH_BUTTON);
        if (button.isPresent() || !match.isOver()) {
            assertThat(button.map(data -> data.id() + ":" + data.step()))
                    .as(what)
                    .contains(match.id() + ":" + match.step());
        }
        assertThat(message.result().isEmpty()).as(what).isEqualTo(match.winner().isEmpty());
        assertThat(message.turn().isEmpty()).as(what).isEqualTo(match.toAct().isEmpty());
        if (match.isPlaying() || match.endedBy(Ending.PLAYED)) {
            assertThat(message.rows())
                    .as(what)
                    .isEqualTo(match.board().position().rows().counts());
        }
        assertThat(message.isRacing()).as(what).isEqualTo(match.isRacing());
        seen.accept("cards found current");
    }

    /** @param sql selects the subject's rows while it is being played */
    private void checkRows(Shown view, String sql) {
        Optional<Rows> stored =
                world.inStore(tx -> tx.first(sql, row -> Rows.parse(row.text("sticks")), view.subject()));
        Message message = view.message();
        assertThat(Optional.of(new Rows(message.rows()))
                        .filter(rows -> !message.takes().isEmpty()))
                .as("the card is current: %s", view)
                .isEqualTo(stored);
        seen.accept(view.owner() + " cards found current");
    }

    private void checkOffer(Shown view) {
        String sql = "SELECT step FROM offers WHERE id = ? AND state = 'open' AND kind <> 'setup'";
        Optional<Integer> openAt = world.inStore(tx -> tx.first(sql, row -> row.integer("step"), view.subject()));
        boolean closed = world.inStore(tx ->
                        tx.count("SELECT count(*) AS n FROM offers WHERE id = ? AND state <> 'open'", view.subject()))
                > 0;
        // An inline challenge keeps the buttons that it was sent with until its rules change.
        Optional<Integer> shown = buttonOf(view.message().card(), OFFER_BUTTON)
                .map(ButtonData::step)
                .or(() -> view.message().buttons().stream().findFirst().map(inline -> 0));
        if (closed || openAt.isPresent()) {
            assertThat(shown).as("the card is current: %s", view).isEqualTo(openAt);
        }
    }

    private void readCalls() {
        assertThat(overlaps).as("a message has one call in flight").isEmpty();
        for (InMemoryPlatform network : List.of(world.telegram, world.discord)) {
            network.calls().forEach(call -> {
                buttonOf(call.card(), MATCH_BUTTON).ifPresent(data -> checkOrder(call, data));
                checkMenu(call);
                Stream.of("party", "rush")
                        .filter(game -> !call.card().awaited().isEmpty()
                                && buttonOf(call.card(), game).isPresent())
                        .forEach(game -> seen.accept(game + " turns"));
                if (throttled
                        && !call.place().isDirect()
                        && !network.abilities().groupLimits().isEmpty()) {
                    checkRate(call);
                }
            });
            network.calls().clear();
        }
    }

    private void checkMenu(InMemoryPlatform.Call call) {
        List<String> targets = call.card().rows().stream()
                .flatMap(row -> row.buttons().stream())
                .map(Button::target)
                .toList();
        if (targets.contains("1:menu::0:more")) {
            assertThat(targets).as("the menu has six buttons at most").hasSizeLessThanOrEqualTo(6);
        } else if (targets.contains("1:menu::0:front")) {
            seen.accept("menu pages");
            assertThat(call.place().isDirect() && targets.contains("1:menu::0:party"))
                    .as("no party is offered in a direct message")
                    .isFalse();
        }
    }

    private void checkOrder(InMemoryPlatform.Call call, ButtonData data) {
        unchecked.add(data);
        ButtonData before = call.message() == null ? null : latestStep.put(call.message(), data);
        if (before != null && before.id().equals(data.id())) {
            assertThat(data.step()).as("no old card over a new one: %s", call).isGreaterThanOrEqualTo(before.step());
        }
    }

    private void checkRate(InMemoryPlatform.Call call) {
        Deque<Instant> calls = lastMinute.computeIfAbsent(call.place().chat(), chat -> new ArrayDeque<>());
        calls.add(call.at());
        calls.removeIf(at -> !at.plusSeconds(60).isAfter(call.at()));
        assertThat(calls.size()).as("a group's calls in a minute").isLessThanOrEqualTo(20);
    }

    private List<Shown> views(String state) {
        Map<String, Message> messages = new HashMap<>();
        Stream.of(world.telegram, world.discord)
                .flatMap(network -> network.messages().stream())
                .forEach(message -> messages.put(message.place().platform() + message.address(), message));
        String sql = "SELECT * FROM views WHERE state = ? AND address IS NOT NULL ORDER BY id";
        return world
                .inStore(tx -> tx.list(
                        sql,
                        row -> new Shown(
                                messages.get(row.text("platform") + row.text("address")),
                                row.text("owner"),
                                row.text("subject"),
                                row.text("audience")),
                        state))
                .stream()
                .filter(view -> !view.message().isDeleted())
                .toList();
    }

    private static Optional<ButtonData> buttonOf(Card card, String feature) {
        return card.rows().stream()
                .flatMap(row -> row.buttons().stream())
                .flatMap(button -> ButtonData.parse(button.target()).stream())
                .filter(data -> data.feature().equals(feature))
                .findFirst();
    }
}
