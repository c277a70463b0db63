package laststick.tournament;

import laststick.chat.PersonId;

/**
 * Someone who has joined. Their name is kept with the person, and nowhere here.
 *
 * @param language for the cards in their direct message
 */
record Entrant(PersonId id, String language) {}
