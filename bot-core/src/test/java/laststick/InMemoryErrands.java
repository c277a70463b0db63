package laststick;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import laststick.platform.Errand;
import laststick.platform.PersonId;

/** The roles, tags and events of an {@link InMemoryPlatform}, which does all that it is not told to refuse. */
public final class InMemoryErrands {
    public final List<Errand> asked = new ArrayList<>();

    /** The titles of the listed events, by key. */
    public final Map<String, String> events = new LinkedHashMap<>();

    private final Map<PersonId, Set<String>> worn = new HashMap<>();
    private Function<Errand, Errand.Result> fault = errand -> null;
    private Predicate<Errand> replyLost = errand -> false;

    /** Answers each errand with what the function gives, or where that is null as usual. */
    public void answerWith(Function<Errand, Errand.Result> result) {
        fault = result;
    }

    /** Does these errands, and then reports that they failed. */
    public void loseReplyWhen(Predicate<Errand> lost) {
        replyLost = lost;
    }

    /** What they wear, which a test may change as an admin would. */
    public Set<String> wornBy(User user) {
        return wornBy(user.person().id());
    }

    private Set<String> wornBy(PersonId person) {
        return worn.computeIfAbsent(person, unused -> new HashSet<>());
    }

    Errand.Result run(Errand errand) {
        asked.add(errand);
        Errand.Result result = Objects.requireNonNullElseGet(fault.apply(errand), () -> usual(errand));
        return replyLost.test(errand) ? new Errand.Failed("no reply came") : result;
    }

    private Errand.Result usual(Errand errand) {
        if (errand instanceof Errand.Check check) {
            return new Errand.Found(
                    check.honour(), check.honour(), wornBy(check.wearer()).contains(check.honour()), null);
        } else if (errand instanceof Errand.Give give) {
            wornBy(give.wearer()).add(give.honour());
        } else if (errand instanceof Errand.Take take) {
            wornBy(take.wearer()).remove(take.honour());
        } else if (errand instanceof Errand.Announce event) {
            events.put(event.key(), event.title());
        } else if (errand instanceof Errand.Withdraw event) {
            events.remove(event.key());
        }
        return new Errand.Done();
    }
}
