package laststick.table;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import laststick.features.game.Game;
import laststick.features.review.MoveVerdict;
import laststick.platform.PageRequest;
import laststick.platform.Person;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Languages;
import laststick.runtime.text.Words;
import org.jspecify.annotations.Nullable;

/** The core's side of one page's connection. Any thread may call it, and no call blocks. */
public final class PageSession {
    private static final int LONGEST_ID = 32;

    private final TableModule tables;
    private final Page page;
    private final AtomicBoolean greeted = new AtomicBoolean();
    private final AtomicBoolean ended = new AtomicBoolean();
    private volatile Words words = Languages.english().atTable();
    private volatile @Nullable Viewer viewer;
    private volatile boolean withoutAChat;
    private volatile @Nullable String browserKey;

    PageSession(TableModule tables, Page page) {
        this.tables = tables;
        this.page = page;
    }

    /** Chooses the language for a rejection, and for a person whose own is not known. The best comes first. */
    public void prefer(List<String> languages) {
        words = languages.stream()
                .flatMap(tag -> Languages.find(tag).stream())
                .findFirst()
                .map(Words::atTable)
                .orElse(words);
    }

    /**
     * Lets in someone whom the adapter has identified.
     *
     * @param until when its proof expires, by the calendar
     * @param match the id of the one to show, or empty for the home screen
     */
    public void signIn(Person person, Instant until, String match) {
        if (greets(match)) {
            submit(tx -> {
                Instant end = until.equals(Instant.MAX) ? until : tx.whenCalendarShows(until);
                enter(tx, new SignIns.Entry(new Identity(person, end, null), null), match);
            });
        }
    }

    /** Lets in whoever is at this computer, where the table runs without a chat platform. */
    public void signInLocally(String match) {
        signIn(new Person(Identity.LOCAL_PLAYER, "", null, null), Instant.MAX, match);
    }

    /**
     * Lets a browser in as the person whose link it brings or has brought before, and any other as an onlooker.
     *
     * @param key the secret by which the browser is known
     * @param link the secret of a personal link
     */
    public void signInBrowser(@Nullable String key, @Nullable String link, String match) {
        if (!greets(match)) {
            return;
        }
        if (!tables.lookups().tryAcquire()) {
            reject(PageRejection.FLOOD);
            return;
        }
        browserKey = key;
        var unused = tables.store()
                .submit(tx -> enter(tx, tables.signIns().enter(tx, key, link), match))
                .whenComplete((committed, failure) -> {
                    tables.lookups().release();
                    if (failure != null) {
                        reject(PageRejection.OUTAGE);
                    }
                });
    }

    /** The same where the table runs without a chat platform, and its links come from {@link OwnerLinks}. */
    public void signInOwner(@Nullable String key, @Nullable String link, String match) {
        withoutAChat = true;
        signInBrowser(key, link, match);
    }

    private boolean greets(String match) {
        boolean proper =
                !greeted.getAndSet(true) && PageRoutes.PLACE.matcher(match).matches();
        if (!proper) {
            reject(PageRejection.MALFORMED);
        }
        return proper;
    }

    /** The page is listed after one commit, and shown its match in another, so that a rollback leaves no trace. */
    private void enter(Tx tx, SignIns.Entry entry, String match) {
        Identity identity = entry.identity();
        Optional<PageRejection> refusal = tables.refusalOf(tx, identity.person().id());
        if (refusal.isPresent()) {
            tx.afterCommit(() -> reject(refusal.get()));
        } else if (!identity.holdsAt(tx.now())) {
            tx.afterCommit(() -> reject(identity.lapse()));
        } else if (identity.isAnonymous() && match.isEmpty()) {
            tx.afterCommit(() -> reject(whyNotShown(entry)));
        } else if (!tables.allows(identity.person().id())) {
            tx.afterCommit(() -> reject(PageRejection.FLOOD));
        } else {
            Viewer known = tables.viewerOf(tx, this, identity, words);
            tx.afterCommit(() -> admit(known, entry, match));
        }
    }

