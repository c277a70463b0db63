package laststick.features.lobby;

import java.util.Optional;
import laststick.features.settings.PolicyDenial;
import laststick.platform.PersonId;
import laststick.platform.Text;
import laststick.rules.match.Player;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** Something that a code or its link lets a person join, such as an invitation. */
public interface Joinable {
    /** A feature that hands out codes. Each is added to {@link JoinCodes}. */
    interface Source {
        /** Closed ones too while they are kept, so that they can say why nobody may join. */
        Optional<Joinable> withCode(Tx tx, String code);

        /** The owner of a table without a chat platform has given a new name. */
        default void renamed(Tx tx, Player.Human host) {}
    }

    /** The inviter's name. */
    String host();

    /** The inviter's language. */
    Words language();

    /** What is to be played. */
    Text about(Words words);

    /** Whether it is closed to visitors, even at a table that takes them. */
    default boolean needsAnAccount() {
        return false;
    }

    /** Where the page of someone who is in already goes. */
    Optional<String> placeOf(Tx tx, PersonId person);

    /** Why this person cannot join, and what they can do about it. */
    Optional<PolicyDenial> refusal(Tx tx, PersonId person);

    /** For someone who has no {@link #refusal}. It returns the place for their page, or tells them why there is none. */
    Optional<String> join(Request request);
}
