package laststick.features.players;

import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import laststick.features.settings.ChatRepository;
import laststick.features.settings.PolicyDenial;
import laststick.features.settings.Sanction;
import laststick.platform.Event;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Hooks;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;

/** Holds every act in a group against its sanctions, so that no feature has to. */
public final class SanctionGate {
    /** The commands and the features of buttons that open and join nothing. A barred member is refused all others. */
    private static final Set<String> LEFT_TO_THE_BARRED = Set.of(
            "help",
            "start",
            "rules",
            "stats",
            "history",
            "forget",
            "top",
            TopPages.FEATURE,
            "settings",
            "set",
            SanctionCard.FEATURE);

    private final Hooks hooks;
    private final ChatRepository chats;
    private final Moderation moderation;

    SanctionGate(Hooks hooks, ChatRepository chats, Moderation moderation) {
        this.hooks = hooks;
        this.chats = chats;
        this.moderation = moderation;
    }

    /** Hands the act on, under a stand-in if the person's name is hidden, or else tells them that they are barred. */
    public void pass(Request asked, Consumer<Request> handler) {
        Tx tx = asked.tx();
        Request request = asked;
        Optional<PolicyDenial> bar = Optional.empty();
        String group = chats.groupBehind(tx, asked.place()).orElse(null);
        if (group != null) {
            if (asked.place().isGroup()) {
                asked.act().interaction().guestId().ifPresent(id -> chats.noteGuestId(tx, asked.place(), id));
            }
            moderation.identify(asked, group);
            request = chats.sanctions()
                    .on(tx, group, Sanction.Kind.HIDE, asked.personId())
                    .map(hidden -> asked.named(hidden.standIn()))
                    .orElse(asked);
            bar = chats.sanctions().checkBar(tx, group, asked.personId());
        }
        if (bar.isEmpty()) {
            hooks.acted(request);
        }
        if (bar.isEmpty() || isLeftToTheBarred(request.act())) {
            handler.accept(request);
        } else {
            request.tell(bar.get());
        }
    }

    private static boolean isLeftToTheBarred(Event.Act act) {
        if (act instanceof Event.Press press) {
            return ButtonData.parse(press.data())
                    .filter(data -> LEFT_TO_THE_BARRED.contains(data.feature()))
                    .isPresent();
        }
        return act instanceof Event.Command command ? LEFT_TO_THE_BARRED.contains(command.name()) : !act.isTouch();
    }
}
