package laststick.features.play;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import laststick.features.game.Game;
import laststick.features.game.Games;
import laststick.features.settings.ChatPolicy;
import laststick.features.settings.ChatRepository;
import laststick.features.settings.PolicyDenial;
import laststick.features.settings.SettingsModule;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.platform.Span;
import laststick.rules.match.Match;
import laststick.rules.match.MatchFlag;
import laststick.rules.match.PerSeat;
import laststick.rules.match.Player;
import laststick.rules.match.Seat;
import laststick.rules.match.Setup;
import laststick.rules.options.ResolvedOptions;
import laststick.runtime.delivery.Delivery;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;
import org.jspecify.annotations.Nullable;

/** The one check of whether a match may be opened, however that comes about. It returns the reason, and says nothing itself. */
public final class Admission {
    private static final int MOST_A_PERSON = 5;
    private static final int MOST_A_GROUP = 200;

    /** With an allowance of 20 calls a minute, more would each wait over 15 seconds for a card. */
    private static final int MOST_BUSY_ON_A_RATION = 3;

    /** Beside so many, moves would lag. A race suffers sooner. */
    private static final int BUSY_ENOUGH_TO_LAG = 2;

    private static final Duration BUSY_FOR = Duration.ofMinutes(2);

    private final Delivery delivery;
    private final ChatRepository chats;
    private final ChatPolicy policy;
    private final MatchRepository stored;
    private final List<Game.Kind> kinds;
    private final List<BiFunction<Request, Setup, Optional<PolicyDenial>>> otherChecks = new ArrayList<>();

    Admission(Delivery delivery, SettingsModule settings, MatchRepository stored, Games games) {
        this.delivery = delivery;
        this.chats = settings.chats();
        this.policy = settings.policy();
        this.stored = stored;
        this.kinds = games.kinds();
    }

    /** Has every match pass another feature's check too, as a rematch of one of its own must. */
    public void require(BiFunction<Request, Setup, Optional<PolicyDenial>> check) {
        otherChecks.add(check);
    }

    /** Asks for the games of these players and their group without waiting, so that all the counts take one round trip. */
    public void load(Tx tx, @Nullable String group, PerSeat<Player> players) {
        for (Seat seat : Seat.values()) {
            if (players.of(seat) instanceof Player.Human human) {
                load(tx, human.id());
            }
        }
        if (group != null) {
            kinds.forEach(kind -> kind.loadPlacesIn(tx, group));
        }
    }

    private void load(Tx tx, PersonId person) {
        kinds.forEach(kind -> kind.loadPlacesOf(tx, person));
    }

    /** Checks a match that the person wants to open, both where they act and in the places of its cards. */
    Optional<PolicyDenial> check(Request request, Setup setup, List<Place> places) {
        load(request.tx(), setup.group(), setup.players());
        boolean practice = setup.terms().granted().contains(MatchFlag.PRACTICE);
        return checkHere(request, setup, true)
                .or(() -> practice
                        ? Optional.empty()
                        : checkElsewhere(request, setup, places).or(() -> checkCapacity(request, setup)))
                .or(() -> otherChecks.stream()
                        .flatMap(check -> check.apply(request, setup).stream())
                        .findFirst());
    }

    /** Checks as much as is known when a match is only being offered, so that the person hears of it early. */
    public Optional<PolicyDenial> checkOffer(Request request, boolean againstBot) {
        return policy.checkPlace(request)
                .or(() -> againstBot ? policy.checkBot(request.tx(), request.place()) : Optional.empty())
                .or(() -> checkPerson(request, Player.Human.of(request.person())));
    }

    /** Checks that a group has room for so many more matches. */
    public Optional<PolicyDenial> checkGroup(Tx tx, String group, int more) {
        int taken = kinds.stream().mapToInt(kind -> kind.placesIn(tx, group)).sum();
        return PolicyDenial.unless(taken + more <= MOST_A_GROUP, "full.group", MOST_A_GROUP);
    }

    /** Whether one more card in this chat would slow the others too much, and should be played in direct messages. */
    public boolean isCrowded(Tx tx, Place place) {
        return busyIn(tx, place) >= MOST_BUSY_ON_A_RATION;
    }

    /**
     * Whether a match would lag in this chat, and should be offered somewhere quicker.
     *
     * @param opened whether it is among the chat's games already
     */
    public boolean wouldLag(Tx tx, Place place, ResolvedOptions options, boolean opened) {
        return busyIn(tx, place) - (opened ? 1 : 0) >= (options.duel() ? 1 : BUSY_ENOUGH_TO_LAG);
    }

