package laststick.features.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import laststick.features.game.GamePicker;
import laststick.features.settings.ChatRepository;
import laststick.features.settings.PolicyDenial;
import laststick.features.settings.SettingsModule;
import laststick.platform.Button;
import laststick.platform.Card;
import laststick.platform.Place;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.rules.match.Ending;
import laststick.rules.match.EndingRules;
import laststick.rules.match.Match;
import laststick.rules.match.MatchFlag;
import laststick.runtime.delivery.ViewService;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Hooks;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** Lists a group's live matches for its admins, and ends the one that they pick, unrated. */
record AdminMatchList(
        ViewService views, ChatRepository chats, MatchRepository stored, MatchService matches, GroupMatchIndex groups) {
    static final String FEATURE = "stop";
    static final String LIST = "list";
    private static final String STOP = "stop";
    private static final int PAGE = 10;

    /** How much of its id names a match in a typed command. */
    private static final int TYPED_ID = 5;

    /** The button's step is the page of the list. */
    void press(Request request, ButtonData data) {
        PolicyDenial.unlessAdmin(request).ifPresentOrElse(request::tell, () -> {
            List<Match> left = new ArrayList<>(liveHere(request));
            Optional<Match> chosen = left.stream()
                    .filter(match -> data.action().equals(STOP) && match.id().equals(data.id()))
                    .findFirst();
            chosen.ifPresent(left::remove);
            request.reply().update(page(request.words(), left, data.step()));
            chosen.ifPresent(match -> end(request.tx(), request.place(), match));
        });
    }

    /** {@code /settings end}, followed by a match's id or by the number of a page of the list. */
    void typed(Request request, String word) {
        List<Match> live = liveHere(request);
        Optional<Match> chosen = live.stream()
                .filter(match -> typedId(match).equalsIgnoreCase(word))
                .findFirst();
        if (chosen.isPresent()) {
            request.tell("stop.done");
            end(request.tx(), request.place(), chosen.get());
            return;
        }
        int pages = (live.size() + PAGE - 1) / PAGE;
        int page = word.matches("[1-9][0-9]?") ? Math.min(pages, Integer.parseInt(word)) : 1;
        request.tell(words -> live.isEmpty()
                ? words.text("stop.none")
                : Text.paragraphs(
                        words.text("stop.typed", page, pages),
                        Text.lines(live.stream()
                                .skip((page - 1L) * PAGE)
                                .limit(PAGE)
                                .map(match -> Text.of(new Span.Code("end " + typedId(match)))
                                        .then("  ")
                                        .then(new MatchText(match, words).score()))
                                .toList())));
    }

    /** Ends the barred member's matches in the group. They lose one that must have a winner, as in a tournament. */
    void barred(Tx tx, Hooks.Barred barred) {
        for (Match match : stored.liveOf(tx, barred.person())) {
            if (match.has(MatchFlag.PRACTICE) || !stored.isIn(tx, match, barred.group())) {
                continue;
            }
            if (match.setup().terms().turnLimit() != null
                    && barred.group().equals(match.setup().group())) {
                matches.advance(
                        tx,
                        match,
                        new EndingRules(tx.now())
                                .resign(
                                        match,
                                        match.setup().seatOf(barred.person()).orElseThrow()));
            } else {
                end(tx, barred.chat(), match);
            }
        }
    }

    /** A visitor only loses its card here, or a losing player could bring a match to their own group and end it. */
    private void end(Tx tx, Place chat, Match match) {
        if (stored.isVisiting(tx, match.id(), chats.groupBehind(tx, chat).orElseThrow())) {
            views.of(tx, match.id()).stream().filter(view -> view.isIn(chat)).forEach(view -> views.retire(tx, view));
            groups.cardsMoved(tx, match);
        } else {
            matches.close(tx, match, Ending.STOPPED);
        }
    }

    private List<Match> liveHere(Request request) {
        return stored.liveIn(request.tx(), group(request));
    }

    private String group(Request request) {
        return chats.groupId(request.tx(), request.place()).orElseThrow();
    }

    private static String typedId(Match match) {
        return match.id().substring(0, TYPED_ID);
    }

    private static Card page(Words words, List<Match> live, int wanted) {
        int page = (long) wanted * PAGE < live.size() ? wanted : 0;
        List<Button> below = new ArrayList<>();
        if (live.size() > PAGE) {
            below.add(ButtonData.of(FEATURE, "", page + 1).button(words.plain("button.more"), LIST));
        }
        below.add(SettingsModule.backButton(words));
        return GamePicker.card(
                words.text(live.isEmpty() ? "stop.none" : "stop.which"),
                live.subList(page * PAGE, Math.min(live.size(), (page + 1) * PAGE)),
                match -> new MatchText(match, words).summary(),
                (match, label) -> ButtonData.of(FEATURE, match.id(), page)
                        .button(label, STOP)
                        .styled(Button.Style.DANGER),
                below);
    }
}
