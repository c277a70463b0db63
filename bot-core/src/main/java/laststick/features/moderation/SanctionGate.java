package laststick.features.moderation;

import java.util.Set;
import laststick.features.players.TopPages;
import laststick.features.settings.ChatRepository;
import laststick.features.settings.PolicyDenial;
import laststick.platform.Event;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Hooks;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;

/** Holds every act of a known person in a group against its sanctions, so that no feature has to. */
record SanctionGate(ChatRepository chats, Moderation moderation) {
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

    Hooks.Screened screen(Request asked) {
        Tx tx = asked.tx();
        String group = chats.groupBehind(tx, asked.place()).orElse(null);
        if (group == null) {
            return new Hooks.Screened(asked, true, null);
        }
        moderation.identify(asked, group);
        Request request = moderation
                .sanctions()
                .standIn(tx, group, asked.personId())
                .map(asked::named)
                .orElse(asked);
        PolicyDenial bar =
                chats.restrictions().checkBar(tx, group, asked.personId()).orElse(null);
        return new Hooks.Screened(request, bar == null, bar == null || isLeftToTheBarred(asked.act()) ? null : bar);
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
