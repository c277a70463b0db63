package laststick.features.honours;

import java.util.Optional;
import java.util.function.Function;
import laststick.features.settings.ChatRepository;
import laststick.platform.Card;
import laststick.platform.Errand;
import laststick.platform.Place;
import laststick.platform.Text;
import laststick.runtime.delivery.Delivery;
import laststick.runtime.delivery.Urgency;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Languages;
import laststick.runtime.text.Words;

/** Tells a group how one owner's errands went. */
record Notices(Delivery delivery, ChatRepository chats, String owner) {
    void tell(Tx tx, Home home, Function<Words, Text> text) {
        reachable(tx, home)
                .ifPresent(place -> delivery.post(tx, place, Card.of(text.apply(words(tx, home))), Urgency.MINOR));
    }

    /** Says what was not done, and why. */
    void tell(Tx tx, Home home, Function<Words, Text> what, Errand.Refused why) {
        tell(tx, home, words -> Text.lines(what.apply(words), reason(words, why)));
    }

    /** The same, unless this is the trouble that the group was last told of. */
    void tellOnce(Tx tx, Home home, Function<Words, Text> what, Errand.Refused why) {
        String trouble = why.reason() + (why.reason() == Errand.Reason.PERMISSION ? " " + why.detail() : "");
        String sql = """
                INSERT INTO errand_notices (group_id, owner, trouble) VALUES (?, ?, ?)
                ON CONFLICT (group_id, owner) DO UPDATE SET trouble = excluded.trouble
                WHERE errand_notices.trouble <> excluded.trouble
                """;
        if (reachable(tx, home).isPresent() && tx.update(sql, home.group(), owner, trouble) > 0) {
            tell(tx, home, what, why);
        }
    }

    /** Makes the next trouble news again. */
    void clear(Tx tx, Home home) {
        tx.write("DELETE FROM errand_notices WHERE group_id = ? AND owner = ?", home.group(), owner);
    }

    Words words(Tx tx, Home home) {
        Words own = Languages.forTag(home.language());
        return chats.roomOf(tx, home.group(), home.room())
                .map(place -> chats.wordsIn(tx, place, own))
                .orElse(own);
    }

    /** The log has what cannot be said. */
    private Optional<Place> reachable(Tx tx, Home home) {
        return chats.roomOf(tx, home.group(), home.room()).filter(delivery::isReachable);
    }

    private static Text reason(Words words, Errand.Refused why) {
        return switch (why.reason()) {
            case PERMISSION -> words.text("errand.permission", why.detail());
            case UNKNOWN_ROLE -> words.text("errand.unknown_role");
            case RESERVED_ROLE -> words.text("errand.reserved_role");
            case POWERFUL_ROLE -> words.text("errand.powerful_role");
            case HIDDEN_ROOMS -> words.text("errand.hidden_rooms");
            case ABOVE_ADMIN -> words.text("errand.above_admin");
            case ABOVE_BOT -> words.text("errand.above_bot");
            case BAD_TAG -> words.text("errand.bad_tag");
            case IS_ADMIN -> words.text("errand.is_admin");
            case HAS_TAG -> words.text("errand.has_tag");
            case ABSENT -> words.text("errand.absent");
            case TOO_MANY_EVENTS -> words.text("errand.too_many_events");
            case OTHER -> words.text("errand.other");
        };
    }
}
