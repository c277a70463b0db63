package laststick.features.party;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import laststick.platform.Place;
import laststick.rules.party.Party;
import laststick.runtime.delivery.CardUpdate;
import laststick.runtime.delivery.Urgency;
import laststick.runtime.delivery.View;
import laststick.runtime.delivery.ViewOwner;
import laststick.runtime.routing.Expiry;
import laststick.runtime.routing.Services;
import laststick.runtime.store.ReadAhead;
import laststick.runtime.store.Tx;
import laststick.runtime.timers.DeadlineGate;
import laststick.runtime.timers.TimeLimit;

/** Lights a party's fuse once its turn is shown, burns it out, and closes a party that nobody starts or can see. */
record PartyDeadlines(Services services, PartyRepository table, PartyRunner runner) implements ViewOwner {
    /** A fuse that is met this late has waited for the bot, its database or the platform, and so has the player. */
    private static final Duration STALL = Duration.ofSeconds(5);

    @Override
    public Optional<CardUpdate> draw(Tx tx, View view) {
        return table.find(tx, view.subject()).map(stored -> {
            PartyCard card = new PartyCard(stored, view.target().words(), runner.hasStillClocks(view));
            UnaryOperator<Instant> end = stored.isIn(Party.Stage.SIGNUP)
                    ? runner.expiry().shownEnd(tx, stored.id(), patience(tx, stored))
                    : UnaryOperator.identity();
            return new CardUpdate(
                    now -> card.at(now, end.apply(now)),
                    stored.party().round().number() > 0 ? Urgency.MOVE : Urgency.REPLY,
                    List.of(),
                    !stored.party().isOver() || stored.isIn(Party.Stage.WON)
                            ? CardUpdate.Posting.UNTIL_IT_ARRIVES
                            : CardUpdate.Posting.NEVER,
                    false);
        });
    }

    @Override
    public Predicate<String> mayBeOpenIn(Tx tx, Place chat) {
        return Set.copyOf(table.liveWithCardIn(tx, chat))::contains;
    }

    @Override
    public void readAhead(ReadAhead ahead, String subject) {
        table.readAhead(ahead, subject, stored -> {});
        Expiry.expectArrival(ahead, subject);
    }

    @Override
    public boolean isOpen(Tx tx, String subject) {
        return table.findLive(tx, subject).isPresent();
    }

    @Override
    public void shown(Tx tx, View view, Instant at) {
        table.find(tx, view.subject())
                .filter(stored -> stored.isIn(Party.Stage.SIGNUP))
                .ifPresent(stored -> runner.expiry().arrived(tx, stored.id(), at));
        table.find(tx, view.subject())
                .filter(stored -> stored.isIn(Party.Stage.PLAYING) && stored.fuseUntil() == null)
                .ifPresent(stored -> {
                    Instant until = at.plus(Party.FUSE);
                    table.save(tx, stored, stored.withFuse(until));
                    wakeBy(tx, stored, runner.hasStillClocks(view) ? until.minus(StoredParty.WARNING) : until);
                });
    }

    /** A deleted card only pauses a party, and {@code /board} brings it back. */
    @Override
    public void lost(Tx tx, View view, boolean forGood) {
        table.findLive(tx, view.subject()).ifPresent(stored -> {
            if (forGood || (view.address() == null && stored.party().members().size() == 1)) {
                runner.advance(tx, stored, stored.party().closed(Party.Stage.CANCELLED));
            } else {
                table.save(tx, stored, stored.withFuse(null));
            }
        });
    }

    /** Nobody else can join a card that only its opener sees. */
    @Override
    public void forcedPrivate(Tx tx, View view) {
        lost(tx, view, true);
    }

    /** Nobody could press while the bot was away. Each fuse is lit again when its redrawn card arrives. */
    void resetClocks(Tx tx) {
        services.views().outdate(tx, table.putOutFuses(tx));
    }

    void look(Tx tx, String id) {
        table.findLive(tx, id).ifPresent(stored -> {
            Instant due = stored.fuseUntil();
            if (due == null) {
                runner.expiry()
                        .onceOver(
                                tx,
                                id,
                                patience(tx, stored),
                                () -> runner.advance(tx, stored, stored.party().closed(Party.Stage.LAPSED)));
                return;
            }
            Optional<View> card = runner.card(tx, id);
            if (tx.now().isBefore(due)) {
                waitFor(tx, stored, due, card.filter(runner::hasStillClocks));
                return;
            }
            String platform = card.map(view -> view.place().platform()).orElse("");
            DeadlineGate gate = services.timers().gate();
            gate.onceHeard(tx, StoredParty.OWNER, id, platform, due, () -> {
                meet(
                        tx,
                        stored,
                        due,
                        gate.upSince(tx, platform),
                        card.filter(View::isLive).isPresent());
            });
        });
    }

    /** @param toWarn the card, if it is to be redrawn shortly before the time */
    private void waitFor(Tx tx, StoredParty stored, Instant due, Optional<View> toWarn) {
        Instant warning = due.minus(StoredParty.WARNING);
        if (toWarn.isPresent() && tx.now().isBefore(warning)) {
            wakeBy(tx, stored, warning);
        } else {
            toWarn.ifPresent(view -> services.views().redraw(tx, view));
            wakeBy(tx, stored, due);
        }
    }

    private void meet(Tx tx, StoredParty stored, Instant due, Instant upSince, boolean visible) {
        // If the next card is never shown, nothing else would ring.
        wakeBy(tx, stored, tx.now().plus(stored.patience()));
        if (visible
                && !upSince.isAfter(due.minus(Party.FUSE).plus(STALL))
                && tx.now().isBefore(due.plus(STALL))) {
            runner.advance(tx, stored, stored.party().burnOut(services.random()));
        } else {
            table.save(tx, stored, stored.withFuse(null));
            runner.redraw(tx, stored.id());
        }
    }

    private TimeLimit patience(Tx tx, StoredParty stored) {
        return runner.expiry().limit(tx, stored.id(), stored.activeAt(), stored.patience());
    }

    private void wakeBy(Tx tx, StoredParty stored, Instant time) {
        services.timers().wakeBy(tx, StoredParty.OWNER, stored.id(), time);
    }
}
