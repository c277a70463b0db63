package laststick.features.owner;

import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import laststick.platform.Card;
import laststick.platform.Event;
import laststick.platform.Names;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.runtime.routing.Request;

/** Answers {@code /owner} with the card, or hands it to whoever registered its first word. */
record OwnerCommand(OwnerTools tools, Function<Request, Card> card) {
    /** Holds the typed form, where commands have fields. */
    static final String FIELD = "do";

    private static final Pattern WORD_AND_REST = Pattern.compile("(?:" + FIELD + "=)? ?([^ :=]*)[:=]? ?(.*)");
    private static final int LONGEST_QUOTE = 30;

    void handle(Request request, Event.Command command) {
        if (!tools.admits(request)) {
            tellId(request);
            return;
        }
        Matcher typed = WORD_AND_REST.matcher(Names.oneLine(command.arguments()));
        if (!typed.matches() || (typed.group(1).isEmpty() && typed.group(2).isEmpty())) {
            request.reply().say(card.apply(request));
            return;
        }
        tools.handlerOf(typed.group(1).toLowerCase(Locale.ROOT))
                .ifPresentOrElse(
                        handler -> handler.accept(request, typed.group(2)),
                        () -> request.tell(
                                "owner.unknown",
                                new Span.Code(Text.shorten(typed.group(), LONGEST_QUOTE)),
                                String.join(", ", tools.typedWords())));
    }

    /** In a group an owner is answered like anyone else, so that nobody learns who the owners are. */
    private static void tellId(Request request) {
        request.tell(
                request.place().isDirect() ? "owner.id" : "owner.id.group",
                TypedId.of(request.personId()).span());
    }
}
