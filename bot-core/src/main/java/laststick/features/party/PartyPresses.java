package laststick.features.party;

import laststick.features.settings.PolicyDenial;
import laststick.platform.Text;
import laststick.rules.nim.Move;
import laststick.rules.party.Party;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;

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
                stored.party()
                        .seatOf(request.personId())
                        .ifPresentOrElse(seat -> play(request, data, said, seat), () -> request.tell("party.notin"));
            }
        });
    }

    private void play(Request request, ButtonData data, PartyCard said, int seat) {
        Tx tx = request.tx();
        StoredParty stored = said.stored();
        Party party = stored.party();
        boolean current =
                services.views().pressed(tx, stored.id(), request.press()).isPresent();
        if (data.step() > party.step()) {
            services.views().correct(tx, request.press());
        }
        if (data.action().equals(PartyCard.LEAVE)) {
            runner.leave(tx, stored, request.personId());
        } else if (!stored.isIn(Party.Stage.PLAYING)
                || !(Move.parse(data.action()).orElse(null) instanceof Move.Take take)) {
            request.tell("button.unknown");
        } else {
            PolicyDenial.unless(
                            seat == party.round().mover(),
                            "refusal.turn",
                            said.name(party.round().mover()))
                    .or(() -> PolicyDenial.unless(current, "refusal.moved"))
                    .or(() -> PolicyDenial.unless(data.step() == party.step(), "refusal.old"))
                    .or(() -> PolicyDenial.unless(party.allows(take), "refusal.take"))
                    .ifPresentOrElse(
                            request::tell, () -> runner.advance(tx, stored, party.take(take, services.random())));
        }
    }
}
