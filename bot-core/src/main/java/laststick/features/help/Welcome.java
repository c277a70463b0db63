package laststick.features.help;

import com.github.benmanes.caffeine.cache.Cache;
import java.time.Duration;
import java.time.Instant;
import laststick.features.settings.ChatPolicy;
import laststick.platform.Card;
import laststick.platform.Place;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Store;
import laststick.runtime.text.Words;

/** Shows the menu to a newcomer, to a group that has added the bot, and to someone whose words meant nothing. */
final class Welcome {
    /** Adding the bot by its link brings two events, which deserve one welcome. */
    private static final Duration BETWEEN_WELCOMES = Duration.ofMinutes(1);

    private final Menu menu;
    private final ChatPolicy policy;
    private final Cache<Place, Instant> welcomedAt;

    Welcome(Store store, Menu menu, ChatPolicy policy) {
        this.policy = policy;
        this.menu = menu;
        this.welcomedAt = store.cache(1000);
    }

    void greet(Request request) {
        if (request.place().isDirect()) {
            request.reply().say(card(request, request.words(), "welcome.direct"));
            return;
        }
        Instant last = welcomedAt.getIfPresent(request.place().wholeChat());
        if (last == null || request.now().isAfter(last.plus(BETWEEN_WELCOMES))) {
            welcomedAt.put(request.place().wholeChat(), request.now());
            request.reply().announce(card(request, request.sharedWords(), "welcome.group"));
        }
    }

    private Card card(Request request, Words words, String key) {
        return menu.under(request, words, words.text(key, HelpModule.lastStick(policy, request, words)));
    }

    void answerChatter(Request request) {
        request.reply().say(menu.under(request, request.words(), request.words().text("welcome.menu")));
    }
}
