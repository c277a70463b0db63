package laststick.table;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import laststick.features.lobby.Invitations;
import laststick.features.lobby.JoinCodes;
import laststick.features.matchmaking.Searches;
import laststick.features.settings.RuleWords;
import laststick.platform.PageRequest;
import laststick.platform.Scene;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;
import laststick.table.PageRoutes.Done;
import org.jspecify.annotations.Nullable;

/** The ways to another person: an invitation's waiting screen, and the screen that takes a code or finds a stranger. */
public final class FriendScreens {
    private static final String INVITE = "invite";
    private static final String JOIN = "join";
    private static final String WAITING = "waiting";
    private static final String SEARCHING = JOIN + "-" + WAITING;

    /** @param link null once it is no longer open */
    record Invite(
            String place,
            String rules,
            long leftMillis,
            @Nullable InviteLink link) implements Page.Message {}

    /** @param leftMillis of the search for a stranger, if there is one */
    record Join(String place, boolean strangers, @Nullable Long leftMillis, boolean searchEnded)
            implements Page.Message {}

    private final JoinCodes codes;
    private final Invitations invitations;
    private final Searches searches;

    private FriendScreens(JoinCodes codes, Invitations invitations, Searches searches) {
        this.codes = codes;
        this.invitations = invitations;
        this.searches = searches;
    }

    public static void register(
            TableModule tables, Services services, JoinCodes codes, Invitations invitations, Searches searches) {
        FriendScreens screens = new FriendScreens(codes, invitations, searches);
        PageRoutes routes = tables.routes();
        Viewers viewers = tables.viewers();
        routes.screen(INVITE, screens::drawInvite);
        routes.redirect(INVITE, (tx, viewer, id) -> invitations.matchOf(tx, viewer.person(), id));
        routes.tap(
                INVITE,
                (request, viewer, asked) -> Done.opening(invitations
                        .inviteWithoutACard(request, PageActions.typedOptions(asked))
                        .map(FriendScreens::placeOf)));
        routes.tap("cancelInvite", screens::cancelInvite);
        routes.tap("name", (request, viewer, asked) -> tables.ownerName().give(request, asked.text(), viewers, codes));
        routes.screen(JOIN, screens::drawJoin);
        routes.redirect(JOIN, screens::followSearch);
        routes.tap(JOIN, (request, viewer, asked) -> Done.opening(codes.join(request, asked.text())));
        routes.tap("find", screens::find);
        routes.tap("cancelFind", (request, viewer, asked) -> {
            searches.cancel(request.tx(), request.personId());
            return new Done(true, JOIN);
        });
        tables.home().listAlso(screens::entries);
        services.hooks()
                .onChallenge((tx, person) -> viewers.showAgain(
                        tx, person, place -> place.startsWith(placeOf("")) || place.equals(SEARCHING)));
        new Visits(tables, codes).register();
    }

    private static String placeOf(String invitation) {
        return INVITE + "-" + invitation;
    }

    private Optional<Page.Message> drawInvite(Tx tx, Viewer viewer, String id) {
        return Optional.of(invitations.openOf(tx, viewer.person(), viewer.words).stream()
                .filter(open -> open.id().equals(id))
                .findFirst()
                .map(open -> new Invite(
                        placeOf(id),
                        RuleWords.oneLine(open.rules()),
                        Scene.millisUntil(open.until(), tx.now()),
                        InviteLink.of(tx, codes, viewer, open.code())))
                .orElseGet(() -> new Invite(placeOf(id), "", 0, null)));
    }

    /** A friend may have joined at the last moment, and must not be left waiting. */
    private Done cancelInvite(Request request, Viewer viewer, PageRequest asked) {
        String id = asked.match().replaceFirst("^" + placeOf(""), "");
        invitations.cancel(request.tx(), request.personId(), id);
        return new Done(
                true, invitations.matchOf(request.tx(), request.personId(), id).orElse(""));
    }

    private Optional<Page.Message> drawJoin(Tx tx, Viewer viewer, String rest) {
        Long left = searches.endOf(tx, viewer.person())
                .map(end -> Scene.millisUntil(end, tx.now()))
                .orElse(null);
        return Optional.of(new Join(
                left == null ? JOIN : SEARCHING, findsStrangers(viewer), left, left == null && rest.equals(WAITING)));
    }

    private Optional<String> followSearch(Tx tx, Viewer viewer, String rest) {
        return rest.equals(WAITING)
                ? searches.matchOf(tx, viewer.person())
                : searches.endOf(tx, viewer.person()).map(end -> SEARCHING);
    }

    /** The owner of a table without a chat platform is the only one there who could look. */
    private boolean findsStrangers(Viewer viewer) {
        return searches.areOn() && viewer.person().hasChat();
    }

    private Done find(Request request, Viewer viewer, PageRequest asked) {
        if (!findsStrangers(viewer)) {
            request.tell("find.off");
            return Done.NOTHING;
        }
        return searches.begin(request) ? new Done(true, SEARCHING) : Done.NOTHING;
    }

    private List<PageMessages.Entry> entries(Tx tx, Viewer viewer) {
        Words words = viewer.words;
        return Stream.concat(
                        invitations.openOf(tx, viewer.person(), words).stream()
                                .map(open -> entry(
                                        placeOf(open.id()),
                                        words.plain("table.invite.entry", JoinCodes.spoken(open.code())),
                                        RuleWords.oneLine(open.rules()))),
                        searches.endOf(tx, viewer.person()).stream()
                                .map(end -> entry(SEARCHING, words.plain("table.join.searching"), "")))
                .toList();
    }

    private static PageMessages.Entry entry(String place, String title, String rules) {
        return new PageMessages.Entry(place, 0, title, "", rules, "nothing", null);
    }
}
