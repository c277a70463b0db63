package laststick.features.game;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import laststick.platform.Button;
import laststick.platform.PersonId;
import laststick.rules.match.Player;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.store.Tx;
import org.jspecify.annotations.Nullable;

/** Tells the table's open pages of each change to a game, and knows who is at one. Until a table is served, nobody is. */
public final class TablePresence {
    /** The name of the platform that stands for the table's pages. */
    public static final String PLATFORM = PersonId.TABLE;

    /** The pages that are open. Calls come inside a transaction, which may yet be rolled back. */
    public interface Pages {
        void changed(Tx tx, String id, List<Player> players);

        /** A game that is about to be opened takes the place of a finished one. */
        void followed(Tx tx, String id, String next);

        /** Whether the player has a page open that shows the game. */
        boolean shows(String id, PersonId player);

        /** Whether they have also not acted in a chat since they last did there. */
        boolean isPreferredBy(String id, PersonId player);
    }

    private @Nullable Pages pages;
    private @Nullable BiFunction<String, CardTarget, Button> button;
    private BiConsumer<Tx, String> brackets = (tx, tournament) -> {};

    /** Connects the pages, and what makes the Table button for a game's id. */
    public void connect(Pages open, BiFunction<String, CardTarget, Button> tableButton) {
        pages = open;
        button = tableButton;
    }

    public boolean isServed() {
        return pages != null;
    }

    public void changed(Tx tx, String id, List<Player> players) {
        if (pages != null) {
            pages.changed(tx, id, players);
        }
    }

    public void followed(Tx tx, String id, String next) {
        if (pages != null) {
            pages.followed(tx, id, next);
        }
    }

    public void onBracketChange(BiConsumer<Tx, String> listener) {
        brackets = listener;
    }

    public void bracketChanged(Tx tx, String tournament) {
        brackets.accept(tx, tournament);
    }

    public boolean has(String id, Player player) {
        return pages != null && player instanceof Player.Human human && pages.shows(id, human.id());
    }

    /** Whether none of these players needs the card. */
    public boolean hasAll(String id, List<Player> players) {
        return players.stream()
                .allMatch(player -> player == Player.Other.BOT
                        || (pages != null
                                && player instanceof Player.Human human
                                && pages.isPreferredBy(id, human.id())));
    }

    /** The button that leads to a game or a bracket, if a table is served. */
    public Optional<Button> button(String id, CardTarget target) {
        return Optional.ofNullable(button == null ? null : button.apply(id, target));
    }
}
