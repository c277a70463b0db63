package laststick.features.party;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import laststick.features.game.TurnClock;
import laststick.platform.Button;
import laststick.platform.Place;
import laststick.rules.match.Player;
import laststick.rules.party.Party;
import laststick.runtime.delivery.CardUpdate;
import laststick.runtime.delivery.Urgency;
import laststick.runtime.delivery.View;
import laststick.runtime.delivery.ViewOwner;
import laststick.runtime.store.Tx;

/** Redraws a party's card when delivery asks, tells the clock what became of it, and closes a party that nobody can see. */
record PartyViewOwner(PartyRepository parties, PartyRunner runner, TurnClock clock) implements ViewOwner {
    @Override
    public Optional<CardUpdate> draw(Tx tx, View view) {
        return parties.find(tx, view.subject()).map(stored -> {
            PartyCard card = new PartyCard(stored, view.target().words(), runner.hasStillClocks(view));
            UnaryOperator<Instant> end = stored.isIn(Party.Stage.SIGNUP)
                    ? runner.expiry().shownEnd(tx, stored.id(), runner.patience(tx, stored))
                    : UnaryOperator.identity();
            Optional<Button> table = runner.presence().button(stored.id(), view.target());
            return new CardUpdate(
                    now -> card.at(now, end.apply(now), table),
                    urgency(stored),
                    List.of(),
                    !stored.party().isOver() || stored.isIn(Party.Stage.WON)
                            ? CardUpdate.Posting.UNTIL_IT_ARRIVES
                            : CardUpdate.Posting.NEVER,
                    false,
                    null);
        });
    }

    /** While those who are still in are at the table, the card follows as the allowance has room. It still shows the result. */
    private Urgency urgency(StoredParty stored) {
        Party party = stored.party();
        List<Player> in = party.seatsIn().stream().map(party.players()::get).toList();
        if (stored.isIn(Party.Stage.PLAYING) && runner.presence().hasAll(stored.id(), in)) {
            return Urgency.MINOR;
        }
        return party.round().number() > 0 ? Urgency.MOVE : Urgency.REPLY;
    }

    @Override
    public Predicate<String> mayBeOpenIn(Tx tx, Place chat) {
        return Set.copyOf(parties.liveWithCardIn(tx, chat))::contains;
    }

    @Override
    public void load(Tx tx, String subject) {
        parties.load(tx, subject);
        runner.expiry().load(tx, subject);
    }

    @Override
    public boolean isOpen(Tx tx, String subject) {
        return parties.findLive(tx, subject).isPresent();
    }

    @Override
    public void shown(Tx tx, View view, Instant at) {
        parties.find(tx, view.subject())
                .filter(stored -> stored.isIn(Party.Stage.SIGNUP))
                .ifPresent(stored -> runner.expiry().arrived(tx, stored.id(), at));
        clock.shown(tx, view, at);
    }

    /** A deleted card only pauses a party, and {@code /board} brings it back. */
    @Override
    public void lost(Tx tx, View view, boolean forGood) {
        parties.findLive(tx, view.subject()).ifPresent(stored -> {
            if (forGood || (view.address() == null && stored.party().members().size() == 1)) {
                runner.advance(tx, stored, stored.party().closed(Party.Stage.CANCELLED));
            } else {
                clock.lost(tx, stored.id());
            }
        });
    }

    /** Nobody else can join a card that only its opener sees. */
    @Override
    public void forcedPrivate(Tx tx, View view) {
        lost(tx, view, true);
    }
}
