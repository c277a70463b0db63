package laststick.features.tournament;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import laststick.features.settings.PolicyDenial;

/** A group's tournaments that are not over, in the order in which they are to be played. */
record Agenda(List<Tournament> all) {
    static final int MOST_PLANNED = 5;

    private static final Comparator<Tournament> IN_TURN = Comparator.comparing((Tournament each) -> !each.isRunning())
            .thenComparing(each -> !each.isWaiting())
            .thenComparing(each -> each.due().orElse(Instant.MIN))
            .thenComparing(Tournament::openedAt)
            .thenComparing(Tournament::id);

    Agenda {
        all = all.stream().sorted(IN_TURN).toList();
    }

    Optional<Tournament> running() {
        return all.stream().filter(Tournament::isRunning).findFirst();
    }

    List<Tournament> signUps() {
        return all.stream().filter(each -> !each.isRunning()).toList();
    }

    /** Whether one that is started now has to wait. */
    boolean isBusy() {
        return all.stream().anyMatch(each -> each.isRunning() || each.isWaiting());
    }

    List<Tournament> dueBy(Instant calendar) {
        return signUps().stream().filter(each -> each.isDueBy(calendar)).toList();
    }

    /** A weekly one keeps its place while it runs, so that there is always room for its next week. */
    Optional<PolicyDenial> checkRoomFor(Plan plan) {
        if (plan.schedule() == null) {
            return PolicyDenial.unless(
                    signUps().stream().allMatch(each -> each.plan().schedule() != null), "tournament.one");
        }
        long planned = all.stream()
                .filter(each ->
                        each.isRunning() ? each.plan().isWeekly() : each.plan().schedule() != null)
                .count();
        return PolicyDenial.unless(planned < MOST_PLANNED, "tournament.planned.most", MOST_PLANNED);
    }
}
