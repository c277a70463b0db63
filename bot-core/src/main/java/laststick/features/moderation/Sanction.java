package laststick.features.moderation;

import java.time.Instant;
import laststick.base.Coded;
import laststick.platform.PersonId;
import org.jspecify.annotations.Nullable;

/**
 * What a group's admins have done about one member.
 *
 * @param digest stands for the member in this group, also after {@code /forget} has erased their id and name
 * @param person null after that, and while they are known only by a username
 */
record Sanction(
        Kind kind,
        String digest,
        String platform,
        Instant since,
        @Nullable PersonId person,
        @Nullable String name) {
    /** The code is also the word after {@code /settings} that imposes it, and with {@code un} before it lifts it. */
    enum Kind implements Coded {
        BAR,
        HIDE
    }

    /** What a hidden name is shown as. It needs no translation, and tells two hidden members apart. */
    String standIn() {
        StringBuilder letters = new StringBuilder("🙈 ");
        digest.chars().limit(3).forEach(part -> letters.append("BCDFGHJKLMNPRSTVWXZ".charAt(part % 19)));
        return letters.toString();
    }
}
