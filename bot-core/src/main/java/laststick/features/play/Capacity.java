package laststick.features.play;

import java.util.Optional;
import laststick.features.settings.PolicyDenial;
import laststick.platform.Place;
import laststick.rules.match.Player;
import laststick.rules.match.Setup;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;

/**
 * The old way to {@link Admission}, which also tells the person if that is too many.
 *
 * @deprecated Use {@link Admission}, which checks the group's settings too.
 */
@Deprecated
public final class Capacity {
    private final Admission admission;

    Capacity(Admission admission) {
        this.admission = admission;
    }

    public boolean admits(Request request) {
        return passes(request, admission.checkPerson(request, Player.Human.of(request.person())));
    }

    public boolean admits(Request request, Setup setup) {
        return passes(request, admission.checkCapacity(request, setup));
    }

    public boolean isCrowded(Tx tx, Place place, Setup setup) {
        return setup.group() != null && admission.isCrowded(tx, place);
    }

    private static boolean passes(Request request, Optional<PolicyDenial> denial) {
        denial.ifPresent(request::tell);
        return denial.isEmpty();
    }
}
