package laststick.table;

import java.util.concurrent.CompletableFuture;
import laststick.base.Digests;
import laststick.platform.Interaction;
import laststick.platform.PageRequest;
import laststick.platform.Person;
import laststick.platform.Place;
import laststick.platform.Text;
import org.jspecify.annotations.Nullable;

/** Who made a tap, and the way to answer their page. */
final class PageInteraction implements Interaction {
    final Viewer viewer;
    final PageRequest request;

    /** What the person is told, which may be nothing. */
    final CompletableFuture<Text> notice = new CompletableFuture<>();

    /** Set once the request is committed, unless it is a repeat. */
    volatile PageRoutes.@Nullable Done done;

    private final String id;
    private final Place place;

    PageInteraction(Viewer viewer, PageRequest request, Place place) {
        this.place = place;
        this.viewer = viewer;
        this.request = request;
        // Two people's ids must not meet, and a stored one must not name anybody.
        this.id = "table " + Digests.hmacText(request.id(), viewer.person().toString());
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public Person person() {
        return viewer.identity.person();
    }

    @Override
    public Place place() {
        return place;
    }

    @Override
    public CompletableFuture<Boolean> isAdmin() {
        return CompletableFuture.completedFuture(false);
    }

    @Override
    public void acknowledge() {
        notice.complete(Text.EMPTY);
    }

    /** The person is at the table, so they need no way to a card. */
    @Override
    public void open(String link, Text text) {
        acknowledge();
    }

    @Override
    public void notice(Text text, boolean sticky) {
        notice.complete(text);
    }
}
