package laststick.features.access;

import java.util.Optional;
import java.util.Set;
import laststick.features.owner.TypedId;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.runtime.store.Tx;

/**
 * The rules of who may play, and where. Once {@link #load} has been answered, no question costs a statement.
 *
 * @param approvedOnly whether the bot is private
 */
record Access(boolean approvedOnly, Set<PersonId> owners, BlockRepository blocks, GroupRepository groups) {
    void load(Tx tx) {
        blocks.load(tx);
        groups.load(tx);
    }

    /** A block from before someone became an owner does not hold. */
    boolean isBlocked(Tx tx, PersonId person) {
        return !owners.contains(person) && (blocks.on(tx, person).isPresent() || isBlockedAsGroup(tx, person));
    }

    /** An id that was approved by mistake is taken for a group's from then on, and so is blocked as one. */
    private boolean isBlockedAsGroup(Tx tx, PersonId person) {
        return groups.behind(tx, TypedId.of(person).group())
                .filter(GroupRepository.Group::blocked)
                .isPresent();
    }

    boolean isBlocked(Tx tx, Place chat) {
        return !chat.isDirect()
                && (groups.behind(tx, chat)
                                .filter(GroupRepository.Group::blocked)
                                .isPresent()
                        || blocks.holds(tx, chat));
    }

    /** Only a group can ask. Where the bot is a guest, what counts is who plays. */
    boolean awaitsApproval(Tx tx, Place chat) {
        return approvedOnly && chat.isGroup() && approvedBehind(tx, chat).isEmpty();
    }

    boolean isClosed(Tx tx, Place chat) {
        return isBlocked(tx, chat) || awaitsApproval(tx, chat);
    }

    Optional<GroupRepository.Group> approvedBehind(Tx tx, Place chat) {
        return groups.behind(tx, chat).filter(GroupRepository.Group::admitsItsPeople);
    }

    /** Someone without a chat is a visitor who was seated before the bot became private, and must be able to erase that. */
    boolean isOutsider(Tx tx, PersonId person) {
        return approvedOnly
                && person.hasChat()
                && !owners.contains(person)
                && Sightings.groupsOf(tx, person).stream()
                        .flatMap(id -> groups.withId(tx, id).stream())
                        .noneMatch(GroupRepository.Group::admitsItsPeople);
    }
}
