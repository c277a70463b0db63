package laststick.features.party;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import laststick.features.game.Game;
import laststick.features.game.TurnClock;
import laststick.features.settings.PolicyDenial;
import laststick.features.settings.RuleWords;
import laststick.platform.PageRequest;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.platform.Scene;
import laststick.platform.Text;
import laststick.rules.match.Player;
import laststick.rules.nim.Move;
import laststick.rules.party.Party;
import laststick.runtime.delivery.View;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** Hands out parties as {@link Game}s. */
record PartyGames(
        PartyRepository parties, PartyRunner runner, PartySignUps signUps, PartyPresses presses, TurnClock clock)
        implements Game.Kind {

    @Override
    public int placesOf(Tx tx, PersonId person) {
        return parties.liveOf(tx, person).size();
    }

    @Override
    public int placesIn(Tx tx, String group) {
        return parties.liveIn(tx, group).size();
    }

    @Override
    public void loadPlacesOf(Tx tx, PersonId person) {
        parties.loadLiveOf(tx, person);
    }

    @Override
    public void loadPlacesIn(Tx tx, String group) {
        parties.loadLiveIn(tx, group);
    }

    @Override
    public long busyIn(Tx tx, String group, Place chat, Instant since) {
        return parties.liveIn(tx, group).stream()
                .filter(stored ->
                        stored.isIn(Party.Stage.PLAYING) && stored.activeAt().isAfter(since))
                .count();
    }

    @Override
    public Optional<Game> find(Tx tx, String id) {
        return parties.find(tx, id).map(stored -> new PartyGame(this, stored));
    }

    @Override
    public List<Game> liveOf(Tx tx, PersonId person) {
        return parties.liveOf(tx, person).stream()
                .<Game>map(stored -> new PartyGame(this, stored))
                .toList();
    }

    static Optional<StoredParty> storedOf(Game game) {
        return game instanceof PartyGame party ? Optional.of(party.stored) : Optional.empty();
    }

    private record PartyGame(PartyGames all, StoredParty stored) implements Game {
        @Override
        public String id() {
            return stored.id();
        }

        @Override
        public boolean isOver() {
            return stored.party().isOver();
        }

        @Override
        public List<Player> players() {
            return stored.party().players();
        }

        @Override
        public Scene scene(Tx tx, Words words, List<Integer> own) {
            PartyCard said = new PartyCard(stored, words, false);
            List<Scene.Action> actions = said.actions();
            // Where the bot is a guest, it can post a new card only in answer to a press.
            if (isOver()
                    && !stored.isAtTable()
                    && all.runner
                            .card(tx, id())
                            .filter(card -> !card.place().isGuest())
                            .isEmpty()) {
                actions.clear();
            }
            boolean followed =
                    isOver() && !all.runner.latestAfter(tx, stored).party().isOver();
            return new PartyScene(said, own)
                    .at(tx.now(), actions, followed ? words.text("table.party.followed") : Text.EMPTY);
        }

        @Override
        public boolean isPublic(Tx tx) {
            return all.runner.card(tx, id()).filter(View::isSeenByAChat).isPresent();
        }

        @Override
        public void act(Request request, PageRequest asked) {
            if (asked.action().equals(PageRequest.SHOWN)) {
                if (asked.step() == stored.party().step()) {
                    all.clock.shownAtTable(request.tx(), id(), request.personId());
                }
            } else if (asked.action().equals(PageRequest.LIFT)) {
                all.presses.lift(request, stored, asked.step(), new Move.Take(asked.row(), asked.count()));
            } else if (asked.action().equals(PageRequest.TAKE)) {
                all.presses.take(request, stored, asked.step(), new Move.Take(asked.row(), asked.count()), true);
            } else if (asked.action().equals(PartyCard.LEAVE)) {
                all.presses.play(request, stored, asked.step(), PartyCard.LEAVE, true);
            } else {
                request.tell("refusal.offered");
            }
        }

        @Override
        public Optional<String> codeOf(PersonId person) {
            return stored.party().seatOf(person).map(seat -> person.id());
        }

        @Override
        public Wording wording(Words words, PersonId player) {
            PartyCard said = new PartyCard(stored, words, false);
            return new Wording(
                    words.text("party.title").then(RuleWords.DOT).then(said.names(", ")),
                    Text.lines(words.text("party.leave"), said.names(", ")),
                    words.text(
                            "party.left",
                            stored.party().seatOf(player).map(said::bareName).orElse(Text.EMPTY)),
                    words.text("party.over"));
        }

        @Override
        public Optional<PolicyDenial> checkPostAgain(Request request) {
            return stored.isAtTable() ? Optional.empty() : all.signUps.checkPostAgain(request, stored);
        }

        @Override
        public void postAgain(Request request) {
            if (stored.isAtTable()) {
                all.runner.leadToTable(request, stored);
            } else {
                all.runner.postAgain(request, stored);
            }
        }

        @Override
        public void resign(Tx tx, PersonId player) {
            all.runner.leave(tx, stored, player);
        }
    }
}
