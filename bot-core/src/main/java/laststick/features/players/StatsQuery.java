package laststick.features.players;

import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** Whose record is asked for, from where, and in what language. */
public record StatsQuery(Tx tx, PersonId personId, Place place, Words words) {
    static StatsQuery about(PersonId person, Request request) {
        return new StatsQuery(request.tx(), person, request.place(), request.words());
    }
}
