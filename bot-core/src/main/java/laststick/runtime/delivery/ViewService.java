package laststick.runtime.delivery;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import laststick.platform.Event;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.runtime.store.Ids;
import laststick.runtime.store.Tx;
import org.jspecify.annotations.Nullable;

/**
 * Adds, redraws and retires the messages that keep showing a subject. Each remembers which version it last showed, so that a failed call or a crash
 * merely leaves it behind, to be drawn again.
 *
 * <p>A {@link View} passed in must be as this transaction last read it.
 */
public final class ViewService {

    private final ViewRepository stored;
    private final CurrentBatch batches;
    private final RandomGenerator random;
    private final ClosedChats closed;
    private final Map<String, ViewOwner> owners = new HashMap<>();

    ViewService(ViewRepository stored, CurrentBatch batches, RandomGenerator random, ClosedChats closed) {
        this.closed = closed;

        this.stored = stored;
        this.batches = batches;
        this.random = random;
    }

    /** The owner's name is stored with its views. */
    public void register(String owner, ViewOwner viewOwner) {
        owners.put(owner, viewOwner);
    }

    /** The subject's live and dormant views. */
    public List<View> of(Tx tx, String subject) {
        return stored.of(tx, subject).stream()
                .filter(view -> view.state() != View.State.RETIRED)
                .toList();
    }

    /** Whether the subject has had a view for this audience, even one that has been retired since. */
    public boolean everHad(Tx tx, String subject, Audience audience) {
        return stored.of(tx, subject).stream().anyMatch(view -> view.audience() == audience);
    }

    /** Asks for one owner's subjects and their views, so that a loop over them waits for the database only once. */
    public void readTogether(Tx tx, String owner, List<String> subjects) {
        for (String subject : subjects) {
            stored.load(tx, subject);
            ownerOf(owner).load(tx, subject);
        }
    }

    /** Caches that a subject whose id has only just been made has no views. */
    public void opened(Tx tx, String subject) {
        stored.cacheNone(tx, subject);
    }

    /** Adds a view, which becomes a new message when it is first shown. */
    public View add(Tx tx, String owner, String subject, CardTarget target) {
        return insert(tx, owner, subject, target, null);
    }

    /** Makes a view of the message that was pressed, unless it is one already. */
    public Optional<View> addOver(Tx tx, String owner, String subject, CardTarget target, Event.Press press) {
        if (stored.at(tx, target.place(), press.address()).isPresent()) {
            return Optional.empty();
        }
        CardTarget asItIs = new CardTarget(target.place(), target.audience(), target.language(), press.ephemeral());
        return Optional.of(insert(tx, owner, subject, asItIs, press.address()));
    }

    private View insert(Tx tx, String owner, String subject, CardTarget target, @Nullable String address) {
        View view = new View(Ids.next(random), owner, subject, target, address, View.State.LIVE, 0, 0);
        stored.insert(tx, view);
        return view;
    }

    /** Gives the message to another subject, which should then show itself. */
    public void handOver(Tx tx, View view, String owner, String subject, Audience audience) {
        stored.reassign(tx, view, owner, subject, audience);
    }

    /** Has a live view show a new card after the commit. */
    public void show(Tx tx, View view, CardUpdate drawing) {
        if (view.isLive()) {
            send(tx, stored.update(tx, view, view.outdated()), drawing);
        }
    }

    /** Has the cards that this transaction shows for the subject leave at one moment, once all their chats can take one. */
    public void showTogether(Tx tx, String subject) {
        batches.of(tx).sendTogether(subject);
    }

    /** Has a live view show whatever its owner draws now. */
    public void redraw(Tx tx, View view) {
        ownerOf(view).draw(tx, view).ifPresent(drawing -> show(tx, view, drawing));
    }

    /** The same, as the chat's allowance has room. */
    public void redrawWhenFree(Tx tx, View view) {
        ownerOf(view).draw(tx, view).ifPresent(drawing -> show(tx, view, drawing.asMinor()));
    }

    /** Retires the subject's messages, and shows it in a new one. */
    public void postAgain(Tx tx, String owner, String subject, CardTarget target) {
        of(tx, subject).forEach(view -> retire(tx, view));
        redraw(tx, add(tx, owner, subject, target));
    }

