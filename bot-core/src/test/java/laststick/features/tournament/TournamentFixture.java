package laststick.features.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import laststick.FakeInteraction;
import laststick.InMemoryPlatform;
import laststick.Message;
import laststick.User;
import laststick.World;
import laststick.platform.Place;

/** A tournament in a group of its own, as its admin and its players meet it. */
final class TournamentFixture {
    final World world;
    final Place group;
    final User admin;
    final List<User> players = new ArrayList<>();
    /** The sign-up, and later the bracket. */
    Message card;

    private final InMemoryPlatform network;

    TournamentFixture(World world, InMemoryPlatform network) {
        this(world, network, "", "");
    }

    /** With what follows {@code /settings}, if anything, and {@code /tournament}. */
    TournamentFixture(World world, InMemoryPlatform network, String settings, String plan) {
        this.world = world;
        this.network = network;
        group = world.group(network);
        admin = world.user(network, "Olga").asAdmin(true);
        if (!settings.isEmpty()) {
            admin.sends(group, "/settings " + settings);
        }
        card = admin.sends(group, "/tournament " + plan);
    }

    /** Signs up players whose names are Player01, Player02 and so on. */
    TournamentFixture with(int count) {
        return with(count, "Player%02d"::formatted);
    }

    TournamentFixture with(int count, IntFunction<String> name) {
        for (int i = 0; i < count; i++) {
            User player = world.user(network, name.apply(players.size() + 1));
            players.add(player);
            join(player);
        }
        return this;
    }

    TournamentFixture start() {
        admin.presses(card, "Start");
        return this;
    }

    /** Returns the last thing that they were told. */
    String join(User user) {
        FakeInteraction press = user.presses(card, "Join");
        return press.link().isEmpty()
                ? press.notice()
                : user.follows(press.link()).text();
    }

    /** The cards of live matches: on Telegram two for each, Red's first. */
    List<Message> liveCards() {
        return network.messages().stream()
                .filter(message -> !message.isDeleted()
                        && message.has("Resign")
                        && message.text().contains("🏟"))
                .toList();
    }

    Optional<Message> cardOf(User player) {
        return liveCards().stream()
                .filter(message -> message.place().isDirect()
                        ? message.place().equals(player.direct())
                        : message.isVisibleTo(player) && message.text().contains(player.name()))
                .findFirst();
    }

    /** The messages that mention players who have no card, oldest first. */
    List<Message> calls() {
        return world.messagesIn(group).stream()
                .filter(message -> !message.isDeleted() && message.text().contains("Your tournament match"))
                .toList();
    }

    User red(Message match) {
        return named(match, player -> "🔴 " + player.name() + " ");
    }

    User blue(Message match) {
        return named(match, player -> " " + player.name() + " 🔷");
    }

    void ready(Message match) {
        ready(red(match));
        ready(blue(match));
    }

    /** Presses Ready, if their card asks for it. */
    void ready(User player) {
        cardOf(player).filter(own -> own.has("Ready")).ifPresent(own -> player.presses(own, "Ready"));
    }

    /** Whoever is awaited takes a whole row, or chooses to start. */
    void move(Message match) {
        User mover = named(match, player -> "▶ " + player.name());
        Message own = cardOf(mover).orElseThrow();
        mover.presses(
                own,
                own.has("I start") ? "I start" : own.takes().get(own.takes().size() - 1));
    }

    /** Returns the winner. */
    User playOut(Message match) {
        ready(match);
        while (match.result().isEmpty()) {
            move(match);
        }
        return named(match, player -> "🏆 " + player.name());
    }

    void resign(User player) {
        Message own = cardOf(player).orElseThrow();
        player.presses(own, "Resign");
        world.skip(Duration.ofSeconds(1));
        player.presses(own, "Resign");
    }

    void forget(User user) {
        user.presses(user.sends("/forget"), "Erase everything");
    }

    Message adminTool(String label) {
        Message settings = admin.sends(group, "/settings");
        admin.presses(settings, "Admin");
        admin.presses(settings, label);
        return settings;
    }

    /** Lets every time limit that is running run out. */
    void nobodyComes() {
        world.idle(Duration.ofMinutes(10));
    }

    List<Message> announcements() {
        return world.messagesIn(group).stream()
                .filter(message -> message.history().get(0).startsWith("🏆"))
                .toList();
    }

    void assertNothingKnownOf(User user) {
        assertThat(world.everythingStored())
                .noneMatch(value -> value.contains(user.person().id().id()) || value.contains(user.name()));
    }

    private User named(Message match, Function<User, String> phrase) {
        return players.stream()
                .filter(player -> match.text().contains(phrase.apply(player)))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No such player on\n" + match));
    }
}
