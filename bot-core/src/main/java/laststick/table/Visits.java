package laststick.table;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import laststick.features.lobby.JoinCodes;
import laststick.features.lobby.Joinable;
import laststick.features.settings.PolicyDenial;
import laststick.features.settings.RuleWords;
import laststick.platform.Names;
import laststick.platform.PageRequest;
import laststick.platform.Text;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;
import laststick.table.PageRoutes.Done;
import org.jspecify.annotations.Nullable;

/** What an invitation's link opens: who invites, and Join. A browser that nobody has signed in joins as a visitor. */
record Visits(TableModule tables, JoinCodes codes) {
    /** The screen's name, which a link's secret follows, and the type of its tap. */
    static final String NAME = "visit";

    /**
     * What the link leads to.
     *
     * @param host null if it leads nowhere
     * @param refusal stands in the place of Join
     * @param name a member's own, or the one that a visitor gave last time
     */
    record Invited(
            @Nullable String host,
            String about,
            @Nullable String refusal,
            boolean member,
            String name,
            @Nullable String code,
            @Nullable String chatLink)
            implements Page.Message {}

    /** A visitor's home screen. */
    record Visitor(
            String name,
            List<PageMessages.Entry> matches,
            @Nullable String notice) implements Page.Message {}

    void register() {
        PageRoutes routes = tables.routes();
        routes.screen(NAME, (tx, viewer, secret) -> Optional.of(draw(tx, viewer, secret)));
        routes.redirect(
                NAME, (tx, viewer, secret) -> find(tx, secret).flatMap(found -> found.placeOf(tx, viewer.person())));
        routes.tap(NAME, this::join);
        routes.openToVisitors(NAME);
    }

    private Optional<Joinable> find(Tx tx, String secret) {
        return codes.codeIn(tx, secret).flatMap(code -> codes.find(tx, code));
    }

    private Invited draw(Tx tx, Viewer viewer, String secret) {
        Words words = viewer.words;
        String code = codes.codeIn(tx, secret).orElse(null);
        Joinable found = code == null ? null : codes.find(tx, code).orElse(null);
        if (code == null || found == null) {
            String why = words.plain(code == null ? "table.invited.wrong" : "join.lapsed");
            return new Invited(null, "", why, false, "", null, null);
        }
        Optional<PolicyDenial> refusal = found.refusal(tx, viewer.person());
        if (refusal.isPresent()) {
            return new Invited(null, "", refusal.get().apply(words).plain(), false, "", null, null);
        }
        String name = viewer.identity.person().name();
        boolean member = viewer.identity.isMember();
        boolean mayHaveAccount = !member && codes.areTakenInChats();
        return new Invited(
                found.host(),
                RuleWords.oneLine(found.about(words)),
                member
                        ? null
                        : visitorsRefusal(found)
                                .map(why -> why.apply(words).plain())
                                .orElse(null),
                member,
                member ? name : viewer.identity.isAnonymous() ? "" : Names.givenBy(name),
                mayHaveAccount ? JoinCodes.spoken(code) : null,
                mayHaveAccount ? codes.chatLink(code).orElse(null) : null);
    }

    private Optional<PolicyDenial> visitorsRefusal(Joinable found) {
        return found.needsAnAccount()
                ? Optional.of(words -> Text.paragraphs(found.about(words), words.text("table.invited.needs_account")))
                : PolicyDenial.unless(codes.admitVisitors(), "table.invited.members");
    }

    private Done join(Request request, Viewer viewer, PageRequest asked) {
        Tx tx = request.tx();
        Joinable found =
                find(tx, asked.match().replaceFirst("^" + NAME + "-", "")).orElse(null);
        if (found == null) {
            request.tell("table.invited.wrong");
            return Done.NOTHING;
        }
        Optional<String> seated = found.placeOf(tx, request.personId());
        if (viewer.identity.isMember()) {
            return Done.opening(seated.or(() -> JoinCodes.join(request, found)));
        } else if (visitorsRefusal(found).isPresent()) {
            visitorsRefusal(found).ifPresent(request::tell);
            return Done.NOTHING;
        } else if (Names.oneLine(asked.text()).isEmpty()) {
            request.tell("table.invited.nameless");
            return Done.NOTHING;
        }
        // The word is for the inviter to read, so it is in their language.
        Request named =
                request.named(Names.ofVisitor(asked.text(), found.language().plain("table.visitor.word")));
        Optional<String> place = seated.or(() -> JoinCodes.join(named, found));
        place.ifPresent(opened -> {
            Identity visitor =
                    tables.signIns().keepVisitor(tx, named.person(), requireNonNull(viewer.identity.browser()));
            tx.afterCommit(() -> viewer.session.goOnAs(new Viewer(viewer.session, visitor, viewer.words), opened));
        });
        return new Done(place.isPresent(), null);
    }
}
