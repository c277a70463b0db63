package laststick.lobby;

import com.github.benmanes.caffeine.cache.Cache;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import laststick.chat.Button;
import laststick.chat.ButtonRow;
import laststick.chat.Card;
import laststick.chat.Event;
import laststick.chat.Place;
import laststick.routing.ButtonData;
import laststick.routing.Kit;
import laststick.routing.Request;
import laststick.routing.Routes;
import laststick.text.Words;

/** The first card that anyone sees, with a way to play at one tap. In a direct message it is also the menu. */
final class Welcome {
    static final String FEATURE = "menu";
    private static final String PLAY_BOT = "bot";
    private static final String CHALLENGE = "open";
    private static final List<String> SHORTCUTS = List.of("play", "invite", "learn", "puzzle", "stats", "settings");

    /** Adding the bot by its link brings two events, which deserve one welcome. */
    private static final Duration BETWEEN_WELCOMES = Duration.ofMinutes(1);

    private final Routes routes;
    private final BotMatches bots;
    private final Challenges challenges;
    private final Cache<Place, Instant> welcomedAt;

    Welcome(Kit kit, BotMatches bots, Challenges challenges) {
        this.routes = kit.routes();
        this.bots = bots;
        this.challenges = challenges;
        this.welcomedAt = kit.store().cache(1000);
    }

    void greet(Request request) {
        if (request.place().isDirect()) {
            request.reply().say(menu(request.words(), "welcome.direct"));
            return;
        }
        Instant last = welcomedAt.getIfPresent(request.place().wholeChat());
        if (last == null || request.now().isAfter(last.plus(BETWEEN_WELCOMES))) {
            welcomedAt.put(request.place().wholeChat(), request.now());
            Words words = request.sharedWords();
            ButtonRow buttons =
                    ButtonRow.of(button(words, CHALLENGE).styled(Button.Style.PRIMARY), button(words, PLAY_BOT));
            request.reply().announce(Card.of(words.text("welcome.group"), buttons));
        }
    }

    boolean answerChatter(Request request) {
        request.reply().say(menu(request.words(), "welcome.menu"));
        return true;
    }

    void press(Request request, ButtonData data) {
        boolean direct = request.place().isDirect();
        if (data.action().equals(PLAY_BOT)) {
            bots.startOver(request);
        } else if (data.action().equals(CHALLENGE) && !direct) {
            challenges.openOver(request);
        } else if (SHORTCUTS.contains(data.action()) && direct) {
            routes.find(new Event.Command(request.act().interaction(), data.action(), "", null))
                    .ifPresent(route -> route.handler().accept(request));
        } else {
            request.tell("button.unknown");
        }
    }

    private static Card menu(Words words, String textKey) {
        List<ButtonRow> rows = new ArrayList<>();
        rows.add(ButtonRow.of(button(words, PLAY_BOT).styled(Button.Style.PRIMARY)));
        rows.addAll(ButtonRow.grid(
                2, SHORTCUTS.stream().map(command -> button(words, command)).toList()));
        return Card.of(words.text(textKey), rows);
    }

    private static Button button(Words words, String action) {
        return ButtonData.of(FEATURE, "", 0).button(words.plain("menu." + action), action);
    }
}
