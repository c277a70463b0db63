package laststick.table;

import java.util.concurrent.CompletableFuture;
import laststick.platform.Interaction;
import laststick.platform.Person;
import laststick.platform.Place;
import laststick.platform.Text;
import org.jspecify.annotations.Nullable;

/** A page's request on its way through the dispatcher, as a press in the person's own direct message would go. */
final class PageInteraction implements Interaction {
    final Viewer viewer;
    final PageRequest request;

    /** What the person is told, which may be nothing. */
    final CompletableFuture<Text> notice = new CompletableFuture<>();

    /** Set once the request is committed, unless it is a repeat. */
    volatile @Nullable Result result;

    private final String id;
    private final Place place;

    /** @param opened the id of the match that it opened, or empty */
    record Result(boolean changed, String opened) {}

    PageInteraction(Viewer viewer, PageRequest request, Place place) {
        this.place = place;
        this.viewer = viewer;
        this.request = request;
        // Two people's ids must not meet, and a stored one must not name anybody.
        this.id = "table " + Digest.of(request.id(), viewer.person().toString());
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
    public boolean atTable() {
        return true;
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
