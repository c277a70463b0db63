package laststick.features.puzzle;

import laststick.features.settings.ChatPolicy;
import laststick.features.settings.PolicyDenial;
import laststick.platform.Button;
import laststick.platform.Card;
import laststick.platform.Person;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.runtime.delivery.Delivery;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.text.Words;

/** Share: a puzzle's result, posted once for a group to see, or in a direct message as one to pass on. */
record PuzzleSharing(Delivery delivery, ChatPolicy policy) {
    static final String NAME = "share";

    static Button button(Words words, long day) {
        return ButtonData.of(NAME, "", Math.toIntExact(day))
                .button(words.plain("button.share"), "post")
                .styled(Button.Style.PRIMARY);
    }

    void press(Request request, ButtonData data) {
        long day = data.step();
        PuzzleProgress progress = PuzzleRepository.find(request.tx(), request.personId())
                .filter(found -> found.isResultOf(day))
                .orElse(null);
        if (progress == null) {
            request.tell("share.old");
        } else if (request.place().isDirect()) {
            request.reply().say(card(request, progress));
            request.tell("share.forward");
        } else {
            policy.checkPlace(request)
                    .or(() -> PolicyDenial.unless(
                            PuzzleRepository.claimShare(request.tx(), request.personId(), day), "share.done"))
                    .ifPresentOrElse(request::tell, () -> request.reply().announce(card(request, progress)));
        }
    }

    /** The link is in the text, where it survives being copied. */
    private Card card(Request request, PuzzleProgress progress) {
        Words words = request.sharedWords();
        Text way = Text.of(delivery.directLink(request.place(), Puzzles.NAME)
                .<Span>map(Span.Plain::new)
                .orElse(new Span.CommandName(Puzzles.NAME)));
        return Card.of(Text.paragraphs(boast(words, request.person(), progress), words.text("share.invite", way)));
    }

    static Text boast(Words words, Person solver, PuzzleProgress progress) {
        return Text.lines(
                words.text("share.title", Puzzle.date(progress.solvedOn()), new Span.Name(solver.name())),
                Puzzles.result(words, progress));
    }
}
