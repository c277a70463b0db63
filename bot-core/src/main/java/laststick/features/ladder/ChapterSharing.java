package laststick.features.ladder;

import java.util.Optional;
import laststick.features.sharing.Feat;
import laststick.platform.Person;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** A chapter with a star on every rung, as a feat to share. */
final class ChapterSharing {
    /** The action that posted buttons carry. */
    static final String KIND = "chapter";

    private ChapterSharing() {}

    static Optional<Feat> of(Progress progress, int chapter) {
        return Optional.of(new Feat(KIND, "", chapter)).filter(unused -> progress.hasFinished(chapter));
    }

    static Optional<Text> boast(Tx tx, Person climber, Feat feat, Words words) {
        Progress progress = RungRepository.of(tx, climber.id());
        return of(progress, feat.number())
                .filter(feat::equals)
                .map(unused -> Text.lines(
                        words.text("ladder.boast", new Span.Name(climber.name())),
                        new LadderText(progress, words).chapter(feat.number())));
    }
}
