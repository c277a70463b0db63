package laststick.features.play;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import laststick.features.game.Game;
import laststick.features.settings.PolicyDenial;
import laststick.platform.PageRequest;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.platform.Scene;
import laststick.rules.match.EndingRules;
import laststick.rules.match.Match;
import laststick.rules.match.MatchFlag;
import laststick.rules.match.Player;
import laststick.rules.match.Seat;
import laststick.rules.nim.Move;
import laststick.runtime.delivery.View;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** Hands out matches as {@link Game}s. */
public final class MatchGames implements Game.Kind {
    private final MatchRepository stored;
    private final MatchLimits limits;
    private final MatchPresenter presenter;
    private final MatchService matches;
    private final Admission admission;
    private final CardReposter reposts;
    private final MatchTaps taps;
    private Predicate<Match> watchable = match -> false;

    MatchGames(
            MatchRepository stored,
            MatchLimits limits,
            MatchPresenter presenter,
            MatchService matches,
            Admission admission,
            CardReposter reposts,
            MatchTaps taps) {
        this.stored = stored;
        this.limits = limits;
        this.presenter = presenter;
        this.matches = matches;
        this.admission = admission;
        this.reposts = reposts;
        this.taps = taps;
    }

    /** Names matches that a group may watch, even if their cards are in direct messages. */
    public void letWatch(Predicate<Match> which) {
        watchable = watchable.or(which);
    }

    @Override
    public Optional<Game> find(Tx tx, String id) {
        return stored.find(tx, id).map(match -> new MatchGame(this, match));
    }

    @Override
    public List<Game> liveOf(Tx tx, PersonId person) {
        return stored.liveOf(tx, person).stream()
                .<Game>map(match -> new MatchGame(this, match))
                .toList();
    }

    @Override
    public int placesOf(Tx tx, PersonId person) {
        return (int) stored.liveOf(tx, person).stream()
                .filter(match -> !match.has(MatchFlag.PRACTICE))
                .count();
    }

    @Override
    public int placesIn(Tx tx, String group) {
        return stored.countLiveIn(tx, group);
    }

    @Override
    public long busyIn(Tx tx, String group, Place chat, Instant since) {
        return stored.liveIn(tx, group).stream()
                .filter(match -> match.activeAt().isAfter(since) && admission.isPlayedIn(tx, match, chat))
                .count();
    }

    @Override
    public void loadPlacesOf(Tx tx, PersonId person) {
        stored.loadLiveOf(tx, person);
    }

    @Override
    public void loadPlacesIn(Tx tx, String group) {
        stored.loadLiveIn(tx, group);
    }

    private record MatchGame(MatchGames all, Match match) implements Game {
        @Override
        public String id() {
            return match.id();
        }

        @Override
        public boolean isOver() {
            return match.isOver();
        }

        @Override
        public List<Player> players() {
            return match.setup().players().both();
        }

        @Override
        public Scene scene(Tx tx, Words words, List<Integer> own) {
            List<Seat> seats = own.stream().map(Seat::at).toList();
            Move hint = match.toAct().filter(seats::contains).isPresent()
                    ? match.turn().hint()
                    : null;
            CardExtras extras = all.presenter.extrasAtTable(tx, match, words, own.isEmpty());
            return new MatchScene(new MatchText(match, words), seats, extras, Optional.empty())
                    .forPage(tx.now(), hint, all.limits.forfeitAt(tx, match));
        }

        /** A match's id cannot be guessed. So an onlooker who knows it has it from a card, or from someone who saw one. */
        @Override
        public boolean isPublic(Tx tx) {
            return all.watchable.test(match)
                    || (!match.has(MatchFlag.PRACTICE)
                            && all.reposts.views().of(tx, id()).stream().anyMatch(View::isSeenByAChat));
        }

        @Override
        public void act(Request request, PageRequest asked) {
            all.taps.act(request, match, asked);
        }

        @Override
        public Optional<String> follower(Tx tx) {
            return isOver() ? all.stored.followerOf(tx, id()) : Optional.empty();
        }

        @Override
        public void pageClosed(Tx tx) {
            all.taps.races().left(tx, match);
        }

        @Override
        public Optional<String> codeOf(PersonId person) {
            return match.setup().seatOf(person).map(Seat::code);
        }

        @Override
        public Wording wording(Words words, PersonId player) {
            MatchText said = new MatchText(match, words);
            Seat seat = match.setup().seatOf(player).orElse(Seat.RED);
            return new Wording(
                    said.summary(),
                    words.text("resign.ask", said.fullName(seat.rival())),
                    words.text("ending.resigned", said.name(seat)),
                    words.text("refusal.over"));
        }

        @Override
        public Optional<PolicyDenial> checkPostAgain(Request request) {
            return all.admission.checkRepost(request, match);
        }

        @Override
        public void postAgain(Request request) {
            all.reposts.post(
                    request, match, match.setup().seatOf(request.personId()).orElseThrow());
        }

        @Override
        public void resign(Tx tx, PersonId player) {
            Seat seat = match.setup().seatOf(player).orElseThrow();
            all.matches.advance(tx, match, new EndingRules(tx.now()).resign(match, seat));
        }
    }
}
