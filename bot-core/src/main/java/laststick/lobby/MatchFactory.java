package laststick.lobby;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import laststick.chat.Place;
import laststick.delivery.Audience;
import laststick.match.Board;
import laststick.match.Both;
import laststick.match.Match;
import laststick.match.Phase;
import laststick.match.Player;
import laststick.match.Seat;
import laststick.match.Setup;
import laststick.match.Term;
import laststick.match.Terms;
import laststick.options.Options;
import laststick.play.Admission;
import laststick.play.Matches;
import laststick.play.TablePlay;
import laststick.players.Results;
import laststick.routing.Kit;
import laststick.routing.Request;
import laststick.settings.Chats;
import laststick.settings.Denial;
import laststick.store.Tx;

/** Makes the matches that begin in one chat, with the terms that suit it. */
record MatchFactory(Kit kit, Chats chats, Results results, Matches matches, Admission admission, TablePlay table) {
    /**
     * A match between two people here, or one and the bot. If it is not admitted, the person who asks is told why.
     *
     * @param absent who is to press Ready first
     */
    Optional<Match> make(Request request, Options options, Player.Human red, Player blue, Set<Seat> absent) {
        Tx tx = request.tx();
        Place here = request.place();
        Terms terms = Terms.of(Term.COUNTED, Term.REMATCH);
        if (blue instanceof Player.Human friend) {
            terms = terms.with(Term.CHASED, !here.isGuest());
            terms = here.isGroup() ? results.withRating(tx, terms, options, red.id(), friend.id()) : terms;
        } else {
            terms = terms.with(Term.HINTS, true).with(Term.UNDO, true);
        }
        Setup setup = new Setup(
                kit.newId(),
                options,
                terms,
                new Both<>(red, blue),
                chats.groupId(tx, here).orElse(null),
                "");
        Optional<Denial> denial = admission.check(request, setup);
        if (denial.isPresent()) {
            request.tell(denial.get());
            return Optional.empty();
        }
        Set<Seat> ready = EnumSet.allOf(Seat.class);
        boolean crowded = admission.isCrowded(tx, here);
        // Or the first race would be over before either player had opened the table.
        boolean mayGoToTable = options.duel() && !setup.againstBot() && table.isServed();
        ready.removeIf(seat -> mayGoToTable || absent.contains(seat) || (crowded && !setup.isBot(seat)));
        Board first = matches.deal(options);
        return Optional.of(
                ready.size() == 2 ? Match.on(setup, first, tx.now()) : Match.gathering(setup, first, ready, tx.now()));
    }

    /** In a crowded group the card is only a signpost to the direct messages. Ask before the match is opened. */
    Audience audienceOf(Request request, Match match) {
        boolean crowded =
                match.phase() instanceof Phase.Gathering && admission.isCrowded(request.tx(), request.place());
        return crowded ? Audience.ONLOOKERS : Audience.EVERYONE;
    }
}
