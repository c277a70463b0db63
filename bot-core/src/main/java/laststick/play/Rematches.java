package laststick.play;

import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import laststick.delivery.View;
import laststick.match.Endings;
import laststick.match.Match;
import laststick.match.Player;
import laststick.match.Refusal;
import laststick.match.Seat;
import laststick.match.Setup;
import laststick.match.Step;
import laststick.match.Term;
import laststick.nim.Level;
import laststick.options.Option;
import laststick.options.Options;
import laststick.routing.Kit;
import laststick.routing.Request;
import laststick.settings.Rulebook;
import laststick.store.Tx;

/** Rematch and Next level: a new match, on the cards of the one that is over. */
record Rematches(Kit kit, Matches matches, Capacity capacity, Rulebook rulebook) {
    static boolean offersRematch(Match match) {
        return match.has(Term.REMATCH)
                && match.winner().isPresent()
                && Arrays.stream(Seat.values())
                        .noneMatch(seat -> match.setup().players().of(seat) == Player.Other.FORGOTTEN);
    }

    static Optional<Level> nextLevel(Match match) {
        boolean beatBot = match.setup().againstBot() && match.winner().equals(Optional.of(Seat.RED));
        return offersRematch(match) && beatBot ? match.options().level().next() : Optional.empty();
    }

    void rematch(Request request, Match match, Seat seat) {
        Step step = offersRematch(match) ? new Endings(request.now()).askRematch(match, seat) : Refusal.NOT_OFFERED;
        if (!(step instanceof Match asked)) {
            request.tell(words -> new MatchWords(match, words).refusal((Refusal) step));
            return;
        }
        // The loser's choice takes the place of whatever decided who started.
        Setup setup = following(match, match.options().with(Option.STARTS, Option.STARTS.byDefault()));
        if (!isAllowed(request, setup)) {
            return;
        }
        if (setup.againstBot() || asked.hasAgreed(seat.rival())) {
            Seat loser = match.winner().orElseThrow().rival();
            replace(
                    request.tx(),
                    match,
                    Match.choosing(setup, loser, setup.options().deal(kit.random()), request.now()));
        } else {
            matches.advance(request.tx(), match, asked);
            request.reply().confirmIfSlow(() -> request.ownWords().text("refusal.agreed"));
        }
    }

    void levelUp(Request request, Match match) {
        Optional<Setup> setup =
                nextLevel(match).map(level -> following(match, match.options().with(Option.LEVEL, level.code())));
        if (setup.isEmpty()) {
            request.tell("refusal.offered");
        } else if (isAllowed(request, setup.get())) {
            replace(
                    request.tx(),
                    match,
                    Match.on(setup.get(), matches.deal(setup.get().options()), request.now()));
        }
    }

    private Setup following(Match match, Options options) {
        Setup was = match.setup();
        return new Setup(
                kit.newId(), options, was.terms().with(Term.RATED, false), was.players(), was.group(), was.origin());
    }

    private boolean isAllowed(Request request, Setup setup) {
        return rulebook.allowsPlay(request)
                && (!setup.againstBot() || rulebook.allowsBot(request))
                && (setup.group() == null
                        || rulebook.stillAllows(request, setup.options().choices()))
                && capacity.admits(request, setup);
    }

    private void replace(Tx tx, Match over, Match next) {
        for (View view : kit.views().of(tx, over.id())) {
            if (Seating.isPlayedOn(view)) {
                matches.placeOn(tx, next, view, view.audience());
            }
        }
        matches.open(tx, next, Set.of());
    }
}
