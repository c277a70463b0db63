package laststick.runtime.delivery;

import laststick.platform.Place;
import laststick.runtime.text.Languages;
import laststick.runtime.text.Words;

/**
 * The chat that a {@link View} is shown in, whom it is for, and its language.
 *
 * @param privately whether only the person whose act posts it can see it
 */
public record CardTarget(Place place, Audience audience, String language, boolean privately) {

    public static CardTarget open(Place place, Audience audience, Words words) {
        return new CardTarget(place, audience, words.code(), false);
    }

    public Words words() {
        return Languages.forTag(language);
    }

    public CardTarget seenBy(Audience other) {
        return new CardTarget(place, other, language, privately);
    }

    CardTarget movedTo(Place other) {
        return new CardTarget(other, audience, language, privately);
    }
}