    private void admit(Viewer known, SignIns.Entry entry, String match) {
        words = known.words;
        Optional<PageRejection> noRoom = tables.viewers().add(known);
        if (noRoom.isPresent()) {
            reject(noRoom.get());
            return;
        }
        viewer = known;
        if (ended.get()) {
            tables.viewers().remove(known);
            return;
        }
        page.admitted();
        send(tables.linesOf(words));
        submit(tx -> {
            // The local player has no chat to come back from, and a bookmark may outlive its match.
            boolean shown =
                    show(tx, known, match) || (known.person().equals(Identity.LOCAL_PLAYER) && show(tx, known, ""));
            String notice = entry.noticeKey();
            if (!shown) {
                tx.afterCommit(() -> reject(whyNotShown(entry)));
            } else if (notice != null) {
                tx.afterCommit(() -> send(new PageMessages.Notice(
                        words.plain(notice, known.identity.person().name()))));
            }
        });
    }

    private static PageRejection whyNotShown(SignIns.Entry entry) {
        if (!entry.identity().isAnonymous()) {
            return PageRejection.PRIVATE;
        }
        return entry.noticeKey() == null ? PageRejection.UNKNOWN : PageRejection.USED;
    }

    /** Does what the page asks, and answers it after the commit. */
    public void request(PageRequest request) {
        Viewer known = viewer;
        if (known == null || !isWellFormed(request)) {
            reject(PageRejection.MALFORMED);
        } else if (!known.identity.holdsAt(tables.now())) {
            reject(known.identity.lapse());
        } else if (request.type().equals("signOut")) {
            signOut(known);
        } else if (request.type().equals(Visits.NAME) && !known.identity.isMember()) {
            visit(known, request);
        } else if (known.identity.isAnonymous() && !onlyWatches(request)) {
            send(new PageMessages.Answer(request.id(), false, words.plain(PageRejection.UNKNOWN.key()), null));
        } else if (!onlyReads(request) && !tables.routes().admits(known, request.type())) {
            send(new PageMessages.Answer(request.id(), false, words.plain("table.visitor.closed"), null));
        } else if (onlyReads(request) && !tables.allows(known.person())) {
            send(new PageMessages.Answer(request.id(), false, words.plain("error.slow"), null));
        } else if (request.type().equals("open")) {
            read(known, tx -> {
                boolean shown = show(tx, known, request.match());
                answer(tx, request, shown ? null : PageRejection.PRIVATE.key(), null);
            });
        } else if (request.action().equals("review")) {
            read(known, tx -> review(tx, known, request));
        } else if (!ended.get()) {
            tables.taps().send(known, request);
        }
    }

    /** The tap is made as the visitor whom this browser's key stands for. Nothing is stored of them unless they get a seat. */
    private void visit(Viewer known, PageRequest request) {
        Identity visitor = SignIns.visitorWith(browserKey, words).orElse(null);
        if (visitor == null) {
            reject(PageRejection.MALFORMED);
        } else if (!tables.allows(known.person())) {
            send(new PageMessages.Answer(request.id(), false, words.plain("error.slow"), null));
        } else if (!ended.get()) {
            tables.taps().send(new Viewer(this, visitor, words), request);
        }
    }

    /** Makes the page that of a visitor who has just got a seat, and shows it. It runs after that commit. */
    void goOnAs(Viewer visitor, String place) {
        Optional.ofNullable(viewer).ifPresent(tables.viewers()::remove);
        admit(visitor, new SignIns.Entry(visitor.identity, null), place);
    }

    /** A visitor could never sign in again, so for them it means to be erased. */
    private void signOut(Viewer known) {
        String browser = known.identity.browser();
        if (known.person().isVisitor()) {
            submit(tx -> tables.visitors().erase(tx, known.person()));
        } else if (browser == null) {
            reject(PageRejection.SIGNED_OUT);
        } else {
            submit(tx -> tables.signIns().signOut(tx, known.person(), browser));
        }
    }

