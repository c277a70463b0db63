package laststick.features.ladder;

import java.util.List;
import laststick.platform.Text;
import laststick.runtime.routing.Request;
import laststick.runtime.text.Words;

/** Puts one person's ladder into words, for the chat and the table. */
record LadderText(Progress progress, Words words) {
    static LadderText of(Request request) {
        return new LadderText(RungRepository.of(request.tx(), request.personId()), request.words());
    }

    String name(Rung rung) {
        return rung.goal() instanceof Goal.Study study
                ? study.lesson().say(words, "title").plain()
                : words.plain("rung." + rung.code() + ".title");
    }

    Text title(Rung rung) {
        return words.text("ladder.rung", rung.number(), Rung.ALL.size(), name(rung));
    }

    /** A lesson has none, as it is all advice. */
    Text tip(Rung rung) {
        return Text.of("💡 ").then(words.text("rung." + rung.code() + ".tip"));
    }

    String stars(Rung rung) {
        int stars = progress.stars(rung);
        return "★".repeat(stars) + "☆".repeat(Rung.MOST_STARS - stars);
    }

    /** The rung's stars, and what the next one takes. */
    Text standing(Rung rung) {
        return Text.of(stars(rung) + " ").then(nextStar(rung));
    }

    Text nextStar(Rung rung) {
        int stars = progress.stars(rung);
        if (stars == Rung.MOST_STARS) {
            return words.text("ladder.goal.none");
        }
        if (rung.goal() instanceof Goal.Score score) {
            return words.text("ladder.goal.score", score.marks().get(stars));
        }
        if (rung.goal() instanceof Goal.Win) {
            return words.text(List.of("ladder.goal.win", "ladder.goal.unaided", "ladder.goal.flawless")
                    .get(stars));
        }
        return words.text(rung.goal() instanceof Goal.Study ? "ladder.goal.lesson" : "ladder.goal.position");
    }

    Text chapter(int chapter) {
        List<Rung> rungs = Rung.in(chapter);
        return words.text(
                "ladder.chapter",
                chapter,
                words.text("ladder.chapter." + chapter),
                progress.stars(rungs),
                rungs.size() * Rung.MOST_STARS);
    }

    /** It is empty until each rung of the chapter has a star. */
    Text finished(int chapter) {
        return progress.hasFinished(chapter) ? words.text("ladder.finished", chapter) : Text.EMPTY;
    }

    Text total() {
        return words.text("ladder.total", progress.total(), Progress.ALL_STARS);
    }

    Text upNext() {
        return progress.next()
                .map(rung -> words.text("ladder.next", rung.number(), name(rung)))
                .orElseGet(() -> words.text("ladder.done"));
    }

    Text coins(int paid) {
        return paid == 0 ? Text.EMPTY : words.text("ladder.coins", paid);
    }
}
