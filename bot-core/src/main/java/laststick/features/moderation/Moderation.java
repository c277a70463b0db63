package laststick.features.moderation;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import laststick.features.players.Erasure;
import laststick.features.players.Members;
import laststick.platform.Person;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.runtime.routing.Hooks;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;

/** Imposes and lifts sanctions, with all that follows from them. */
record Moderation(Hooks hooks, Sanctions sanctions, Members members, Refunds refunds, Erasure erasure) {
    /** Returns the rating points that went back. */
    int impose(Tx tx, Place chat, String group, Sanction.Kind kind, Person person) {
        Sanction sanction = sanctions.add(tx, group, kind, person);
        if (kind == Sanction.Kind.HIDE) {
            members.rename(tx, group, person.id(), sanction.standIn());
            hooks.hidden(tx);
            return 0;
        }
        hooks.barred(tx, new Hooks.Barred(chat, group, person.id()));
        return refunds.barred(tx, group, sanction);
    }

    /** The digest of someone who was rated under this username and lately forgotten. A hidden name has no use for it. */
    Optional<String> forgotten(Tx tx, String group, Sanction.Kind kind, String username) {
        return kind == Sanction.Kind.BAR ? erasure.digestBehind(tx, group, username) : Optional.empty();
    }

    /** Returns the rating points that went back. */
    int barForgotten(Tx tx, String platform, String group, String username, String digest) {
        return refunds.barred(
                tx, group, sanctions.addForgotten(tx, group, Sanction.Kind.BAR, platform, username, digest));
    }

    /** Someone who has been forgotten meanwhile has no name or place to restore. */
    void lift(Tx tx, String group, Sanction sanction) {
        sanctions.remove(tx, group, sanction);
        if (sanction.kind() == Sanction.Kind.BAR) {
            refunds.lifted(tx, group, sanction);
        }
        PersonId person = sanction.person();
        if (person != null && sanction.kind() == Sanction.Kind.BAR) {
            members.restore(tx, group, person);
        } else if (person != null) {
            members.rename(tx, group, person, requireNonNull(sanction.name()));
        }
    }

    /** Imposes what has been waiting under the username of the person who acts. A change of it then lifts nothing. */
    void identify(Request request, String group) {
        String username = request.person().username();
        if (username == null) {
            return;
        }
        for (Sanction.Kind kind : Sanction.Kind.values()) {
            sanctions.awaiting(request.tx(), group, kind, username).ifPresent(waiting -> {
                sanctions.remove(request.tx(), group, waiting);
                impose(request.tx(), request.place(), group, kind, request.person());
            });
        }
    }
}
