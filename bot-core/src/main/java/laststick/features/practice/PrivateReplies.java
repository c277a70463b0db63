package laststick.features.practice;

import laststick.runtime.delivery.Delivery;
import laststick.runtime.routing.Request;

/** Keeps learning out of a group's sight. Where a reply cannot be private, it leads to the direct message. */
public record PrivateReplies(Delivery delivery) {
    /**
     * Runs the work if a reply here is seen by this person alone, and otherwise shows them the way.
     *
     * @param feature its wording {@code FEATURE.private} says what awaits them
     * @param subject what the feature's link is to open, if it needs telling
     */
    public void inPrivate(Request request, String feature, String subject, Runnable work) {
        if (request.place().isDirect() || request.reply().isPrivate()) {
            work.run();
            return;
        }
        String key = feature + ".private";
        delivery.directLink(request.place(), subject.isEmpty() ? feature : feature + "_" + subject)
                .ifPresentOrElse(link -> request.leadTo(link, key), () -> request.tell(key));
    }
}
