package laststick.features.players;

import java.time.Duration;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Span;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Services;
import laststick.runtime.text.Words;

/** {@code /forget}: asks, and then has every feature erase what it holds about the person. */
final class ForgetCommand {
    static final String FEATURE = "forget";
    private static final String ERASE = "erase";

    /** An old question must not wipe, at one slip, all that came after it. */
    private static final Duration QUESTION_LASTS = Duration.ofMinutes(10);

    private final Services services;

    ForgetCommand(Services services) {
        this.services = services;
    }

    void ask(Request request) {
        Words words = request.words();
        ButtonData data = ButtonData.of(FEATURE, request.personId().id(), ButtonData.minuteOf(request.now()));
        request.reply()
                .say(Card.of(
                        words.text("forget.ask", new Span.Name(request.person().name())),
                        ButtonRow.of(
                                data.button(words.plain("forget.confirm"), ERASE)
                                        .styled(Button.Style.DANGER),
                                data.button(words.plain("button.cancel"), "keep"))));
    }

    void press(Request request, ButtonData data) {
        if (!data.id().equals(request.personId().id())) {
            request.tell("button.notyours");
        } else if (!data.action().equals(ERASE)) {
            request.reply().update(Card.of(request.words().text("forget.kept")));
        } else if (request.now().isAfter(data.madeAt().plus(QUESTION_LASTS))) {
            request.tell("forget.lapsed");
        } else {
            request.reply().update(Card.of(request.words().text("forget.done")));
            services.hooks().forget(request.tx(), request.person());
            services.views().forget(request.tx(), request.personId());
            request.tx().scrubAfterCommit();
        }
    }
}
