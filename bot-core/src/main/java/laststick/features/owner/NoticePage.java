package laststick.features.owner;

import com.github.benmanes.caffeine.cache.Cache;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import laststick.platform.Abilities;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Event;
import laststick.platform.PersonId;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Services;
import laststick.runtime.text.Words;

/** Where an owner sets the {@link Notice}, with buttons or by typing. */
final class NoticePage {
    private static final String NAME = "notice";
    private static final ButtonData BUTTONS = ButtonData.of(NAME, "", 0);
    private static final String SHOW = "show";
    private static final String WRITE = "write";
    private static final String CLEAR = "clear";

    private static final int LONGEST = 200;
    private static final int LONGEST_QUOTE = 20;
    private static final Duration USUAL_TIME = Duration.ofDays(1);
    private static final Duration TIME_TO_WRITE = Duration.ofMinutes(10);

    private final OwnerTools tools;
    private final Notice notice;

    /** Until when an owner's next message is the notice, on a platform that has no forms. */
    private final Cache<PersonId, Instant> writing;

    NoticePage(Services services, OwnerTools tools, Notice notice) {
        this.tools = tools;
        this.notice = notice;
        writing = services.store().cache(tools.owners().size());
    }

    void register(Services services) {
        tools.addWord(NAME, this::typed);
        tools.addButton(request -> BUTTONS.button(request.words().plain("notice.button"), SHOW));
        tools.buttons(NAME, this::press);
        services.routes().typed(this::takeAnswer);
        // Someone who has gone on to something else must not have their next words shown to every player.
        services.hooks().onAct(request -> {
            if (!(request.act() instanceof Event.Typed)) {
                writing.invalidate(request.personId());
            }
        });
    }

    private void press(Request request, ButtonData data) {
        if (data.action().equals(WRITE)) {
            writing.put(request.personId(), request.now().plus(TIME_TO_WRITE));
            Words words = request.words();
            Button cancel = BUTTONS.button(words.plain("button.cancel"), SHOW);
            request.reply().update(Card.of(words.text("notice.ask", LONGEST), ButtonRow.of(cancel)));
            return;
        }
        if (data.action().equals(CLEAR)) {
            notice.clear(request.tx());
        }
        TypedNotice.duration(data.action()).ifPresent(lasts -> retime(request, lasts));
        request.reply().update(card(request));
    }

    private boolean takeAnswer(Request request, String text) {
        Instant until = writing.getIfPresent(request.personId());
        if (until == null || request.now().isAfter(until) || text.startsWith("/") || !tools.admits(request)) {
            return false;
        }
        typed(request, text);
        return true;
    }

    private void typed(Request request, String text) {
        TypedNotice typed = TypedNotice.parse(text);
        String time = typed.time();
        Optional<Duration> lasts = Optional.ofNullable(time).flatMap(TypedNotice::duration);
        if (time != null && lasts.isEmpty()) {
            request.tell(
                    "notice.bad_time",
                    new Span.Code("for=" + Text.shorten(time, LONGEST_QUOTE)),
                    TypedNotice.LONGEST_TIME.toDays());
            return;
        }
        if (typed.length() > LONGEST) {
            request.tell("notice.long", typed.length(), LONGEST);
            return;
        }

        if (typed.clears()) {
            notice.clear(request.tx());
        } else if (typed.hasWords()) {
            notice.set(request.tx(), typed.words(), lasts.orElse(USUAL_TIME));
        } else {
            lasts.ifPresent(length -> retime(request, length));
        }
        writing.invalidate(request.personId());
        request.reply().say(card(request));
    }

    private void retime(Request request, Duration lasts) {
        notice.words(request.tx()).ifPresent(words -> notice.set(request.tx(), words, lasts));
    }

    private Card card(Request request) {
        Words words = request.words();
        Optional<Notice.Posted> posted = notice.posted(request.tx());
        Button write = request.reply().has(Abilities.Trait.INPUT_BUTTONS)
                ? new Button(words.plain("notice.write"), OwnerTools.NAME + " " + NAME, Button.Style.FORM)
                : BUTTONS.button(words.plain("notice.write"), WRITE);
        if (posted.isEmpty()) {
            return Card.of(
                    words.text("notice.none", LONGEST), ButtonRow.of(write), ButtonRow.of(OwnerTools.back(words)));
        }

        List<Button> times = List.of(
                BUTTONS.button(words.plain("notice.for.1h"), "1h"),
                BUTTONS.button(words.plain("notice.for.6h"), "6h"),
                BUTTONS.button(words.plain("notice.for.1d"), "1d"),
                BUTTONS.button(words.plain("notice.for.7d"), "7d"));
        return Card.of(
                Text.paragraphs(
                        notice.line(request.tx()),
                        words.text("notice.shown", words.moment(posted.get().lapsesAt(), request.now()))),
                ButtonRow.of(times),
                ButtonRow.of(write, BUTTONS.button(words.plain("notice.clear"), CLEAR)),
                ButtonRow.of(OwnerTools.back(words)));
    }
}
