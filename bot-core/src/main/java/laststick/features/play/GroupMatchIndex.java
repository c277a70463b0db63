package laststick.features.play;

import laststick.features.players.Members;
import laststick.features.settings.ChatRepository;
import laststick.rules.match.Match;
import laststick.rules.match.Seat;
import laststick.runtime.delivery.ViewService;
import laststick.runtime.store.Tx;

/** Keeps a match on the list of each group that has one of its cards, where the limits count it and the admins see it. */
record GroupMatchIndex(ViewService views, ChatRepository chats, MatchRepository stored, Members members) {
    void opened(Tx tx, Match match) {
        addAll(tx, match, false);
        String group = match.setup().group();
        if (group != null) {
            for (Seat seat : Seat.values()) {
                match.setup().human(seat).ifPresent(player -> members.played(tx, group, player));
            }
        }
    }

    void cardsMoved(Tx tx, Match match) {
        stored.deleteVisits(tx, match.id());
        addAll(tx, match, true);
    }

    private void addAll(Tx tx, Match match, boolean visit) {
        views.of(tx, match.id()).stream()
                .flatMap(view -> chats.groupId(tx, view.place()).stream())
                .filter(group -> !group.equals(match.setup().group()))
                .forEach(group -> stored.addGroup(tx, match.id(), group, visit));
    }
}
