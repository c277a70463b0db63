package laststick.table;

import java.util.List;
import laststick.features.game.Game;
import laststick.platform.PersonId;
import laststick.platform.Scene;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** A page that has been let in, and what it is showing. Only the store's thread changes it. */
final class Viewer {
    final PageSession session;
    final Words words;

    /** Only its name ever changes. */
    volatile Identity identity;

    /** The id of the match that the page shows, or empty for the home screen. */
    String match = "";

    /** The match that it will show if the transaction under way commits, or empty. */
    String pendingMatch = "";

    /** Whether it has been sent its first screen. */
    boolean started;

    /** Whether the person has acted in a chat since they last did here, and so is probably looking at the card. */
    boolean inChat;

    Viewer(PageSession session, Identity identity, Words words) {
        this.session = session;
        this.identity = identity;
        this.words = words;
    }

    PersonId person() {
        return identity.person().id();
    }

    /** Whether they may begin a match, as Retry does. */
    boolean mayOpenMatches() {
        return !identity.isAnonymous();
    }

    Scene sceneOf(Tx tx, Game game) {
        return game.scene(tx, words, game.seatsOf(person()))
                .onPage(identity.isAnonymous() ? List.of(words.plain("page.anonymous")) : List.of());
    }
}
