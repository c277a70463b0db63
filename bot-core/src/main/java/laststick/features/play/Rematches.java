package laststick.features.play;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import laststick.features.players.Results;
import laststick.platform.Place;
import laststick.rules.match.EndingRules;
import laststick.rules.match.IllegalMove;
import laststick.rules.match.Match;
import laststick.rules.match.MatchFlag;
import laststick.rules.match.MatchPolicy;
import laststick.rules.match.MoveResult;
import laststick.rules.match.PerSeat;
import laststick.rules.match.Player;
import laststick.rules.match.RatingNote;
import laststick.rules.match.Seat;
import laststick.rules.match.Series;
import laststick.rules.match.Setup;
import laststick.rules.nim.Level;
import laststick.rules.options.Option;
import laststick.rules.options.ResolvedOptions;
import laststick.runtime.delivery.Audience;
import laststick.runtime.delivery.View;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;

/** Handles Rematch, Next level and Easier level, which open a new match on the cards of the one that is over. */
record Rematches(Services services, MatchService matches, MatchOpener opener, Admission admission, Results results) {
    static boolean offersRematch(Match match) {
        return match.has(MatchFlag.REMATCH)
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

    /** Perfect is the last level, so whoever beats it is offered a duel instead. */
    static boolean leadsToDuel(Match match) {
        return beatTheBot(match)
                && match.options().level() == Level.PERFECT
                && !match.options().duel();
    }

    /** Friends between whom the coin decided are offered a contest that has none. */
    static boolean offersDecider(Match match) {
        return offersRematch(match) && match.ratingNote() == RatingNote.COIN;
    }

    private static boolean beatTheBot(Match match) {
        return offersRematch(match)
                && match.setup().againstBot()
                && match.winner().equals(Optional.of(Seat.RED));
    }

    void rematch(Request request, Match match, Seat seat, boolean duel) {
        boolean offered = duel ? offersDecider(match) : offersRematch(match);
        MoveResult step =
                offered ? new EndingRules(request.now()).askRematch(match, seat, duel) : IllegalMove.NOT_OFFERED;
        if (!(step instanceof Match asked)) {
            request.tell(words -> new MatchText(match, words).refusal((IllegalMove) step));
            return;
        }
        // The loser's choice takes the place of whatever decided who started.
        ResolvedOptions options = match.options().with(Option.STARTS, Option.STARTS.byDefault());
        Setup setup = following(request.tx(), match, duel ? asDuel(options) : options);
        if (setup.againstBot() || setup.atOneScreen() || asked.bothWantMore()) {
            Seat loser = match.winner().orElseThrow().rival();
            replace(
                    request,
                    match,
                    Match.choosing(setup, loser, setup.options().deal(services.random()), request.now()));
            return;
        }
        // The first to ask hears now if the match would be refused.
        List<Place> places = services.views().of(request.tx(), match.id()).stream()
                .map(View::place)
                .toList();
        admission.check(request, setup, places).ifPresentOrElse(request::tell, () -> {
            matches.advance(request.tx(), match, asked);
            request.reply().confirmIfSlow(() -> request.ownWords().text("refusal.agreed"));
        });
    }

    void changeLevel(Request request, Match match, Optional<Level> offered) {
        goOn(request, match, offered.map(level -> match.options().with(Option.LEVEL, level.code())));
    }

    /** A first duel is at Medium, since Perfect's three seconds are too few for a newcomer. */
    void duel(Request request, Match match) {
        ResolvedOptions duel = asDuel(match.options()).with(Option.LEVEL, Level.MEDIUM.code());
        goOn(request, match, Optional.of(duel).filter(unused -> leadsToDuel(match)));
    }

    private static ResolvedOptions asDuel(ResolvedOptions options) {
        return options.with(Option.DUEL, "on")
                .with(Option.ROWS, Option.ROWS.byDefault())
                .with(Option.TAKE, Option.TAKE.byDefault());
    }

    private void goOn(Request request, Match match, Optional<ResolvedOptions> offered) {
        offered.map(options -> following(request.tx(), match, options))
                .ifPresentOrElse(
                        setup -> replace(request, match, Match.on(setup, matches.deal(setup.options()), request.now())),
                        () -> request.tell("refusal.offered"));
    }

    /** The loser's choice of the start is worth a board, so only a duel's rematch can be rated. */
    private Setup following(Tx tx, Match match, ResolvedOptions options) {
        Setup was = match.setup();
        MatchPolicy terms = was.terms().with(MatchFlag.RATED, false).with(MatchFlag.PAST_DAILY_LIMIT, false);
        if (options.duel() && was.group() != null && !was.againstBot()) {
            terms = results.withRating(
                    tx,
                    terms,
                    options,
                    was.human(Seat.RED).orElseThrow().id(),
                    was.human(Seat.BLUE).orElseThrow().id());
        }
        return new Setup(
                services.newId(),
                options,
                terms,
                PerSeat.from(
                        seat -> admission.shownIn(tx, was.group(), was.players().of(seat))),
                was.group(),
                was.origin(),
                Series.including(match));
    }

    private void replace(Request request, Match over, Match next) {
        List<Placement> cards = services.views().of(request.tx(), over.id()).stream()
                .map(view -> successor(request.tx(), view))
                .toList();
        opener.open(request, NewMatch.of(next, cards).following(over)).ifRefused(request::tell);
    }

    private Placement successor(Tx tx, View view) {
        if (!SeatViews.isPlayedOn(view) && view.isLive()) {
            // That message is the result, which may still be on its way. So the group gets a new signpost.
            return new Placement.Post(view.target());
        }
        return new Placement.TakeOver(
                view, admission.isCrowded(tx, view.place()) ? Audience.ONLOOKERS : view.audience());
    }
}
