package laststick.features.access;

import java.util.List;
import java.util.Optional;
import laststick.platform.Abilities;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.runtime.delivery.Delivery;
import laststick.runtime.store.Tx;

/** Carries out what an owner decides. Each method returns the key of the line that says what came of it. */
record Decisions(Access access, Evictions evictions, Delivery delivery) {
    String block(Tx tx, Target target) {
        if (target.isGroup()) {
            return blockGroup(tx, target);
        }
        PersonId person = target.id().person();
        if (access.owners().contains(person)) {
            return "access.no.owner";
        } else if (access.isBlocked(tx, person)) {
            return "access.is.blocked";
        } else if (access.blocks().latestFirst(tx).size() >= BlockRepository.MOST) {
            return "access.no.room";
        }
        access.blocks().add(tx, person, target.name());
        evictions.evict(tx, person);
        return "access.done.block";
    }

    String unblock(Tx tx, Target target) {
        Optional<BlockRepository.Block> block =
                access.blocks().on(tx, target.id().person());
        block.ifPresent(found -> access.blocks().remove(tx, found));
        Optional<GroupRepository.Group> group = decided(tx, target).filter(GroupRepository.Group::blocked);
        group.ifPresent(found -> access.groups().decide(tx, target, found.approved(), /* blocked= */ false));
        return block.isPresent() || group.isPresent() ? "access.done.unblock" : "access.is.unblocked";
    }

    String approve(Tx tx, Target target) {
        Place chat = target.id().group();
        if (!target.isGroup()
                && (target.known()
                        || access.owners().contains(target.id().person())
                        || delivery.has(chat, Abilities.Trait.NEGATIVE_GROUP_IDS))) {
            return "access.no.person";
        } else if (access.isBlocked(tx, chat)) {
            return "access.no.blocked";
        } else if (decided(tx, target).isPresent()) {
            return "access.is.approved";
        } else if (isFull(tx)) {
            return "access.no.room";
        }
        access.groups().decide(tx, target, /* approved= */ true, /* blocked= */ false);
        return "access.done.approve";
    }

    String withdraw(Tx tx, Target target) {
        GroupRepository.Group group =
                decided(tx, target).filter(GroupRepository.Group::approved).orElse(null);
        if (group == null) {
            return "access.is.unapproved";
        }
        List<Place> places = access.groups().placesOf(tx, group);
        access.groups().decide(tx, target, /* approved= */ false, group.blocked());
        if (access.approvedOnly()) {
            evictions.evict(tx, group, places);
        }
        return "access.done.withdraw";
    }

    private String blockGroup(Tx tx, Target target) {
        Place chat = target.id().group();
        boolean approved = access.approvedBehind(tx, chat).isPresent();
        if (access.isBlocked(tx, chat)) {
            return "access.is.blocked";
        } else if (!approved && isFull(tx)) {
            return "access.no.room";
        }
        access.groups().decide(tx, target, approved, /* blocked= */ true);
        GroupRepository.Group group = access.groups().behind(tx, chat).orElseThrow();
        evictions.evict(tx, group, access.groups().placesOf(tx, group));
        return "access.done.block";
    }

    private Optional<GroupRepository.Group> decided(Tx tx, Target target) {
        return access.groups().behind(tx, target.id().group());
    }

    private boolean isFull(Tx tx) {
        return access.groups().decided(tx).size() >= GroupRepository.MOST;
    }
}
