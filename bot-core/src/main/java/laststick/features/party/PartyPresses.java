package laststick.features.party;

import laststick.features.settings.PolicyDenial;
import laststick.platform.Text;
import laststick.rules.nim.Move;
import laststick.rules.party.Party;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Services;

/** Handles the buttons of a party's card that anyone may press. */
record PartyPresses(Services services, PartyRunner runner, PartySignUps signUps) {
    void press(Request request, ButtonData data) {
        if (data.action().equals(PartyCard.AGAIN)) {
            signUps.enter(request, false);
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
        Party party = stored.party();
        Integer seat = party.seatOf(request.personId()).orElse(null);
        if (party.isOver() || seat == null) {
            request.tell(party.isOver() ? "party.over" : "party.notin");
        } else if (action.equals(PartyCard.LEAVE)) {
            runner.leave(request.tx(), stored, request.personId());
        } else if (!stored.isIn(Party.Stage.PLAYING) || !(Move.parse(action).orElse(null) instanceof Move.Take take)) {
            request.tell("button.unknown");
        } else {
            int mover = party.round().mover();
            PolicyDenial.unless(
                            seat == mover, "refusal.turn", new PartyCard(stored, request.ownWords(), false).name(mover))
                    .or(() -> PolicyDenial.unless(current, "refusal.moved"))
                    .or(() -> PolicyDenial.unless(step == party.step(), "refusal.old"))
                    .or(() -> PolicyDenial.unless(party.allows(take), "refusal.take"))
                    .ifPresentOrElse(
                            request::tell,
                            () -> runner.advance(request.tx(), stored, party.take(take, services.random())));
        }
    }
}
