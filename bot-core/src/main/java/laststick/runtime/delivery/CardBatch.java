package laststick.runtime.delivery;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import laststick.platform.Event;
import laststick.platform.Interaction;
import org.jspecify.annotations.Nullable;

/** All the cards that one transaction asks for, and the answer to the act that caused it. */
final class CardBatch {
    /** How an interaction ends. {@code lagging} tells that the card which answers it has to wait. */
    interface Acknowledgement {
        void give(Interaction interaction, boolean lagging);
    }

    private final List<CardRequest> requests = new ArrayList<>();
    private final Set<String> together = new HashSet<>();
    private Event.@Nullable Act act;
    private Instant receivedAt = Instant.EPOCH;
    private Acknowledgement answer = (interaction, lagging) -> interaction.acknowledge();

    void add(CardRequest request) {
        requests.add(request);
    }

    void sendTogether(String subject) {
        together.add(subject);
    }

    boolean isSentTogether(CardRequest request) {
        return request.view() != null && together.contains(request.view().subject());
    }

    void causedBy(Event.Act cause, Instant received) {
        act = cause;
        receivedAt = received;
    }

    void endWith(Acknowledgement last) {
        answer = last;
    }

    List<CardRequest> requests() {
        return requests;
    }

    Event.@Nullable Act act() {
        return act;
    }

    Instant receivedAt() {
        return receivedAt;
    }

    Acknowledgement answer() {
        return answer;
    }

    boolean editsWhatWasPressed() {
        Event.Act cause = act;
        return cause != null && requests.stream().anyMatch(card -> card.address() != null && card.answers(cause));
    }
}
