package laststick.features.moderation;

import java.util.Optional;
import laststick.base.Coded;
import laststick.features.players.MemberRepository;
import laststick.features.players.Members;
import laststick.features.players.Ratings;
import laststick.features.settings.ChatRepository;
import laststick.features.settings.PolicyDenial;
import laststick.features.settings.SettingsModule;
import laststick.platform.Card;
import laststick.platform.Event;
import laststick.platform.Friend;
import laststick.platform.Person;
import laststick.platform.PersonId;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Hooks;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;

/** {@code /settings bar}, {@code unbar}, {@code hide} and {@code unhide}, and the buttons that do the same. */
record SanctionCommands(ChatRepository chats, Members members, Moderation moderation) {
    void register(Services services, SettingsModule settings) {
        for (Sanction.Kind kind : Sanction.Kind.values()) {
            settings.addTypedTool(kind.code(), (request, rest) -> typed(request, rest, kind, true));
            settings.addTypedTool("un" + kind.code(), (request, rest) -> typed(request, rest, kind, false));
            services.hooks()
                    .addAdminTool(new Hooks.AdminTool(
                            kind.code() + ".tool", SanctionCard.FEATURE, SanctionCard.action(kind, SanctionCard.PICK)));
        }
        services.routes()
                .adminButtons(
                        SanctionCard.FEATURE,
                        (request, data) -> PolicyDenial.unlessAdmin(request)
                                .ifPresentOrElse(request::tell, () -> press(request, data)));
    }

    private void typed(Request request, String rest, Sanction.Kind kind, boolean imposes) {
        Friend friend = ((Event.Command) request.act()).friend();
        SanctionCard card = card(request, kind);
        if (friend == null || friend instanceof Friend.Robot) {
            request.reply().say(imposes ? card.pick(0) : card.list(0));
        } else if (!rest.isEmpty()) {
            // The words may name somebody else than the mention or the reply does.
            request.tell("sanction.one");
        } else if (imposes) {
            impose(card, friend);
        } else {
            lift(card, existing(card, friend));
        }
    }

    private void press(Request request, ButtonData data) {
        String[] action = data.action().split(" ", 2);
        Sanction.Kind kind = Coded.find(Sanction.Kind.values(), action[0]).orElse(null);
        if (kind == null || action.length < 2) {
            request.tell("button.unknown");
            return;
        }
        SanctionCard card = card(request, kind);
        Optional<Person> member = MemberRepository.withId(
                        request.tx(), card.group(), new PersonId(request.place().platform(), data.id()))
                .map(MemberRepository.Member::person);
        switch (action[1]) {
            case SanctionCard.PICK -> request.reply().update(card.pick(data.step()));
            case SanctionCard.LIST -> request.reply().update(card.list(data.step()));
            case SanctionCard.ASK ->
                member.ifPresentOrElse(
                        found -> request.reply().update(card.ask(found)), () -> request.tell("stats.member.unknown"));
            case SanctionCard.IMPOSE ->
                member.ifPresentOrElse(
                        found -> impose(card, new Friend.Known(found)), () -> request.tell("stats.member.unknown"));
            case SanctionCard.LIFT ->
                lift(
                        card,
                        card.imposed().stream()
                                .filter(sanction -> sanction.digest().equals(data.id()))
                                .findFirst());
            default -> request.tell("button.unknown");
        }
    }

    private void impose(SanctionCard card, Friend friend) {
        Request request = card.request();
        Tx tx = request.tx();
        Person person = members.whoIs(tx, card.group(), friend).orElse(null);
        if (person != null && person.id().equals(request.personId())) {
            request.tell("sanction.self");
        } else if (existing(card, friend).isPresent()) {
            request.tell("sanction.already");
        } else if (card.imposed().size() >= Sanctions.MOST) {
            request.tell("sanction.many", Sanctions.MOST);
        } else if (person != null) {
            int points = moderation.impose(tx, request.place(), card.group(), card.kind(), person);
            request.reply().update(card.done(person, points));
        } else {
            imposeOnUsername(card, ((Friend.ByUsername) friend).username());
        }
    }

    private void imposeOnUsername(SanctionCard card, String username) {
        Request request = card.request();
        Tx tx = request.tx();
        String platform = request.place().platform();
        Span name = new Span.Name("@" + username);
        Optional<String> forgotten = moderation.forgotten(tx, card.group(), card.kind(), username);
        if (forgotten.isPresent()) {
            int points = moderation.barForgotten(tx, platform, card.group(), username, forgotten.get());
            request.reply().update(card.done(Text.of(name), points));
            return;
        }
        moderation.sanctions().addAwaiting(tx, card.group(), card.kind(), platform, username);
        if (Ratings.bestOfUnknownUsername(tx, card.group()).isEmpty()) {
            request.tell("sanction.awaiting", name);
        } else {
            // They may be on the leaderboard all the same, and a button reaches them at once.
            Card pick = card.pick(0);
            request.reply()
                    .update(pick.withText(
                            Text.paragraphs(request.words().text("sanction.awaiting", name), pick.text())));
        }
    }

    private void lift(SanctionCard card, Optional<Sanction> sanction) {
        Request request = card.request();
        if (sanction.isPresent()) {
            moderation.lift(request.tx(), card.group(), sanction.get());
            request.reply().update(card.lifted(sanction.get()));
        } else {
            Card list = card.list(0);
            request.reply()
                    .update(list.withText(Text.paragraphs(request.words().text("sanction.unlisted"), list.text())));
        }
    }

    private Optional<Sanction> existing(SanctionCard card, Friend friend) {
        Tx tx = card.request().tx();
        Optional<Person> person = members.whoIs(tx, card.group(), friend);
        Optional<String> username = friend instanceof Friend.ByUsername named
                ? Optional.of(named.username())
                : person.map(Person::username);
        return person.flatMap(known -> moderation.sanctions().on(tx, card.group(), card.kind(), known.id()))
                .or(() -> username.flatMap(name -> person.isPresent()
                        ? moderation.sanctions().awaiting(tx, card.group(), card.kind(), name)
                        : byUsername(card, name)));
    }

    private Optional<Sanction> byUsername(SanctionCard card, String username) {
        Tx tx = card.request().tx();
        return moderation
                .sanctions()
                .byUsername(tx, card.group(), card.kind(), username)
                .or(() -> moderation
                        .forgotten(tx, card.group(), card.kind(), username)
                        .flatMap(digest -> moderation.sanctions().withDigest(tx, card.group(), card.kind(), digest)));
    }

    private SanctionCard card(Request request, Sanction.Kind kind) {
        return new SanctionCard(
                request, chats.groupId(request.tx(), request.place()).orElseThrow(), kind, moderation.sanctions());
    }
}
