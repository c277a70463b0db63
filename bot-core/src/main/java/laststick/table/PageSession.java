package laststick.table;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import laststick.chat.Person;
import laststick.codes.Coded;
import laststick.learn.Verdict;
import laststick.match.Match;
import laststick.match.Seat;
import laststick.store.Tx;
import laststick.text.Languages;
import laststick.text.Words;
import org.jspecify.annotations.Nullable;

/** The core's side of one page's connection. Any thread may call it, and no call blocks. */
public final class PageSession {
    private static final int LONGEST_ID = 32;
    private static final Pattern MATCH_ID = Pattern.compile("\\w{0,32}");

    private final Tables tables;
    private final Page page;
    private final AtomicBoolean greeted = new AtomicBoolean();
    private final AtomicBoolean ended = new AtomicBoolean();
    private volatile Words words = Languages.english();
    private volatile @Nullable Viewer viewer;

    PageSession(Tables tables, Page page) {
        this.tables = tables;
        this.page = page;
    }

    /** Chooses the language for a rejection, and for a person whose own is not known. The best comes first. */
    public void prefer(List<String> languages) {
        words = languages.stream()
                .flatMap(tag -> Languages.find(tag).stream())
                .findFirst()
                .orElse(words);
    }

    /**
     * Lets in someone whom the adapter has identified.
     *
     * @param until when its proof expires
     * @param match the id of the one to show, or empty for the home screen
     */
    public void signIn(Person person, Instant until, String match) {
        greet(tx -> Optional.of(new Pass(person, until, match, false)), match);
    }

    /**
     * Lets in the owner of a personal link.
     *
     * @param match as above, or null for whatever the link names
     */
    public void signInByLink(String secret, @Nullable String match) {
        greet(tx -> tables.links().read(tx, secret), match);
    }

    /** Lets in whoever is at this computer, where the table runs without a chat platform. */
    public void signInLocally(String match) {
        signIn(new Person(Tables.LOCAL_PLAYER, words.plain("page.player"), null, null), Instant.MAX, match);
    }

    private void greet(Function<Tx, Optional<Pass>> proof, @Nullable String match) {
        if (greeted.getAndSet(true)
                || (match != null && !MATCH_ID.matcher(match).matches())) {
            reject(Rejection.MALFORMED);
            return;
        }
        // The page is listed after one commit, and shown its match in another, so that a rollback leaves no trace.
        read(tx -> {
            Pass pass = proof.apply(tx).orElse(null);
            if (pass == null || !tx.now().isBefore(pass.until())) {
                tx.afterCommit(() -> reject(pass == null ? Rejection.UNSIGNED : Rejection.EXPIRED));
            } else if (!tables.allows(pass.person().id())) {
                tx.afterCommit(() -> reject(Rejection.FLOOD));
            } else {
                Viewer known = tables.viewerOf(tx, this, pass, words);
                tx.afterCommit(() -> admit(known, match == null ? pass.match() : match));
            }
        });
    }

    private void admit(Viewer known, String match) {
        words = known.words;
        if (!tables.viewers().add(known)) {
            reject(Rejection.PAGES);
            return;
        }
        viewer = known;
        if (ended.get()) {
            tables.viewers().remove(known);
            return;
        }
        send(tables.linesOf(words));
        read(tx -> {
            if (!show(tx, known, match)) {
                if (known.person().equals(Tables.LOCAL_PLAYER)) {
                    // There is no chat to come back from, and a bookmark may outlive its match.
                    tables.viewers().showHome(tx, known);
                } else {
                    tx.afterCommit(() -> reject(Rejection.PRIVATE));
                }
            }
        });
    }

    /** Does what the page asks, and answers it after the commit. */
    public void request(PageRequest request) {
        Viewer known = viewer;
        if (known == null || !isWellFormed(request)) {
            reject(Rejection.MALFORMED);
        } else if (!tables.now().isBefore(known.pass.until())) {
            reject(Rejection.EXPIRED);
        } else if (onlyReads(request) && !tables.allows(known.person())) {
            send(new Messages.Answer(request.id(), false, words.plain("door.slow"), null));
        } else if (request.type().equals("open")) {
            read(tx -> {
                boolean shown = show(tx, known, request.match());
                answer(tx, request, shown ? null : Rejection.PRIVATE.key(), null);
            });
        } else if (request.action().equals("review")) {
            read(tx -> review(tx, known, request));
        } else if (!ended.get()) {
            tables.dispatch(known, request);
        }
    }

    /** Tells the page why it is turned away, and closes it. */
    public void reject(Rejection why) {
        send(new Messages.Denied(words.plain(why.key()), why.passes()));
        end();
    }

    /** To be called when the connection has closed, for whatever reason. */
    public void end() {
        if (!ended.getAndSet(true)) {
            page.close();
            tables.onStoreThread(() -> Optional.ofNullable(viewer).ifPresent(tables.viewers()::remove));
        }
    }

    void send(Page.Message message) {
        if (!ended.get()) {
            page.send(message);
        }
    }

    /** Shows a match, or for an empty id the home screen, and tells whether the viewer may see it. */
    boolean show(Tx tx, Viewer known, String id) {
        if (id.isEmpty()) {
            tables.viewers().showHome(tx, known);
            return true;
        }
        Optional<Match> match = tables.viewers().find(tx, known, id);
        match.ifPresent(found -> tables.viewers().show(tx, known, found));
        return match.isPresent();
    }

    /** Runs work that changes nothing stored. If it fails the page reconnects, and so asks again. */
    void read(Consumer<Tx> work) {
        tables.store().submit(work, () -> reject(Rejection.OUTAGE));
    }

    private void review(Tx tx, Viewer known, PageRequest request) {
        List<List<Messages.Verdict>> boards = tables
                .viewers()
                .find(tx, known, request.match())
                .map(match -> Verdict.on(match, words))
                .orElse(List.of())
                .stream()
                .map(board -> board.stream()
                        .map(verdict -> new Messages.Verdict(
                                verdict.code(),
                                verdict.better() == null ? null : Messages.Pick.of(verdict.better()),
                                verdict.text().plain()))
                        .toList())
                .toList();
        answer(tx, request, boards.isEmpty() ? "page.no_review" : null, boards.isEmpty() ? null : boards);
    }

    private void answer(
            Tx tx, PageRequest request, @Nullable String refusalKey, @Nullable List<List<Messages.Verdict>> review) {
        String refusal = refusalKey == null ? null : words.plain(refusalKey);
        tx.afterCommit(() -> send(new Messages.Answer(request.id(), refusal == null, refusal, review)));
    }

    /** The dispatcher throttles the others. */
    private static boolean onlyReads(PageRequest request) {
        return request.type().equals("open") || request.action().equals("review");
    }

    private static boolean isWellFormed(PageRequest request) {
        boolean whole = switch (request.type()) {
            case "open" -> true;
            case "start" -> List.of("bot", "two").contains(request.mode());
            case "act" -> Coded.find(Seat.values(), request.seat()).isPresent();
            default -> false;
        };
        return whole
                && !request.id().isEmpty()
                && request.id().length() <= LONGEST_ID
                && MATCH_ID.matcher(request.match()).matches();
    }
}
