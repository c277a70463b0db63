package laststick.features.tournament;

import java.util.Optional;
import laststick.features.settings.ChatRepository;
import laststick.features.settings.PolicyDenial;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;

/** A link is followed in the direct message, past the checks that an act in its group would meet. These stand in for them. */
record LinkCheck(Services services, ChatRepository chats) {
    Optional<PolicyDenial> of(Request request, String group) {
        Tx tx = request.tx();
        boolean open = chats.roomOf(tx, group, "")
                .filter(chat -> !services.hooks().gate().isClosed(tx, chat))
                .isPresent();
        return PolicyDenial.unless(open, "tournament.shut")
                .or(() -> chats.restrictions().checkBar(tx, group, request.personId()));
    }
}
