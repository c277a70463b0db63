package laststick.terminal;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import laststick.chat.Card;
import laststick.chat.Person;
import laststick.chat.Place;
import laststick.chat.Text;
import org.jspecify.annotations.Nullable;

/** The cards that have been posted, as a pile with the one in view on top. Any thread may use it. */
final class Desk {
    private static final int MOST_MESSAGES = 20;

    private final Front front;
    private final List<Message> pile = new ArrayList<>();
    private long posted;

    Desk(Front front) {
        this.front = front;
    }

    synchronized String post(Place place, Card card, @Nullable Person reader) {
        String address = Long.toString(++posted);
        pile.add(0, new Message(address, place, card, reader, !card.awaited().isEmpty()));
        if (pile.size() > MOST_MESSAGES) {
            // However many pages are opened over it, the match stays.
            int oldest = pile.size() - 1;
            pile.remove(pile.get(oldest).equals(match().orElse(null)) ? oldest - 1 : oldest);
        }
        front.shown(card);
        notifyAll();
        return address;
    }

    /** Tells whether the message is still here. */
    synchronized boolean edit(String address, Card card) {
        for (int i = 0; i < pile.size(); i++) {
            Message message = pile.get(i);
            if (message.address().equals(address)) {
                pile.set(i, message.showing(card));
                if (!card.equals(message.card())) {
                    front.shown(card);
                }
                notifyAll();
                return true;
            }
        }
        return false;
    }

    void tell(Text notice) {
        front.told(notice);
    }

    /** The one in view first. */
    synchronized List<Message> messages() {
        return List.copyOf(pile);
    }

    synchronized Optional<Message> inView() {
        return pile.stream().findFirst();
    }

    /** The match that was in view last. */
    synchronized Optional<Message> match() {
        return pile.stream().filter(Message::played).findFirst();
    }

    synchronized void view(Message message) {
        pile.sort(Comparator.comparing(each -> !each.address().equals(message.address())));
    }

    /** Puts the card in view at the bottom of the pile. */
    synchronized void turnOver() {
        Collections.rotate(pile, -1);
    }

    /** Waits until there is a card in view and the bot owes no move on it, or the time is over. */
    synchronized void awaitTheBot(Duration atMost) throws InterruptedException {
        long deadline = System.nanoTime() + atMost.toNanos();
        while (inView().map(Message::waitsForTheBot).orElse(true) && deadline - System.nanoTime() > 0) {
            TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
    }
}
