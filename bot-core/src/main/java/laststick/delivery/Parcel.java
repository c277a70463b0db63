package laststick.delivery;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import laststick.chat.Event;
import laststick.chat.Interaction;
import org.jspecify.annotations.Nullable;

/** All that one transaction wants shown, and the answer to the act that caused it. */
final class Parcel {
    /** How an interaction ends. {@code lagging} tells that the card which answers it has to wait. */
    interface Answer {
        void give(Interaction interaction, boolean lagging);
    }

    private final List<Job> jobs = new ArrayList<>();
    private Event.@Nullable Act act;
    private Instant receivedAt = Instant.EPOCH;
    private Answer answer = (interaction, lagging) -> interaction.acknowledge();

    void add(Job job) {
        jobs.add(job);
    }

    void causedBy(Event.Act cause, Instant received) {
        act = cause;
        receivedAt = received;
    }

    void endWith(Answer last) {
        answer = last;
    }

    List<Job> jobs() {
        return jobs;
    }

    Event.@Nullable Act act() {
        return act;
    }

    Instant receivedAt() {
        return receivedAt;
    }

    Answer answer() {
        return answer;
    }

    boolean editsWhatWasPressed() {
        Event.Act cause = act;
        return cause != null && jobs.stream().anyMatch(job -> job.address() != null && job.answers(cause));
    }
}
