package laststick.features.game;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import laststick.features.settings.PolicyDenial;
import laststick.platform.PageRequest;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.platform.Scene;
import laststick.platform.Text;
import laststick.rules.match.Player;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/**
 * One match, party or rush, as it stands in this transaction, for the pages that show it, {@code /board}, {@code /resign}
 * and the limits on games. Two are equal if nothing has changed between them.
 */
public interface Game {
    /** All the games of one sort. Each is added to {@link Games}. */
    interface Kind {
        Optional<Game> find(Tx tx, String id);

        /** The unfinished ones in which the person plays, the latest first. */
        List<Game> liveOf(Tx tx, PersonId person);

        /** How many of a person's few places for games these take. */
        default int placesOf(Tx tx, PersonId person) {
            return 0;
        }

        default int placesIn(Tx tx, String group) {
            return 0;
        }

        /** How many have been played in the group's chat since this time. */
        default long busyIn(Tx tx, String group, Place chat, Instant since) {
            return 0;
        }

        /** Asks for what the counts need without waiting, so that those of all kinds take one round trip. */
        default void loadPlacesOf(Tx tx, PersonId person) {}

        default void loadPlacesIn(Tx tx, String group) {}
    }

    /**
     * What {@code /board} and {@code /resign} say of the game to one of its players.
     *
     * @param summary tells it apart from their other games
     * @param question asks whether they mean to resign
     */
    record Wording(Text summary, Text question, Text resigned, Text over) {}

    String id();

    boolean isOver();

    /** In the order of the scene's seats. */
    List<Player> players();

    /** The game on a page that plays these seats. */
    Scene scene(Tx tx, Words words, List<Integer> own);

    /** Whether people without a seat may watch. */
    boolean isPublic(Tx tx);

    /** Does what a page asks for a seat that is its person's, or tells them why not. */
    void act(Request request, PageRequest asked);

    /** The game that has taken this one's place, as a rematch does. */
    default Optional<String> follower(Tx tx) {
        return Optional.empty();
    }

    /** Hears that a player who was at the table has no page on this game any more. */
    default void pageClosed(Tx tx) {}

    /** Stands for a player in the buttons that only they may press. There is none for someone who does not play. */
    Optional<String> codeOf(PersonId person);

    Wording wording(Words words, PersonId player);

    Optional<PolicyDenial> checkPostAgain(Request request);

    /** Posts the card again where the player is now, and retires the old one. */
    void postAgain(Request request);

    void resign(Tx tx, PersonId player);

    default List<Integer> seatsOf(PersonId person) {
        List<Player> players = players();
        return IntStream.range(0, players.size())
                .filter(seat -> players.get(seat) instanceof Player.Human human
                        && human.id().equals(person))
                .boxed()
                .toList();
    }
}