    /** Has the message say that its card is now elsewhere. */
    public void retire(Tx tx, View view) {
        View retired = view.in(View.State.RETIRED);
        if (view.isLive()) {
            resend(tx, stored.update(tx, view, retired.outdated()));
        } else {
            stored.update(tx, view, retired);
        }
    }

    /** Leaves the subjects' live views behind, to be redrawn at the platforms' pace. */
    public void outdate(Tx tx, List<String> subjects) {
        stored.outdate(tx, subjects);
    }

    /**
     * Notes that the subject has ended, so that the loss of a chat need not look at its views. Should one be drawn again
     * after that, the failed call puts it to sleep.
     */
    public void finish(Tx tx, String subject) {
        stored.finish(tx, subject);
    }

    /** Leaves the message as it is for good. */
    public void delete(Tx tx, View view) {
        stored.delete(tx, view);
    }

    public void deleteAll(Tx tx, String subject) {
        stored.deleteAll(tx, subject);
    }

    public void deleteAll(Tx tx, List<String> subjects) {
        stored.deleteAll(tx, subjects);
    }

    /**
     * The subject's view that was pressed, woken if it was dormant. There is none if the card has been retired.
     *
     * <p>A crash or a lost reply can leave a message whose address was never learnt. People are evidently using it, so it
     * becomes the view. Call this only for someone who has a say in the subject.
     */
    public Optional<View> pressed(Tx tx, String subject, Event.Press press) {
        return pressedAmong(tx, subject, press, view -> true);
    }

    /** The same for someone who cannot have pressed a private card of this other audience. */
    public Optional<View> pressed(Tx tx, String subject, Event.Press press, Audience other) {
        return pressedAmong(tx, subject, press, view -> !(view.target().privately() && view.audience() == other));
    }

    private Optional<View> pressedAmong(Tx tx, String subject, Event.Press press, Predicate<View> inReach) {
        Place place = press.interaction().place();
        List<View> here = of(tx, subject).stream()
                .filter(view -> view.isIn(place))
                .filter(inReach)
                .toList();
        for (View view : here) {
            if (press.address().equals(view.address())) {
                return Optional.of(
                        view.isLive()
                                ? view
                                : stored.update(
                                        tx, view, view.in(View.State.LIVE).outdated()));
            }
        }
        List<View> alike = here.size() == 1
                ? here
                : here.stream()
                        .filter(view ->
                                view.place().sameRoomAs(place) && view.target().privately() == press.ephemeral())
                        .toList();
        if (alike.size() != 1 || stored.at(tx, place, press.address()).isPresent()) {
            return Optional.empty();
        }
        View view = alike.get(0);
        if (view.isLive() && isClosingAPost(tx, subject, place)) {
            // The pressed message may be that post, whose closing words would cover the card.
            return Optional.of(view);
        }
        if (view.address() != null) {
            retire(tx, insert(tx, view.owner(), subject, view.target(), view.address()));
        }
        return Optional.of(stored.update(
                tx, view, view.at(press.address()).in(View.State.LIVE).outdated()));
    }

    /** Whether a view was retired here while its post was under way, and has yet to learn its address. */
    private boolean isClosingAPost(Tx tx, String subject, Place place) {
        return stored.of(tx, subject).stream()
                .anyMatch(view -> view.state() == View.State.RETIRED
                        && view.isIn(place)
                        && view.address() == null
                        && view.isBehind());
    }

    /** Redraws the pressed message if it is a view, because it shows something else than is stored, as after a restore. */
    public void correct(Tx tx, Event.Press press) {
        stored.at(tx, press.interaction().place(), press.address())
                .filter(view -> view.isLive() && !view.isBehind())
                .ifPresent(view -> redrawWhenFree(tx, view));
    }

    /** Tries a dormant view again, because someone has shown that its chat can be reached. */
    public void wake(Tx tx, View view) {
        if (view.state() == View.State.DORMANT) {
            resend(tx, stored.update(tx, view, view.in(View.State.LIVE).outdated()));
        }
    }

    /** Redraws the pressed message if it is a view that is behind or dormant. */
    void catchUp(Tx tx, Event.Press press) {
        stored.at(tx, press.interaction().place(), press.address()).ifPresent(view -> {
            if (view.state() == View.State.DORMANT) {
                wake(tx, view);
            } else if (view.isBehind()) {
                resend(tx, view);
            }
        });
    }

