package laststick.features.lobby;

import laststick.features.players.ForgetTraces;
import laststick.platform.Person;
import laststick.platform.PersonId;
import laststick.runtime.store.Later;
import laststick.runtime.store.Tx;

/** How many people someone had just notified when {@code /forget} deleted their challenges. It does not reset their limit. */
record SpentPings(ForgetTraces traces) {
    Later<Integer> of(Tx tx, PersonId opener) {
        return traces.find(tx, about(opener))
                .map(note -> note.map(Integer::parseInt).orElse(0));
    }

    /** It has to run while the challenges are still there. */
    void keep(Tx tx, Person person) {
        long pings = OfferRepository.recent(tx, person.id(), Offer.Kind.CHALLENGE).get().stream()
                .filter(Offer::pinged)
                .map(Offer::friend)
                .distinct()
                .count();
        if (pings > 0) {
            String total = String.valueOf(pings + of(tx, person.id()).get());
            traces.leave(tx, about(person.id()), total, Offer.Kind.CHALLENGE.lasts());
        }
    }

    private static String about(PersonId opener) {
        return "pings " + opener.platform() + " " + opener.id();
    }
}
