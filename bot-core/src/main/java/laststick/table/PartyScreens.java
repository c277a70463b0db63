package laststick.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import laststick.features.lobby.JoinCodes;
import laststick.features.party.TableParties;
import laststick.platform.Event;
import laststick.platform.PageRequest;
import laststick.runtime.routing.Hooks;
import laststick.runtime.routing.Request;
import laststick.table.PageRoutes.Done;
import org.jspecify.annotations.Nullable;

/** A party's sign-up on the page, and the taps that open a party. Once it has started it is a game like any other. */
public final class PartyScreens {
    /** The page's {@code party/screen.js} explains each field. */
    record Signup(
            String id, TableParties.SignUp party, @Nullable InviteLink link) implements Page.Message {}

    private final TableParties parties;
    private final Hooks hooks;

    private PartyScreens(TableParties parties, Hooks hooks) {
        this.parties = parties;
        this.hooks = hooks;
    }

    public static void register(TableModule tables, TableParties parties, JoinCodes codes, Hooks hooks) {
        PartyScreens screens = new PartyScreens(parties, hooks);
        tables.routes().tap("party", screens::open);
        tables.routes().tap("signup", screens::act);
        tables.routes().openToVisitors("party");
        tables.routes().openToVisitors("signup");
        tables.viewers()
                .addScreen((tx, viewer, game) -> parties.signUpOf(tx, game, viewer.person(), viewer.words)
                        .map(party -> new Signup(
                                game.id(),
                                party,
                                party.code() == null ? null : InviteLink.of(tx, codes, viewer, party.code()))));
    }

    private Done open(Request request, Viewer viewer, PageRequest asked) {
        if (asked.match().isEmpty()) {
            return Done.opening(parties.open(request));
        }
        List<String> opened = new ArrayList<>();
        inItsChat(
                request,
                viewer,
                asked,
                there -> parties.again(there, asked.match()).ifPresent(opened::add));
        return Done.opening(opened.stream().findFirst());
    }

    private Done act(Request request, Viewer viewer, PageRequest asked) {
        inItsChat(request, viewer, asked, there -> parties.act(there, asked.match(), asked.text()));
        return Done.NOTHING;
    }

    /** So that the bars, hidden names and limits of a party's group hold. */
    private void inItsChat(Request request, Viewer viewer, PageRequest asked, Consumer<Request> handler) {
        Optional<Request> there = parties.cardOf(request.tx(), asked.match())
                .map(card -> new Request(
                        request.tx(),
                        new Event.Tap(new PageInteraction(viewer, asked, card.place()), asked),
                        request.reply(),
                        false,
                        request.ownWords(),
                        card.words()));
        there.ifPresentOrElse(inChat -> hooks.passInChat(inChat, handler), () -> handler.accept(request));
    }
}
