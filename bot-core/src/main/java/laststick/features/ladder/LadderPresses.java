package laststick.features.ladder;

import java.util.Optional;
import java.util.function.Consumer;
import laststick.features.game.Games;
import laststick.features.lessons.Lesson;
import laststick.features.play.Placement;
import laststick.features.practice.PracticeMatches;
import laststick.features.practice.PrivateReplies;
import laststick.platform.Card;
import laststick.rules.match.Match;
import laststick.rules.nim.Move;
import laststick.runtime.delivery.Audience;
import laststick.runtime.delivery.ViewService;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import org.jspecify.annotations.Nullable;

/** Handles {@code /learn} and its buttons. One message is paged in place, and becomes the card of a rung's match. */
record LadderPresses(ViewService views, PrivateReplies privacy, Games games, RungMatches boards, Awards awards) {
    void open(Request request) {
        privacy.inPrivate(request, LadderCards.NAME, "", () -> request.reply().say(chapter(request, 0)));
    }

    void press(Request request, ButtonData data) {
        privacy.inPrivate(request, LadderCards.NAME, "", () -> {
            switch (data.action()) {
                case LadderCards.SHOW -> show(request, data);
                case LadderCards.NEXT, PracticeMatches.AGAIN -> goOn(request, data);
                default -> answer(request, data);
            }
        });
    }

    private void show(Request request, ButtonData data) {
        if (data.id().isEmpty() && data.step() <= Rung.CHAPTERS) {
            request.reply().update(chapter(request, data.step()));
            return;
        }
        Rung.of(data.id())
                .or(() -> Lesson.of(data.id()).map(Rung::of))
                .ifPresentOrElse(rung -> climb(request, rung, null), () -> request.tell("button.unknown"));
    }

    /** Next, or Try again. */
    private void goOn(Request request, ButtonData data) {
        Match over = data.id().isEmpty()
                ? null
                : boards.matches()
                        .find(request.tx(), data.id())
                        .filter(match -> match.isOver() && Rung.of(match).isPresent())
                        .orElse(null);
        if (over != null && over.setup().seatOf(request.personId()).isEmpty()) {
            request.tell("button.notyours");
        } else if (over != null
                && views.pressed(request.tx(), over.id(), request.press()).isEmpty()) {
            request.tell("refusal.old");
        } else if (over == null && (!data.id().isEmpty() || data.action().equals(PracticeMatches.AGAIN))) {
            // The match has been purged, and the ladder is still there.
            request.reply().say(chapter(request, 0));
        } else {
            Optional<Rung> rung = over != null && data.action().equals(PracticeMatches.AGAIN)
                    ? Rung.of(over)
                    : RungRepository.of(request.tx(), request.personId()).next();
            rung.ifPresentOrElse(found -> climb(request, found, over), () -> request.tell("ladder.done"));
        }
    }

    /** @param over the finished match whose card was pressed, which only another match takes over */
    private void climb(Request request, Rung rung, @Nullable Match over) {
        Consumer<Card> show = over == null ? request.reply()::update : request.reply()::say;
        if (rung.goal() instanceof Goal.Study study) {
            show.accept(cards(request).question(study.lesson(), null));
        } else if (rung.goal() instanceof Goal.Score) {
            show.accept(cards(request).rush(rung));
        } else {
            boards.underWay(request, rung)
                    .ifPresentOrElse(match -> resume(request, match), () -> begin(request, rung, over));
        }
    }

    private void begin(Request request, Rung rung, @Nullable Match over) {
        if (over == null) {
            boards.open(
                    request,
                    rung,
                    new Placement.OnPressed(request.ownTarget(Audience.RED), request.press(), "refusal.old"));
        } else {
            boards.openAfter(request, rung, over);
        }
    }

    /** After a double tap the pressed message is that match already. */
    private void resume(Request request, Match match) {
        boolean isHere = views.of(request.tx(), match.id()).stream()
                .anyMatch(view ->
                        view.isIn(request.place()) && request.press().address().equals(view.address()));
        if (isHere) {
            request.tell("refusal.old");
        } else {
            games.latest(request.tx(), match.id()).orElseThrow().postAgain(request);
        }
    }

    private void answer(Request request, ButtonData data) {
        Lesson lesson = Lesson.of(data.id()).orElse(null);
        Move move = lesson == null ? null : lesson.moveOf(data.action()).orElse(null);
        if (lesson == null || move == null) {
            request.tell("button.unknown");
        } else if (lesson.isSolvedBy(move)) {
            int paid = awards.lessonSolved(request, Rung.of(lesson));
            request.reply().update(cards(request).solved(lesson, move, paid));
        } else {
            request.reply().update(cards(request).question(lesson, move));
        }
    }

    private Card chapter(Request request, int chapter) {
        int paid = awards.payDue(request);
        return cards(request).chapter(chapter, paid);
    }

    private static LadderCards cards(Request request) {
        return new LadderCards(LadderText.of(request));
    }
}
