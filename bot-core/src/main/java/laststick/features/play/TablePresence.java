package laststick.features.play;

import java.util.function.BiFunction;
import laststick.platform.Button;
import laststick.rules.match.Match;
import laststick.rules.match.Player;
import laststick.rules.match.Seat;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.store.Tx;
import org.jspecify.annotations.Nullable;

/** Tells the web table's open pages of each change, and knows who is at one. Until a table is connected, nobody is. */
final class TablePresence {
    private TablePlay.@Nullable Listener listener;
    private @Nullable BiFunction<Match, CardTarget, Button> button;

    void connect(TablePlay.Listener pages, BiFunction<Match, CardTarget, Button> tableButton) {
        listener = pages;
        button = tableButton;
    }

    void changed(Tx tx, Match match) {
        if (listener != null) {
            listener.changed(tx, match);
        }
    }

    void followed(Tx tx, String id, Match next) {
        if (listener != null) {
            listener.followed(tx, id, next);
        }
    }

    boolean isServed() {
        return listener != null;
    }

    boolean has(Match match, Seat seat) {
        return listener != null
                && match.setup().players().of(seat) instanceof Player.Human human
                && listener.isPresent(match, human.id());
    }

    boolean hasMover(Match match) {
        return match.toAct().filter(seat -> has(match, seat)).isPresent();
    }

    /** Whether no player needs the card. */
    boolean hasEveryone(Match match) {
        return prefersTable(match, Seat.RED) && (match.setup().againstBot() || prefersTable(match, Seat.BLUE));
    }

    private boolean prefersTable(Match match, Seat seat) {
        return listener != null
                && match.setup().players().of(seat) instanceof Player.Human human
                && listener.prefersTable(match, human.id());
    }

    @Nullable
    Button button(Match match, CardTarget target) {
        return button == null ? null : button.apply(match, target);
    }
}
