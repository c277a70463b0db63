package laststick.features.rush;

import java.util.Optional;
import laststick.features.sharing.Feat;
import laststick.platform.Person;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.rules.rush.Rush;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** A best score as a feat to share. */
final class RushSharing {
    private RushSharing() {}

    /** There is one if the run has set a new best. */
    static Optional<Feat> of(Rush rush) {
        return rush.isRecord() ? Optional.of(new Feat(Rush.NAME, "", rush.solved())) : Optional.empty();
    }

    static Optional<Text> boast(Tx tx, Person person, Feat feat, Words words) {
        int best = RushRepository.best(tx, person.id());
        return feat.id().isEmpty() && best > 0 && feat.number() == best
                ? Optional.of(Text.lines(
                        words.text("share.rush", new Span.Name(person.name())), words.text("rush.solved", best)))
                : Optional.empty();
    }
}
