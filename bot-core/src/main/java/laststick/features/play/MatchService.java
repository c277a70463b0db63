package laststick.features.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import laststick.features.players.Results;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.rules.match.Board;
import laststick.rules.match.Ending;
import laststick.rules.match.EndingRules;
import laststick.rules.match.Match;
import laststick.rules.match.MatchFlag;
import laststick.rules.match.Phase;
import laststick.rules.match.Player;
import laststick.rules.match.Seat;
import laststick.rules.match.TurnRules;
import laststick.rules.options.ResolvedOptions;
import laststick.runtime.routing.Hooks;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;

/** Moves matches on. Every step goes through here: the bot replies, the result is booked, the cards follow. */
public final class MatchService {
    /** The endings that a player brings about. After any other, nobody may have been there. */
    private static final Set<Ending> PLAYED_OUT = Set.of(Ending.PLAYED, Ending.RESIGNED, Ending.CLAIMED);

    private final Services services;
    private final MatchRepository stored;
    private final MatchWriter writer;
    private final MatchPresenter presenter;
    private final Results results;
    private final GroupMatchIndex groups;
    private final Summons summons;
    private final List<BiConsumer<Tx, Match>> bookings = new ArrayList<>();
    private final List<BiConsumer<Tx, Match>> endings = new ArrayList<>();
    private final List<BiConsumer<Tx, Match>> scorings = new ArrayList<>();

    MatchService(
            Services services,
            MatchRepository stored,
            MatchWriter writer,
            MatchPresenter presenter,
            Results results,
            GroupMatchIndex groups,
            Summons summons) {
        this.summons = summons;
        this.groups = groups;
        this.services = services;
        this.stored = stored;
        this.writer = writer;
        this.presenter = presenter;
        this.results = results;
    }

    /** The hook books a result, in the transaction that ends the match and before its last card is drawn. */
    public void onResult(BiConsumer<Tx, Match> hook) {
        bookings.add(hook);
    }

    /** The hook runs once for each match, in the transaction that ends it, after its card has been asked for. */
    public void onEnd(BiConsumer<Tx, Match> hook) {
        endings.add(hook);
    }

    /** The hook runs when a board has been won and its match goes on. */
    public void onScore(BiConsumer<Tx, Match> hook) {
        scorings.add(hook);
    }

    public void addExtras(CardExtras.Decorator source) {
        presenter.addExtras(source);
    }

    /** There is none once it has been purged. */
    public Optional<Match> find(Tx tx, String id) {
        return stored.find(tx, id);
    }

    /** Those that exist, read in one round trip. */
    public List<Match> findAll(Tx tx, List<String> ids) {
        return stored.all(tx, ids);
    }

    /** Reads these matches and their cards in one round trip, for a loop over them. */
    public void readTogether(Tx tx, List<String> ids) {
        services.views().readTogether(tx, MatchWriter.OWNER, ids);
    }

    /** The matches that the person is in, the latest first. */
    public List<Match> liveOf(Tx tx, PersonId person) {
        return stored.liveOf(tx, person);
    }

    /** The person's last finished matches, the latest first, without puzzles and other practice. */
    public List<Match> finishedOf(Tx tx, PersonId person, int most) {
        return stored.finishedOf(tx, person, most);
    }

    /** A first board as the options deal it. */
    public Board deal(ResolvedOptions options) {
        return Board.fresh(
                options.deal(services.random()), options.openerStarts(services.random()) ? Seat.RED : Seat.BLUE);
    }

    /** Stores and shows a match for {@link MatchOpener}. A practice match ends its player's earlier one. */
    void add(Tx tx, Match match) {
        if (match.has(MatchFlag.PRACTICE)) {
            stored.liveOf(tx, match.setup().human(Seat.RED).orElseThrow().id()).stream()
                    .filter(earlier -> earlier.has(MatchFlag.PRACTICE))
                    .forEach(earlier -> close(tx, earlier, Ending.DROPPED));
        }
        writer.add(tx, match);
        groups.opened(tx, match);
        if (!(match.phase() instanceof Phase.Gathering)) {
            reportPlay(tx, match, false);
        }
        conclude(tx, match, match, trail -> presenter.show(tx, null, trail));
    }

    /** A link that brings whoever follows it their own card of the match, if the platform has such links. */
    public Optional<String> linkTo(Match match, Place from) {
        return presenter.linkTo(match, from);
    }

    /** Ends a match with no winner, if it is not over yet. */
    public void close(Tx tx, Match match, Ending ending) {
        if (!match.isOver()) {
            advance(tx, match, new EndingRules(tx.now()).end(match, null, ending));
        }
    }

    /** Takes a step, and returns the match as it stands once the bot has replied. */
    Match advance(Tx tx, Match before, Match after) {
        return conclude(tx, before, after, trail -> presenter.show(tx, before, trail));
    }

    TurnRules turns(Tx tx) {
        return new TurnRules(tx.now(), services.random());
    }

    private void reportPlay(Tx tx, Match match, boolean endsMatch) {
        List<PersonId> people = Stream.of(Seat.values())
                .flatMap(seat -> match.setup().human(seat).stream())
                .map(Player.Human::id)
                .toList();
        services.hooks().played(tx, new Hooks.Play(people, match.setup().group(), endsMatch));
    }

    private Match conclude(Tx tx, Match before, Match after, Consumer<List<Match>> show) {
        List<Match> trail = new ArrayList<>();
        Match match = after;
        while (match.botToAct()) {
            trail.add(match);
            match = turns(tx).botActs(match);
        }
        boolean ends = match.isOver() && !before.isOver();
        if (ends) {
            // A duel that waits for its player to come back has begun.
            match = results.settle(tx, match, before.step() > 0 || !(before.phase() instanceof Phase.Gathering));
            for (BiConsumer<Tx, Match> booking : bookings) {
                booking.accept(tx, match);
            }
        }
        trail.add(match);
        writer.save(tx, before, match);
        show.accept(trail);
        summons.sendWhereNeeded(tx, match);
        if (ends) {
            if (match.phase() instanceof Phase.Over over && PLAYED_OUT.contains(over.ending())) {
                reportPlay(tx, match, !match.has(MatchFlag.PRACTICE));
            }
            for (BiConsumer<Tx, Match> hook : endings) {
                hook.accept(tx, match);
            }
        } else if (match.score(Seat.RED) + match.score(Seat.BLUE) > before.score(Seat.RED) + before.score(Seat.BLUE)) {
            for (BiConsumer<Tx, Match> hook : scorings) {
                hook.accept(tx, match);
            }
        }
        return match;
    }
}
