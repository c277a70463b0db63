package laststick.features.ladder;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import laststick.features.lessons.Lesson;
import laststick.features.lessons.LessonCards;
import laststick.features.settings.RuleWords;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Text;
import laststick.rules.nim.Move;
import laststick.rules.rush.Rush;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Routes;
import laststick.runtime.text.Words;
import org.jspecify.annotations.Nullable;

/** The ladder's own cards: a chapter, a lesson, and the way into the rush. */
record LadderCards(LadderText said) {
    /** Names the command, its link and the buttons. */
    static final String NAME = "learn";

    /** Opens the rung or the lesson that the id names. Without an id it shows the chapter in the step, or else the current one. */
    static final String SHOW = "show";
    /** Opens the first open rung. With an id, it is on the card of that finished match. */
    static final String NEXT = "next";

    /** @param chapter 0 for that of the first open rung */
    Card chapter(int chapter, int coinsPaid) {
        Words words = said.words();
        Optional<Rung> next = said.progress().next();
        int shown = chapter > 0 ? chapter : next.map(Rung::chapter).orElse(Rung.CHAPTERS);
        List<ButtonRow> rows = new ArrayList<>();
        next.ifPresent(unused -> rows.add(ButtonRow.of(next(words, ""))));
        for (Rung rung : Rung.in(shown)) {
            String label = rung.number() + RuleWords.DOT + said.name(rung) + " " + said.stars(rung);
            rows.add(ButtonRow.of(ButtonData.of(NAME, rung.code(), 0).button(label, SHOW)));
        }
        List<Button> turns = new ArrayList<>();
        if (shown > 1) {
            turns.add(toChapter("‹ " + words.plain("button.chapter", shown - 1), shown - 1));
        }
        if (shown < Rung.CHAPTERS) {
            turns.add(toChapter(words.plain("button.chapter", shown + 1) + " ›", shown + 1));
        }
        rows.add(ButtonRow.of(turns));
        // Whoever has just finished a chapter is shown the next.
        boolean isNew = chapter == 0 && !said.progress().hasFinished(shown);
        int behind = isNew ? shown - 1 : shown;
        ChapterSharing.of(said.progress(), behind).ifPresent(feat -> rows.add(ButtonRow.of(feat.button(words))));
        return Card.of(
                Text.paragraphs(
                        Text.lines(said.total(), said.coins(coinsPaid), said.finished(behind)),
                        shown == 1 ? words.text("ladder.about") : Text.EMPTY,
                        Text.lines(said.upNext(), next.map(said::standing).orElse(Text.EMPTY)),
                        said.chapter(shown)),
                rows);
    }

    /** @param wrong the answer that has just been given, if one has */
    Card question(Lesson lesson, @Nullable Move wrong) {
        Rung rung = Rung.of(lesson);
        return new LessonCards(lesson, said.words(), Text.lines(said.title(rung), said.standing(rung)))
                .question(ButtonData.of(NAME, lesson.code(), 0), wrong, back(rung));
    }

    Card solved(Lesson lesson, Move answer, int coinsPaid) {
        Rung rung = Rung.of(lesson);
        Text head =
                Text.lines(said.title(rung), said.standing(rung), said.coins(coinsPaid), said.finished(rung.chapter()));
        return new LessonCards(lesson, said.words(), head).solved(answer, waysOn(rung));
    }

    /** The rush comes in a message of its own, so that this one is still there to lead on. */
    Card rush(Rung rung) {
        Button rush = ButtonData.of(Routes.MENU, "", 0).button(said.words().plain("menu.rush"), Rush.NAME);
        return Card.of(
                Text.paragraphs(Text.lines(said.title(rung), said.standing(rung)), said.tip(rung)),
                ButtonRow.of(rush.styled(Button.Style.SUCCESS)),
                waysOn(rung));
    }

    /** @param over the id of the match whose card it is on, or empty */
    static Button next(Words words, String over) {
        return ButtonData.of(NAME, over, 0)
                .button(words.plain("button.next"), NEXT)
                .styled(Button.Style.PRIMARY);
    }

    private ButtonRow waysOn(Rung rung) {
        return said.progress().next().isPresent()
                ? ButtonRow.of(back(rung), next(said.words(), ""))
                : ButtonRow.of(back(rung));
    }

    private Button back(Rung rung) {
        return toChapter(said.words().plain("button.ladder"), rung.chapter());
    }

    private static Button toChapter(String label, int chapter) {
        return ButtonData.of(NAME, "", chapter).button(label, SHOW);
    }
}