    /** Tells the page why it is turned away, and closes it. */
    public void reject(PageRejection why) {
        Viewer known = viewer;
        boolean hasHome = why == PageRejection.PRIVATE && known != null && !known.identity.isAnonymous();
        send(new PageMessages.Denied(
                words.plain((withoutAChat ? why.withoutAChat() : why).key()),
                why.passes(),
                new PageMessages.WaysOut(
                        hasHome ? words.plain("table.home") : null,
                        words.plain("button.again"),
                        words.plain("table.close"))));
        end();
    }

    /** To be called when the connection has closed, for whatever reason. */
    public void end() {
        if (!ended.getAndSet(true)) {
            page.close();
            tables.onStoreThread(() -> Optional.ofNullable(viewer).ifPresent(this::leave));
        }
    }

    private void leave(Viewer known) {
        String match = known.match;
        tables.viewers().remove(known);
        if (!match.isEmpty() && !known.identity.isAnonymous()) {
            submit(tx -> tables.viewers().left(tx, known, match));
        }
    }

    void send(Page.Message message) {
        if (!ended.get()) {
            page.send(message);
        }
    }

    /** Shows a {@linkplain PageRoutes#PLACE place}, and tells whether the viewer may see it. */
    boolean show(Tx tx, Viewer known, String place) {
        String id = tables.routes().elsewhere(tx, known, place).orElse(place);
        if (id.isEmpty()) {
            tables.viewers().showHome(tx, known);
            return true;
        }
        Optional<Page.Message> screen = tables.routes().draw(tx, known, id);
        if (screen.isPresent()) {
            tables.viewers().show(tx, known, id, screen.get());
            return true;
        }
        Optional<Game> match = tables.viewers().find(tx, known.person(), id);
        match.ifPresent(found -> tables.viewers().show(tx, known, found));
        return match.isPresent();
    }

    /** Runs work that may safely be repeated. If it fails the page reconnects, and so asks again. */
    void submit(Consumer<Tx> work) {
        tables.store().submit(work, () -> reject(PageRejection.OUTAGE));
    }

    /** What only reads skips the dispatcher, so the gate is asked here. */
    private void read(Viewer known, Consumer<Tx> work) {
        submit(tx -> tables.refusalOf(tx, known.person())
                .ifPresentOrElse(why -> tx.afterCommit(() -> reject(why)), () -> work.accept(tx)));
    }

    private void review(Tx tx, Viewer known, PageRequest request) {
        List<List<MoveVerdict>> boards = tables.viewers()
                .findShownAt(tx, known.person(), request.match())
                .flatMap(game -> tables.matches().find(tx, game.id()))
                .map(match -> MoveVerdict.on(match, words, known.mayOpenMatches()))
                .orElse(List.of());
        answer(tx, request, boards.isEmpty() ? "page.no_review" : null, boards.isEmpty() ? null : boards);
    }

    private void answer(
            Tx tx, PageRequest request, @Nullable String refusalKey, @Nullable List<List<MoveVerdict>> review) {
        String refusal = refusalKey == null ? null : words.plain(refusalKey);
        tx.afterCommit(() -> send(new PageMessages.Answer(request.id(), refusal == null, refusal, review)));
    }

    /** The dispatcher throttles the others. */
    private static boolean onlyReads(PageRequest request) {
        return request.type().equals("open") || request.action().equals("review");
    }

    private static boolean onlyWatches(PageRequest request) {
        return onlyReads(request) && !request.match().isEmpty();
    }

    private boolean isWellFormed(PageRequest request) {
        boolean whole = switch (request.type()) {
            case "open", "signOut" -> true;
            case "start" -> List.of("bot", "two").contains(request.text());
            default -> tables.routes().handlerOf(request.type()).isPresent();
        };
        return whole
                && !request.id().isEmpty()
                && request.id().length() <= LONGEST_ID
                && PageRoutes.PLACE.matcher(request.match()).matches();
    }
}
