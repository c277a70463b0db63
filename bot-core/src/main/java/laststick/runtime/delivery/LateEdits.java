package laststick.runtime.delivery;

import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import laststick.base.Loop;
import laststick.platform.Card;
import laststick.platform.Place;
import laststick.platform.Text;
import org.jspecify.annotations.Nullable;

/**
 * Undoes edits that land after we gave up waiting for them. Such an edit covers the later cards, perhaps with a frame
 * that has no button to press, and no platform tells us. So for five minutes after an edit went unanswered, the message's
 * latest card is sent again now and then.
 */
final class LateEdits {
    /** Stands for whatever the process before this one was sending when it died. */
    static final Card UNKNOWN_CARD = Card.of(Text.EMPTY);

    private static final List<Duration> WAITS =
            Stream.of(5, 10, 15, 30, 30, 30, 60, 120).map(Duration::ofSeconds).toList();

    /** So many fail at once only when the platform is down, and then hardly any has arrived there. */
    private static final int MOST_WATCHED = 1_000;

    private record Message(String chat, String address) {}

    private static final class Watch {
        final Place place;
        /** Two are enough to know that one differs from the latest. */
        final Set<Card> unanswered = new HashSet<>();

        @Nullable
        Card latest;

        int looks;

        Watch(Place place) {
            this.place = place;
        }
    }

    private final Loop loop;
    private final Consumer<CardRequest> resend;
    private final Map<Message, Watch> watched = new HashMap<>();

    LateEdits(Loop loop, Consumer<CardRequest> resend) {
        this.loop = loop;
        this.resend = resend;
    }

    void unanswered(Place place, String address, Card card) {
        Message message = new Message(place.chat(), address);
        if (!watched.containsKey(message) && watched.size() < MOST_WATCHED) {
            watched.put(message, new Watch(place));
            loop.after(WAITS.get(0), () -> look(message));
        }
        Watch watch = watched.get(message);
        if (watch != null) {
            watch.looks = 0;
            watch.latest = null;
            if (watch.unanswered.size() < 2) {
                watch.unanswered.add(card);
            }
        }
    }

    /** @param card what the message shows now, or null if it is gone or out of reach */
    void shows(Place place, String address, @Nullable Card card) {
        Watch watch = watched.get(new Message(place.chat(), address));
        if (watch != null) {
            watch.latest = card;
        }
    }

    void forgetAll() {
        watched.values().forEach(watch -> watch.latest = null);
    }

    private void look(Message message) {
        Watch watch = watched.get(message);
        if (watch == null) {
            return;
        }
        Card latest = watch.latest;
        if (++watch.looks < WAITS.size()) {
            loop.after(WAITS.get(watch.looks), () -> look(message));
        } else {
            watched.remove(message);
        }
        if (latest != null && !watch.unanswered.equals(Set.of(latest))) {
            resend.accept(CardRequest.edit(watch.place, message.address, latest, Urgency.MINOR));
        }
    }
}
