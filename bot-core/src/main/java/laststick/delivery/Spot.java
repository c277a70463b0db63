package laststick.delivery;

import laststick.chat.Place;
import laststick.text.Languages;
import laststick.text.Words;

/**
 * The chat that a {@link View} is shown in, whom it is for, and its language.
 *
 * @param privately whether only the person whose act posts it can see it
 */
public record Spot(Place place, Audience audience, String language, boolean privately) {

    public static Spot open(Place place, Audience audience, Words words) {
        return new Spot(place, audience, words.code(), false);
    }

    public Words words() {
        return Languages.forTag(language);
    }

    public Spot seenBy(Audience other) {
        return new Spot(place, other, language, privately);
    }

    Spot movedTo(Place other) {
        return new Spot(other, audience, language, privately);
    }
}
