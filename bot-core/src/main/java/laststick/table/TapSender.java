package laststick.table;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import laststick.platform.Event;
import laststick.platform.Inbox;
import laststick.platform.PageRequest;
import laststick.platform.Place;
import laststick.platform.Text;
import laststick.runtime.routing.Request;
import org.jspecify.annotations.Nullable;

/** Takes a page's request through the dispatcher as an {@link Event.Tap}, and answers the page after the commit. */
final class TapSender {
    private record CachedAnswer(
            PageMessages.Answer answer, @Nullable String opened) {}

    private final Inbox inbox;
    private final PageRoutes routes;

    /** For a page that has missed an answer and asks again. That its request counts once does not rest on this. */
    private final Cache<String, CachedAnswer> answers = Caffeine.newBuilder()
            .maximumSize(10_000)
            .expireAfterWrite(Duration.ofMinutes(5))
            .executor(Runnable::run)
            .build();

    TapSender(Inbox inbox, PageRoutes routes) {
        this.inbox = inbox;
        this.routes = routes;
    }

    /** The scenes leave with the commit, so the answer comes after them. */
    void send(Viewer viewer, PageRequest request) {
        PageInteraction from = new PageInteraction(viewer, request, Place.directWith(viewer.person()));
        var unused = inbox.accept(new Event.Tap(from, request))
                .thenCompose(committed -> from.notice)
                .whenComplete((notice, closing) -> {
                    if (closing == null) {
                        answer(from, notice);
                    } else {
                        viewer.session.end();
                    }
                });
    }

    /** Where the dispatcher brings the tap, inside its transaction. */
    void handle(Request request, Event.Tap tap) {
        PageInteraction from = (PageInteraction) tap.interaction();
        PageRoutes.Done done =
                routes.handlerOf(tap.request().type()).orElseThrow().handle(request, from.viewer, tap.request());
        if (done.opened() != null) {
            from.viewer.session.show(request.tx(), from.viewer, done.opened());
        }
        request.tx().afterCommit(() -> from.done = done);
    }

    private void answer(PageInteraction from, Text notice) {
        PageSession session = from.viewer.session;
        PageRoutes.Done done = from.done;
        PageMessages.Answer answer = new PageMessages.Answer(
                from.request.id(),
                notice.isEmpty() || (done != null && done.changed()),
                notice.isEmpty() ? null : notice.plain(),
                null);
        if (done != null) {
            answers.put(from.id(), new CachedAnswer(answer, done.opened()));
        }
        CachedAnswer first = done == null && notice.isEmpty() ? answers.getIfPresent(from.id()) : null;
        String opened = first == null ? null : first.opened;
        if (first == null || opened == null) {
            session.send(first == null ? answer : first.answer);
        } else {
            session.submit(tx -> {
                session.show(tx, from.viewer, opened);
                tx.afterCommit(() -> session.send(first.answer));
            });
        }
    }
}
