package laststick.features.ladder;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import laststick.rules.match.Match;
import org.jspecify.annotations.Nullable;

/** One person's stars. */
record Progress(Map<Rung, Earned> earned) {
    static final int ALL_STARS = Rung.ALL.size() * Rung.MOST_STARS;
    static final int COINS_A_RUNG = 10;

    /**
     * The stars on one rung.
     *
     * @param raisedBy the match that earned the latest, or empty if no match did
     * @param paidBy the same for the first star's coins, and null while they are due
     */
    record Earned(int stars, String raisedBy, @Nullable String paidBy) {}

    Progress {
        earned = Map.copyOf(earned);
    }

    int stars(Rung rung) {
        Earned here = earned.get(rung);
        return here == null ? 0 : here.stars();
    }

    int stars(List<Rung> rungs) {
        return rungs.stream().mapToInt(this::stars).sum();
    }

    int total() {
        return stars(Rung.ALL);
    }

    boolean hasFinished(int chapter) {
        List<Rung> rungs = Rung.in(chapter);
        return !rungs.isEmpty() && earned.keySet().containsAll(rungs);
    }

    /** The first open rung: one without a star, or once there is none, one that has a star to give. */
    Optional<Rung> next() {
        return firstBelow(1).or(() -> firstBelow(Rung.MOST_STARS));
    }

    private Optional<Rung> firstBelow(int stars) {
        return Rung.ALL.stream().filter(rung -> stars(rung) < stars).findFirst();
    }

    boolean wasRaisedBy(Match match) {
        return earned.values().stream().anyMatch(each -> each.raisedBy().equals(match.id()));
    }

    int coinsPaidBy(Match match) {
        return COINS_A_RUNG
                * (int) earned.values().stream()
                        .filter(each -> match.id().equals(each.paidBy()))
                        .count();
    }

    int coinsDue() {
        return COINS_A_RUNG
                * (int) earned.values().stream()
                        .filter(each -> each.paidBy() == null)
                        .count();
    }

    Progress raised(Rung rung, int stars, String by) {
        Map<Rung, Earned> changed = new HashMap<>(earned);
        changed.merge(rung, new Earned(stars, by, null), (old, unused) -> new Earned(stars, by, old.paidBy()));
        return new Progress(changed);
    }

    Progress paid(String by) {
        Map<Rung, Earned> changed = new HashMap<>(earned);
        changed.replaceAll((rung, old) -> old.paidBy() == null ? new Earned(old.stars(), old.raisedBy(), by) : old);
        return new Progress(changed);
    }
}
