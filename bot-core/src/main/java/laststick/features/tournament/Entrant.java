package laststick.features.tournament;

import laststick.platform.PersonId;
import laststick.rules.match.Player;

/**
 * Someone who has joined, under the name that they go by in this group.
 *
 * @param language for the cards in their direct message
 */
record Entrant(Player.Human player, String language) {
    PersonId id() {
        return player.id();
    }
}
