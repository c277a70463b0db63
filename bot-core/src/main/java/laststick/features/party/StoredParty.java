package laststick.features.party;

import java.time.Duration;
import java.time.Instant;
import laststick.rules.nim.Move;
import laststick.rules.party.Party;
import org.jspecify.annotations.Nullable;

/**
 * A party with its chat and its times.
 *
 * @param chat our id for its group, or else a name for the chat in which the bot is a guest, or {@link #TABLE}
 * @param activeAt when its step last rose, or else when it was opened
 * @param fuseUntil null until the turn has been shown
 * @param lift the sticks that the mover has lifted at the table
 * @param invitation only if it was begun at the table
 * @param next the id of the party that its players opened afterwards
 */
record StoredParty(
        String id,
        String chat,
        Party party,
        Instant activeAt,
        @Nullable Instant fuseUntil,
        Move.@Nullable Take lift,
        @Nullable PartyInvitation invitation,
        @Nullable String next) {
    /** Stored with its views and timers. */
    static final String OWNER = "party";

    /** All parties that were begun at the table count as one chat's, so a person is in one at most. */
    static final String TABLE = "table";

    private static final Duration SIGNUP_LASTS = Duration.ofMinutes(10);

    /** The fuse keeps a party going, so it is idle only while nobody can be shown the turn. */
    private static final Duration IDLE_LIMIT = Duration.ofHours(1);

    /** The fuse burns on for as long as the turn is the same. */
    StoredParty advancedTo(Party after, Instant now) {
        PartyInvitation kept =
                invitation == null || after.stage() == Party.Stage.SIGNUP ? invitation : invitation.closed();
        return after.step() == party.step()
                ? new StoredParty(id, chat, after, activeAt, fuseUntil, lift, kept, next)
                : new StoredParty(id, chat, after, now, null, null, kept, next);
    }

    /** Our id for its group. A guest's chat is named by its platform and a colon, which no id has. */
    @Nullable
    String group() {
        return chat.equals(TABLE) || chat.contains(":") ? null : chat;
    }

    StoredParty withFuse(@Nullable Instant until) {
        return new StoredParty(id, chat, party, activeAt, until, lift, invitation, next);
    }

    StoredParty withLift(Move.@Nullable Take lifted) {
        return new StoredParty(id, chat, party, activeAt, fuseUntil, lifted, invitation, next);
    }

    StoredParty with(PartyInvitation changed) {
        return new StoredParty(id, chat, party, activeAt, fuseUntil, lift, changed, next);
    }

    StoredParty followedBy(String opened) {
        return new StoredParty(id, chat, party, activeAt, fuseUntil, lift, invitation, opened);
    }

    /** Whether it was begun there, and so has no card. */
    boolean isAtTable() {
        return invitation != null;
    }

    boolean isIn(Party.Stage stage) {
        return party.stage() == stage;
    }

    Duration patience() {
        return isIn(Party.Stage.SIGNUP) ? SIGNUP_LASTS : IDLE_LIMIT;
    }
}