    /** Offers the version that is already wanted. The outbox ignores it if it has that in hand. */
    void resend(Tx tx, View view) {
        Optional<CardUpdate> drawing = view.state() == View.State.RETIRED
                ? Optional.of(CardUpdate.closing(view.target().words().text("card.moved"), Urgency.MINOR))
                : ownerOf(view).draw(tx, view);
        drawing.ifPresentOrElse(found -> send(tx, view, found), () -> stored.delete(tx, view));
    }

    /** Posts the open cards of a group again under its new id. */
    public void chatMoved(Tx tx, Place from, Place to) {
        for (View view : ofOpenSubjects(tx, from, () -> stored.deleteIn(tx, from))) {
            if (ownerOf(view).isOpen(tx, view.subject())) {
                redraw(tx, add(tx, view.owner(), view.subject(), view.target().movedTo(to)));
            }
        }
    }

    /** Stops calling a chat that has removed or blocked the bot. */
    public void chatLost(Tx tx, Place chat) {
        ofOpenSubjects(tx, chat, () -> stored.putToSleep(tx, chat))
                .forEach(view -> ownerOf(view).lost(tx, view, !chat.isDirect()));
    }

    /** Changes the views of a chat, and returns those whose subjects may be going on. */
    private List<View> ofOpenSubjects(Tx tx, Place chat, Supplier<List<View>> change) {
        Map<String, Predicate<String>> open = new HashMap<>();
        owners.forEach((owner, viewOwner) -> open.put(owner, viewOwner.mayBeOpenIn(tx, chat)));
        List<View> views = change.get().stream()
                .filter(view -> view.state() != View.State.RETIRED
                        && requireNonNull(open.get(view.owner()), view.owner()).test(view.subject()))
                .toList();
        views.forEach(view -> readTogether(tx, view.owner(), List.of(view.subject())));
        return views;
    }

    /** Erases the views in a person's direct message, whose chat id is theirs. */
    public void forget(Tx tx, PersonId person) {
        stored.deleteIn(tx, Place.directWith(person));
    }

    private View putToSleep(Tx tx, View view) {
        return stored.update(tx, view, (view.isLive() ? view.in(View.State.DORMANT) : view).showing(view.wanted()));
    }

    private ViewOwner ownerOf(View view) {
        return ownerOf(view.owner());
    }

    private ViewOwner ownerOf(String owner) {
        return requireNonNull(owners.get(owner), owner);
    }

    private void send(Tx tx, View view, CardUpdate drawing) {
        if (closed.contains(tx, view.place())) {
            closed.lose(tx, view);
        } else {
            batches.of(tx).add(CardRequest.forView(view, drawing));
        }
    }

    /** Stores what became of a card, and tells its feature. If that fails, the view stays behind and is sent again. */
    public void record(Tx tx, DeliveryEvent.OfView event) {
        stored.current(tx, event.view()).ifPresent(view -> record(tx, view, event));
    }

    private void record(Tx tx, View view, DeliveryEvent.OfView event) {
        // A newer card has its own try, which a fresh press may have made possible.
        boolean latest = view.wanted() == event.view().wanted();
        if (event instanceof DeliveryEvent.Posted posted) {
            View known = stored.update(tx, view, view.address() == null ? view.at(posted.address()) : view);
            if (posted.forcedPrivate() && known.isLive()) {
                ownerOf(view).forcedPrivate(tx, known);
            }
        } else if (event instanceof DeliveryEvent.Shown shown) {
            recordShown(tx, view, shown, latest);
        } else if (latest) {
            View asleep = putToSleep(tx, view);
            if (view.isLive() && event instanceof DeliveryEvent.Refused) {
                ownerOf(view).refused(tx, asleep);
            } else if (view.isLive()) {
                ownerOf(view).lost(tx, asleep, false);
            }
        }
    }

    private void recordShown(Tx tx, View view, DeliveryEvent.Shown shown, boolean latest) {
        String address = shown.address();
        View known = view.address() == null && address != null ? view.at(address) : view;
        if (address != null && !address.equals(known.address())) {
            return;
        }
        View showing = stored.update(tx, view, known.showing(shown.view().wanted()));
        if (latest && showing.isLive()) {
            ownerOf(view).shown(tx, showing, shown.at());
        } else if (address != null) {
            // A card that was still on its way when its chat was given up may be stale, and has got through.
            wake(tx, showing);
        }
    }
}