    /** How many games are drawing on this chat's allowance. */
    private long busyIn(Tx tx, Place place) {
        if (!place.isGroup() || !delivery.isRationed(place)) {
            return 0;
        }
        Instant recently = tx.now().minus(BUSY_FOR);
        String group = chats.groupId(tx, place).orElseThrow();
        return kinds.stream()
                .mapToLong(kind -> kind.busyIn(tx, group, place, recently))
                .sum();
    }

    /** A player as a match in this group is to name them. */
    Player shownIn(Tx tx, @Nullable String group, Player player) {
        return group != null && player instanceof Player.Human human
                ? chats.restrictions().shownIn(tx, group, human)
                : player;
    }

    /** Checks a live match whose card the person wants where they are. One that is new to a group is held to all its limits. */
    Optional<PolicyDenial> checkRepost(Request request, Match match) {
        Tx tx = request.tx();
        Place here = request.place();
        boolean arrives = chats.groupId(tx, here)
                .filter(group -> !stored.isIn(tx, match, group))
                .isPresent();
        return PolicyDenial.unless(!match.setup().atOneScreen(), "page.only")
                .or(() -> checkHere(request, match.setup(), arrives))
                .or(() -> PolicyDenial.unless(isPlayedIn(tx, match, here) || !isCrowded(tx, here), "full.busy"));
    }

    private Optional<PolicyDenial> checkElsewhere(Request request, Setup setup, List<Place> places) {
        return PolicyDenial.unless(
                places.stream()
                        .filter(place -> !place.equals(request.place()))
                        .allMatch(place ->
                                checkChat(request.tx(), place, setup, true).isEmpty()),
                "full.elsewhere");
    }

    /** Checks that both players have a place free, and so has the group that the match counts in. */
    private Optional<PolicyDenial> checkCapacity(Request request, Setup setup) {
        return Optional.ofNullable(setup.group())
                .flatMap(group -> checkGroup(request.tx(), group, 1))
                .or(() -> setup.human(Seat.RED).flatMap(red -> checkPerson(request, red)))
                .or(() -> setup.human(Seat.BLUE).flatMap(blue -> checkPerson(request, blue)));
    }

    /** For a match that opens when the person is not acting. */
    public boolean hasPlaceFree(Tx tx, PersonId person) {
        load(tx, person);
        return kinds.stream().mapToInt(kind -> kind.placesOf(tx, person)).sum() < MOST_A_PERSON;
    }

    /** Checks that a player has a place free. */
    public Optional<PolicyDenial> checkPerson(Request request, Player.Human player) {
        boolean free = hasPlaceFree(request.tx(), player.id());
        return player.id().equals(request.personId())
                ? PolicyDenial.unless(free, "full.you", MOST_A_PERSON)
                : PolicyDenial.unless(free, "full.rival", new Span.Name(player.name()), MOST_A_PERSON);
    }

    /** Nobody else sees a practice card, so the admins' wishes about rooms, rules and the bot leave it alone. */
    private Optional<PolicyDenial> checkHere(Request request, Setup setup, boolean arrives) {
        if (!setup.terms().granted().contains(MatchFlag.PRACTICE)) {
            return policy.checkPlace(request).or(() -> checkChat(request.tx(), request.place(), setup, arrives));
        }
        return PolicyDenial.unless(request.place().isDirect() || request.reply().isPrivate(), "own.private")
                .or(() -> arrives ? checkGroupSize(request.tx(), request.place()) : Optional.empty());
    }

    private Optional<PolicyDenial> checkChat(Tx tx, Place place, Setup setup, boolean arrives) {
        return chats.restrictions()
                .checkPlayers(tx, place, setup)
                .or(() -> policy.checkRoom(tx, place))
                .or(() -> setup.againstBot() ? policy.checkBot(tx, place) : Optional.empty())
                .or(() -> arrives
                        ? policy.checkLock(tx, place, setup.options().choices()).or(() -> checkGroupSize(tx, place))
                        : Optional.empty());
    }

    private Optional<PolicyDenial> checkGroupSize(Tx tx, Place chat) {
        return chats.groupId(tx, chat).flatMap(group -> checkGroup(tx, group, 1));
    }

    boolean isPlayedIn(Tx tx, Match match, Place chat) {
        return delivery.views().of(tx, match.id()).stream()
                .anyMatch(view -> view.isLive() && view.isIn(chat) && SeatViews.isPlayedOn(view));
    }
}
