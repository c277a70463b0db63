package laststick.play;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import laststick.chat.Place;
import laststick.delivery.Audience;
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
import laststick.settings.Denial;
import laststick.store.Tx;

/** Handles Rematch and Next level, which open a new match on the cards of the one that is over. */
record Rematches(Kit kit, Matches matches, Admission admission) {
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
        Optional<Denial> denial = check(request, match, setup);
        if (denial.isPresent()) {
            request.tell(denial.get());
        } else if (setup.againstBot() || setup.atOneScreen() || asked.hasAgreed(seat.rival())) {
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
        nextLevel(match)
                .map(level -> following(match, match.options().with(Option.LEVEL, level.code())))
                .ifPresentOrElse(
                        setup -> check(request, match, setup)
                                .ifPresentOrElse(
                                        request::tell,
                                        () -> replace(
                                                request.tx(),
                                                match,
                                                Match.on(setup, matches.deal(setup.options()), request.now()))),
                        () -> request.tell("refusal.offered"));
    }

    private Setup following(Match match, Options options) {
        Setup was = match.setup();
        return new Setup(
                kit.newId(), options, was.terms().with(Term.RATED, false), was.players(), was.group(), was.origin());
    }

    private Optional<Denial> check(Request request, Match over, Setup next) {
        return admission.check(
                request,
                next,
                cardsOf(request.tx(), over).stream().map(View::place).toArray(Place[]::new));
    }

    private List<View> cardsOf(Tx tx, Match match) {
        return kit.views().of(tx, match.id()).stream()
                .filter(Seating::isPlayedOn)
                .toList();
    }

    private void replace(Tx tx, Match over, Match next) {
        for (View view : cardsOf(tx, over)) {
            matches.placeOn(
                    tx, next, view, admission.isCrowded(tx, view.place()) ? Audience.ONLOOKERS : view.audience());
        }
        matches.follow(tx, over, next);
        matches.open(tx, next, Set.of());
    }
}
