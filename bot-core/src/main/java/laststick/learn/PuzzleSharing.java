package laststick.learn;

import laststick.chat.Button;
import laststick.chat.Card;
import laststick.chat.Span;
import laststick.chat.Text;
import laststick.delivery.Delivery;
import laststick.routing.ButtonData;
import laststick.routing.Request;
import laststick.settings.Denial;
import laststick.settings.Rulebook;
import laststick.text.Words;

/** Share: a puzzle's result, posted once for a group to see, or in a direct message as one to pass on. */
record PuzzleSharing(Delivery delivery, Rulebook rulebook) {
    static final String NAME = "share";

    static Button button(Words words, long day) {
        return ButtonData.of(NAME, "", Math.toIntExact(day))
                .button(words.plain("button.share"), "post")
                .styled(Button.Style.PRIMARY);
    }

    void press(Request request, ButtonData data) {
        long day = data.step();
        PuzzleProgress progress = PuzzleTable.find(request.tx(), request.personId())
                .filter(found -> found.isResultOf(day))
                .orElse(null);
        if (progress == null) {
            request.tell("share.old");
        } else if (request.place().isDirect()) {
            request.reply().say(card(request, progress));
            request.tell("share.forward");
        } else {
            rulebook.checkPlace(request)
                    .or(() ->
                            Denial.unless(PuzzleTable.claimShare(request.tx(), request.personId(), day), "share.done"))
                    .ifPresentOrElse(request::tell, () -> request.reply().announce(card(request, progress)));
        }
    }

    /** The link is in the text, where it survives being copied. */
    private Card card(Request request, PuzzleProgress progress) {
        Words words = request.sharedWords();
        Text way = Text.of(delivery.directLink(request.place(), Puzzles.NAME)
                .<Span>map(Span.Plain::new)
                .orElse(new Span.CommandName(Puzzles.NAME)));
        return Card.of(Text.paragraphs(
                Text.lines(
                        words.text(
                                "share.title",
                                Puzzle.date(progress.solvedOn()),
                                new Span.Name(request.person().name())),
                        Puzzles.result(words, progress)),
                words.text("share.invite", way)));
    }
}
