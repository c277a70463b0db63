package laststick.features.access;

import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import laststick.features.owner.TypedId;
import laststick.platform.Card;
import laststick.platform.Event;
import laststick.platform.Interaction;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Gate;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** Holds every act against the rules of {@link Access}, and answers those that it refuses without making a group noisy. */
record AccessGate(Access access) implements Gate {
    /** Anyone may erase their data, and learn their own id. */
    private static final Set<String> LEFT_TO_ALL = Set.of("forget", "owner");

    @Override
    public void load(Tx tx, PersonId person) {
        access.load(tx);
        if (access.approvedOnly()) {
            Sightings.load(tx, person);
        }
    }

    @Override
    public void pass(Request request, Consumer<Request> admitted, Consumer<Request> tolerated) {
        Tx tx = request.tx();
        Place place = request.place();
        Interaction sender = request.act().interaction();
        sender.guestId().ifPresent(id -> noteGuestId(tx, place, id));
        boolean blocked = !sender.anonymous() && access.isBlocked(tx, request.personId());
        boolean leftToAll = !sender.anonymous() && isLeftToAll(request.act());
        if (blocked || access.isBlocked(tx, place)) {
            if (leftToAll && isUnseenByOthers(request)) {
                tolerated.accept(request);
            } else {
                refuse(request, words -> words.text(blocked ? "access.refused.person" : "access.refused.group"));
            }
        } else if (!access.awaitsApproval(tx, place) && !isFromOutsider(request)) {
            admitted.accept(request);
        } else if (leftToAll) {
            tolerated.accept(request);
        } else if (place.isGroup()) {
            tellHowToAsk(request);
        } else {
            refuse(request, words -> words.text("access.refused.outsider"));
        }
    }

    @Override
    public Optional<Refusal> refusal(Tx tx, PersonId person) {
        load(tx, person);
        if (access.isBlocked(tx, person)) {
            return Optional.of(Refusal.BLOCKED);
        }
        return access.isOutsider(tx, person) ? Optional.of(Refusal.OUTSIDER) : Optional.empty();
    }

    @Override
    public boolean isClosed(Tx tx, Place chat) {
        return access.isClosed(tx, chat);
    }

    @Override
    public void chatMoved(Tx tx, Place from, Place to) {
        access.groups().moved(tx, from, to);
    }

    @Override
    public void chatLost(Tx tx, Place chat) {
        if (chat.isGroup()) {
            access.groups().stopWaiting(tx, chat);
        }
    }

    /** Notes someone who acts in an approved group. A tap shows only that they have a link to one of its games. */
    void acted(Request request) {
        if (access.approvedOnly() && !(request.act() instanceof Event.Tap)) {
            access.approvedBehind(request.tx(), request.place())
                    .ifPresent(group -> Sightings.note(request.tx(), group.id(), request.personId()));
        }
    }

    /** Even a refused press tells by which id the group calls the bot as a guest. */
    private void noteGuestId(Tx tx, Place place, String id) {
        if (place.isGroup()) {
            access.groups().behind(tx, place).ifPresent(group -> access.groups().noteGuestId(tx, group, id));
        }
    }

    private boolean isFromOutsider(Request request) {
        return access.approvedBehind(request.tx(), request.place()).isEmpty()
                && access.isOutsider(request.tx(), request.personId());
    }

    /** The whole group hears it once. After that only whoever acts does, where nobody else need see it. */
    private void tellHowToAsk(Request request) {
        Span command = new Span.Code("/owner approve " + TypedId.of(request.place()));
        Function<Words, Text> how = words -> words.text("access.refused.waiting", command);
        if (request.act() instanceof Event.Tap
                || !access.groups()
                        .startWaiting(
                                request.tx(),
                                request.place(),
                                request.act().interaction().groupTitle())) {
            refuse(request, how);
        } else {
            request.reply().announce(Card.of(how.apply(request.sharedWords())));
        }
    }

    private static void refuse(Request request, Function<Words, Text> why) {
        Event.Act act = request.act();
        if (isUnseenByOthers(request) && !(act instanceof Event.InlineQuery) && !(act instanceof Event.Added)) {
            request.tell(why);
        }
    }

    private static boolean isUnseenByOthers(Request request) {
        return request.place().isDirect()
                || request.act().isTouch()
                || request.reply().isPrivate();
    }

    private static boolean isLeftToAll(Event.Act act) {
        if (act instanceof Event.Press press) {
            return ButtonData.parse(press.data())
                    .filter(data -> LEFT_TO_ALL.contains(data.feature()))
                    .isPresent();
        }
        return act instanceof Event.Command command && LEFT_TO_ALL.contains(command.name());
    }
}
