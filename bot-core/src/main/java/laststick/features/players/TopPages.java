package laststick.features.players;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import laststick.features.settings.ChatRepository;
import laststick.features.settings.PolicyDenial;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Event;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.text.Words;

/** {@code /top}: one public card, whose pages anyone in the group may turn. */
public final class TopPages {
    public static final String FEATURE = "tops";

    private final ChatRepository chats;
    private final List<TopPage> pages = new ArrayList<>();

    TopPages(ChatRepository chats) {
        this.chats = chats;
    }

    void add(TopPage page) {
        pages.add(page);
        pages.sort(Comparator.comparingInt(TopPage::order));
    }

    void command(Request request, Event.Command command) {
        show(request, command.arguments().strip(), request.reply()::announce);
    }

    void press(Request request, ButtonData data) {
        show(request, data.action(), request.reply()::update);
    }

    /** The first page stands in for one that is not known. */
    private TopPage named(String name) {
        return pages.stream()
                .filter(page -> page.name().equalsIgnoreCase(name))
                .findFirst()
                .orElse(pages.get(0));
    }

    private void show(Request request, String name, Consumer<Card> reply) {
        String group = chats.groupId(request.tx(), request.place()).orElse(null);
        if (group == null) {
            request.tell(PolicyDenial.noGroup(request, "top.nogroup"));
            return;
        }
        Words words = request.sharedWords();
        TopPage shown = named(name);
        List<Button> buttons = pages.stream()
                .filter(page -> !page.equals(shown))
                .map(page -> ButtonData.of(FEATURE, "", 0).button(words.plain(page.labelKey()), page.name()))
                .toList();
        reply.accept(Card.of(shown.source().text(request.tx(), group, words), ButtonRow.grid(2, buttons)));
    }
}
