package laststick.features.party;

import java.util.Optional;
import laststick.features.settings.PolicyDenial;
import laststick.platform.Text;
import laststick.rules.nim.Move;
import laststick.rules.party.Party;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Services;

/** Handles the buttons of a party's card that anyone may press. */
record PartyPresses(Services services, PartyRunner runner, PartySignUps signUps, NextParties next) {
    void press(Request request, ButtonData data) {
        if (data.action().equals(PartyCard.AGAIN)) {
            next.press(request, data);
            return;
        }
        runner.pressed(request, data).ifPresent(stored -> {
            PartyCard said = new PartyCard(stored, request.ownWords(), false);
            if (data.action().equals(PartyCard.JOIN)) {
                signUps.join(request, stored);
            } else if (data.action().equals(PartyCard.HELP)) {
                request.reply().alert(Text.lines(request.ownWords().text("party.goal"), said.legend()));
            } else {
                boolean plays = stored.party().seatOf(request.personId()).isPresent();
                boolean onItsCard = plays
                        && services.views()
                                .pressed(request.tx(), stored.id(), request.press())
                                .isPresent();
                if (plays && data.step() > stored.party().step()) {
                    services.views().correct(request.tx(), request.press());
                }
                play(request, stored, data.step(), data.action(), onItsCard);
            }
        });
    }

    /**
     * Takes sticks or leaves, for a press or a tap.
     *
     * @param current false for a press on a card that the party has moved from
     */
    void play(Request request, StoredParty stored, int step, String action, boolean current) {
        Optional<PolicyDenial> denial = checkPlayer(request, stored);
        if (denial.isPresent()) {
            request.tell(denial.get());
        } else if (action.equals(PartyCard.LEAVE)) {
            runner.leave(request.tx(), stored, request.personId());
        } else if (Move.parse(action).orElse(null) instanceof Move.Take take) {
            take(request, stored, step, take, current);
        } else {
            request.tell("button.unknown");
        }
    }

    void take(Request request, StoredParty stored, int step, Move.Take take, boolean current) {
        Party party = stored.party();
        checkTurn(request, stored, step, current)
                .or(() -> PolicyDenial.unless(party.allows(take), "refusal.take"))
                .ifPresentOrElse(
                        request::tell, () -> runner.advance(request.tx(), stored, party.take(take, services.random())));
    }

    /** Only pages show a lift. A count of 0 puts the sticks back. */
    void lift(Request request, StoredParty stored, int step, Move.Take sticks) {
        boolean none = sticks.count() == 0;
        checkTurn(request, stored, step, true)
                .or(() -> PolicyDenial.unless(none || stored.party().allows(sticks), "refusal.take"))
                .ifPresentOrElse(
                        request::tell, () -> runner.save(request.tx(), stored, stored.withLift(none ? null : sticks)));
    }

    private static Optional<PolicyDenial> checkPlayer(Request request, StoredParty stored) {
        return PolicyDenial.unless(!stored.party().isOver(), "party.over")
                .or(() -> PolicyDenial.unless(
                        stored.party().seatOf(request.personId()).isPresent(), "party.notin"));
    }

    private static Optional<PolicyDenial> checkTurn(Request request, StoredParty stored, int step, boolean current) {
        Party party = stored.party();
        int mover = party.round().mover();
        return checkPlayer(request, stored)
                .or(() -> PolicyDenial.unless(stored.isIn(Party.Stage.PLAYING), "button.unknown"))
                .or(() -> PolicyDenial.unless(
                        party.seatOf(request.personId()).orElseThrow() == mover,
                        "refusal.turn",
                        new PartyCard(stored, request.ownWords(), false).name(mover)))
                .or(() -> PolicyDenial.unless(current, "refusal.moved"))
                .or(() -> PolicyDenial.unless(step == party.step(), "refusal.old"));
    }
}
