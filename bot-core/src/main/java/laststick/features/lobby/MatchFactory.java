package laststick.features.lobby;

import java.util.EnumSet;
import java.util.Set;
import laststick.features.game.TablePresence;
import laststick.features.play.Admission;
import laststick.features.play.MatchService;
import laststick.features.players.Results;
import laststick.features.settings.ChatRepository;
import laststick.platform.Place;
import laststick.rules.match.Board;
import laststick.rules.match.Match;
import laststick.rules.match.MatchFlag;
import laststick.rules.match.MatchPolicy;
import laststick.rules.match.PerSeat;
import laststick.rules.match.Phase;
import laststick.rules.match.Player;
import laststick.rules.match.Seat;
import laststick.rules.match.Setup;
import laststick.rules.options.ResolvedOptions;
import laststick.runtime.delivery.Audience;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;

/** Describes the matches that begin in one chat, with the terms that suit it. */
record MatchFactory(
        Services services,
        ChatRepository chats,
        Results results,
        MatchService matches,
        Admission admission,
        TablePresence table) {
    /**
     * A match between two people here, or one and the bot.
     *
     * @param absent who is to press Ready first
     */
    Match make(Request request, ResolvedOptions options, Player.Human red, Player blue, Set<Seat> absent) {
        return make(request, options, red, blue, absent, "");
    }

    Match make(
            Request request, ResolvedOptions options, Player.Human red, Player blue, Set<Seat> absent, String origin) {
        Tx tx = request.tx();
        Place here = request.place();
        String group = chats.groupId(tx, here).orElse(null);
        PerSeat<Player> players = new PerSeat<>(red, blue);
        admission.load(tx, group, players);
        MatchPolicy terms = MatchPolicy.of(MatchFlag.COUNTED, MatchFlag.REMATCH);
        if (blue instanceof Player.Human friend) {
            terms = terms.with(MatchFlag.CHASED, !here.isGuest());
            terms = here.isGroup() ? results.withRating(tx, terms, options, red.id(), friend.id()) : terms;
        } else {
            terms = terms.with(MatchFlag.HINTS, true).with(MatchFlag.UNDO, true);
        }
        Setup setup = new Setup(services.newId(), options, terms, players, group, origin);
        Set<Seat> ready = EnumSet.allOf(Seat.class);
        // A race must not begin before its players have had the offer of a quicker place.
        boolean crowded =
                admission.isCrowded(tx, here) || (options.duel() && admission.wouldLag(tx, here, options, false));
        // Or the first race would be over before either player had opened the table.
        boolean mayGoToTable = options.duel() && !setup.againstBot() && table.isServed();
        ready.removeIf(seat -> mayGoToTable || absent.contains(seat) || (crowded && !setup.isBot(seat)));
        Board first = matches.deal(options);
        return ready.size() == 2 ? Match.on(setup, first, tx.now()) : Match.gathering(setup, first, ready, tx.now());
    }

    /** Asks, without waiting, for what a match here between this person and a friend would need. */
    void load(Request request, Player.Human friend) {
        PerSeat<Player> players = new PerSeat<>(Player.Human.of(request.person()), friend);
        admission.load(
                request.tx(), chats.groupId(request.tx(), request.place()).orElse(null), players);
        results.load(request.tx(), request.personId(), friend.id());
    }

    /** In a crowded group the card is only a signpost to the direct messages. Ask before the match is opened. */
    Audience audienceOf(Request request, Match match) {
        boolean crowded =
                match.phase() instanceof Phase.Gathering && admission.isCrowded(request.tx(), request.place());
        return crowded ? Audience.ONLOOKERS : Audience.EVERYONE;
    }
}
