package laststick.play;

import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import laststick.chat.Place;
import laststick.delivery.Audience;
import laststick.delivery.View;
import laststick.match.Both;
import laststick.match.Endings;
import laststick.match.Match;
import laststick.match.Player;
import laststick.match.Refusal;
import laststick.match.Seat;
import laststick.match.Series;
import laststick.match.Setup;
import laststick.match.Step;
import laststick.match.Term;
import laststick.match.Terms;
import laststick.nim.Level;
import laststick.options.Option;
import laststick.options.Options;
import laststick.players.Results;
import laststick.routing.Kit;
import laststick.routing.Request;
import laststick.settings.Denial;
import laststick.store.Tx;

/** Handles Rematch, Next level and Easier level, which open a new match on the cards of the one that is over. */
record Rematches(Kit kit, Matches matches, Admission admission, Results results) {
    static boolean offersRematch(Match match) {
        return match.has(Term.REMATCH)
                && match.winner().isPresent()
                && Arrays.stream(Seat.values())
                        .noneMatch(seat -> match.setup().players().of(seat) == Player.Other.FORGOTTEN);
    }

    static Optional<Level> nextLevel(Match match) {
        return beatTheBot(match) ? match.options().level().next() : Optional.empty();
    }

    static Optional<Level> easierLevel(Match match) {
        boolean lost = offersRematch(match) && match.setup().againstBot() && !beatTheBot(match);
        return lost ? match.options().level().previous() : Optional.empty();
    }

    /** Beyond Perfect lies the duel. */
    static boolean leadsToDuel(Match match) {
        return beatTheBot(match)
                && match.options().level() == Level.PERFECT
                && !match.options().duel();
    }

    private static boolean beatTheBot(Match match) {
        return offersRematch(match)
                && match.setup().againstBot()
                && match.winner().equals(Optional.of(Seat.RED));
    }

    void rematch(Request request, Match match, Seat seat) {
        Step step = offersRematch(match) ? new Endings(request.now()).askRematch(match, seat) : Refusal.NOT_OFFERED;
        if (!(step instanceof Match asked)) {
            request.tell(words -> new MatchWords(match, words).refusal((Refusal) step));
            return;
        }
        // The loser's choice takes the place of whatever decided who started.
        Setup setup = following(request.tx(), match, match.options().with(Option.STARTS, Option.STARTS.byDefault()));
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

    void changeLevel(Request request, Match match, Optional<Level> offered) {
        goOn(request, match, offered.map(level -> match.options().with(Option.LEVEL, level.code())));
    }

    /** Three seconds is no way to meet the duel, so it begins at Medium. */
    void duel(Request request, Match match) {
        Options duel = match.options()
                .with(Option.DUEL, "on")
                .with(Option.TAKE, Option.TAKE.byDefault())
                .with(Option.LEVEL, Level.MEDIUM.code());
        goOn(request, match, Optional.of(duel).filter(unused -> leadsToDuel(match)));
    }

    private void goOn(Request request, Match match, Optional<Options> offered) {
        offered.map(options -> following(request.tx(), match, options))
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

    /** The loser's choice of the start is worth a board, so only a duel's rematch can be rated. */
    private Setup following(Tx tx, Match match, Options options) {
        Setup was = match.setup();
        Terms terms = was.terms().with(Term.RATED, false).with(Term.PAST_DAILY_LIMIT, false);
        if (options.duel() && was.group() != null && !was.againstBot()) {
            terms = results.withRating(
                    tx,
                    terms,
                    options,
                    was.human(Seat.RED).orElseThrow().id(),
                    was.human(Seat.BLUE).orElseThrow().id());
        }
        return new Setup(
                kit.newId(),
                options,
                terms,
                Both.from(
                        seat -> admission.shownIn(tx, was.group(), was.players().of(seat))),
                was.group(),
                was.origin(),
                Series.including(match));
    }

    private Optional<Denial> check(Request request, Match over, Setup next) {
        return admission.check(
                request,
                next,
                kit.views().of(request.tx(), over.id()).stream()
                        .map(View::place)
                        .toArray(Place[]::new));
    }

    private void replace(Tx tx, Match over, Match next) {
        kit.views().noteNew(next.id());
        for (View view : kit.views().of(tx, over.id())) {
            if (!Seating.isPlayedOn(view) && view.isLive()) {
                // That message is the result, which may still be on its way. So the group gets a new signpost.
                matches.place(tx, next, view.spot());
            } else {
                matches.placeOn(
                        tx, next, view, admission.isCrowded(tx, view.place()) ? Audience.ONLOOKERS : view.audience());
            }
        }
        matches.follow(tx, over, next);
        matches.open(tx, next, Set.of());
    }
}
