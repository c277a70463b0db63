package laststick.terminal;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import laststick.platform.Card;
import laststick.platform.Person;
import laststick.platform.Place;
import laststick.platform.Text;
import org.jspecify.annotations.Nullable;

/** The cards that have been posted, as a stack with the one in view on top. Any thread may use it. */
final class CardStack {
    private static final int MOST_CARDS = 20;

    private final UserInterface ui;
    private final List<PostedCard> stack = new ArrayList<>();
    private long posted;

    CardStack(UserInterface ui) {
        this.ui = ui;
    }

    synchronized String post(Place place, Card card, @Nullable Person reader) {
        String address = Long.toString(++posted);
        stack.add(0, new PostedCard(address, place, card, reader));
        if (stack.size() > MOST_CARDS) {
            // However many pages are opened over it, the match stays.
            int oldest = stack.size() - 1;
            stack.remove(stack.get(oldest).equals(match().orElse(null)) ? oldest - 1 : oldest);
        }
        ui.shown(card);
        notifyAll();
        return address;
    }

    /** Tells whether the card is still here. */
    synchronized boolean edit(String address, Card card) {
        for (int i = 0; i < stack.size(); i++) {
            PostedCard posted = stack.get(i);
            if (posted.address().equals(address)) {
                stack.set(i, posted.showing(card));
                if (!card.equals(posted.card())) {
                    ui.shown(card);
                }
                notifyAll();
                return true;
            }
        }
        return false;
    }

    void tell(Text notice) {
        ui.told(notice);
    }

    /** The one in view first. */
    synchronized List<PostedCard> all() {
        return List.copyOf(stack);
    }

    synchronized Optional<PostedCard> inView() {
        return stack.stream().findFirst();
    }

    /** The match that was in view last. */
    synchronized Optional<PostedCard> match() {
        return stack.stream().filter(PostedCard::isMatch).findFirst();
    }

    synchronized void view(PostedCard posted) {
        stack.sort(Comparator.comparing(each -> !each.address().equals(posted.address())));
    }

    /** Puts the card in view at the bottom of the stack. */
    synchronized void turnOver() {
        Collections.rotate(stack, -1);
    }

    /** Waits until there is a card in view and the bot owes no move on it, or the time is over. */
    synchronized void awaitTheBot(Duration atMost) throws InterruptedException {
        long deadline = System.nanoTime() + atMost.toNanos();
        while (inView().map(PostedCard::waitsForTheBot).orElse(true) && deadline - System.nanoTime() > 0) {
            TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
    }
}
