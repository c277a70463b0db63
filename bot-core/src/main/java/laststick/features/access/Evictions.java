package laststick.features.access;

import java.util.List;
import laststick.features.players.BatchedWork;
import laststick.platform.Event;
import laststick.platform.Person;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;

/** Ends what a person or a group has going on, once they may no longer play. */
record Evictions(Services services, Access access) {
    static final String TIMER = "eviction";

    /** Each may cost every feature a query. */
    private static final int PEOPLE_AT_ONCE = 3;

    void evict(Tx tx, PersonId person) {
        services.hooks().shutOut(tx, Players.find(tx, person).orElse(new Person(person, "", null, null)));
    }

    /** It is as if the group had removed the bot. Those who could play only through it follow, a few at a time. */
    void evict(Tx tx, GroupRepository.Group group, List<Place> places) {
        services.hooks().groupShutOut(tx, group.id());
        places.forEach(place -> services.views().chatLost(tx, place));
        if (group.approved()) {
            BatchedWork.goOn(
                    services.timers(),
                    tx,
                    TIMER,
                    group.id() + " " + group.chat().platform() + " ");
        }
    }

    /** The subject is our id for the group, its platform, and the last person who has been looked at. */
    void proceed(Tx tx, String subject) {
        String[] parts = subject.split(" ", 3);
        String group = parts[0];
        if (access.groups()
                .withId(tx, group)
                .filter(GroupRepository.Group::admitsItsPeople)
                .isPresent()) {
            return;
        }
        List<String> people = Sightings.peopleIn(tx, group, parts[1], parts[2], PEOPLE_AT_ONCE);
        people.forEach(id -> unsee(tx, group, new PersonId(parts[1], id)));
        if (people.size() == PEOPLE_AT_ONCE) {
            BatchedWork.goOn(
                    services.timers(), tx, TIMER, group + " " + parts[1] + " " + people.get(PEOPLE_AT_ONCE - 1));
        }
    }

    /** A member has left a group, or has been barred from it. */
    void left(Tx tx, Event.Left left) {
        access.approvedBehind(tx, left.chat()).ifPresent(group -> unsee(tx, group.id(), left.person()));
    }

    private void unsee(Tx tx, String group, PersonId person) {
        Sightings.remove(tx, group, person);
        if (access.isOutsider(tx, person)) {
            evict(tx, person);
        }
    }
}
