package laststick.features.lobby;

import java.util.Set;
import java.util.function.Consumer;
import laststick.features.play.Admission;
import laststick.features.play.MatchOpener;
import laststick.features.play.NewMatch;
import laststick.features.play.Placement;
import laststick.features.players.Records;
import laststick.features.settings.ChatPolicy;
import laststick.rules.match.Match;
import laststick.rules.match.Player;
import laststick.rules.nim.Level;
import laststick.rules.options.Option;
import laststick.rules.options.PartialOptions;
import laststick.runtime.delivery.Audience;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.delivery.View;
import laststick.runtime.routing.Request;

/** Starts matches against the bot: at once if a level is known, and otherwise from the set-up card. */
record BotMatches(
        ChatPolicy policy, OfferService offers, MatchFactory factory, MatchOpener opener, Admission admission) {
    void command(Request request, String typed) {
        withRules(request, typed, choices -> {
            if (choices.get(Option.LEVEL).isEmpty()) {
                postSetup(request, choices);
            } else {
                post(request, make(request, choices));
            }
        });
    }

    void chooseLevel(Request request) {
        withRules(request, "", choices -> postSetup(request, choices));
    }

    void startFrom(Request request, Offer setup, View card, Level level) {
        Match match = make(request, setup.choices().with(Option.LEVEL, level.code()));
        // A private message cannot be made public, nor edited once its token has run out.
        Placement placement =
                card.target().privately() && !request.act().interaction().privateOnly()
                        ? new Placement.Post(target(request, match))
                        : new Placement.TakeOver(card, factory.audienceOf(request, match));
        open(
                request,
                NewMatch.of(match, placement)
                        .beforeShown(() -> offers.close(request.tx(), setup, Offer.State.ACCEPTED)));
    }

    /** Starts a match with this chat's defaults. It takes the menu's message, unless that may be private. */
    void startFromMenu(Request request) {
        withRules(request, "", choices -> {
            Match match = make(request, Records.atNextLevel(request.tx(), request.personId(), choices));
            Placement placement = request.reply().isPrivate()
                    ? new Placement.Post(target(request, match))
                    : new Placement.OnPressed(target(request, match), request.press(), "menu.used");
            open(request, NewMatch.of(match, placement));
        });
    }

    /** Starts a duel at once, in a new message. */
    void startDuel(Request request) {
        withRules(
                request,
                LobbyModule.DUEL_AT_ONE_TAP,
                choices -> post(request, make(request, ChatPolicy.forNewcomers(choices))));
    }

    private void withRules(Request request, String typed, Consumer<PartialOptions> then) {
        admission
                .checkOffer(request, true)
                .ifPresentOrElse(
                        request::tell,
                        () -> policy.apply(request, typed, policy.defaults(request.tx(), request.place()))
                                .ifPresent(then));
    }

    private Match make(Request request, PartialOptions choices) {
        return factory.make(request, choices.resolve(), Player.Human.of(request.person()), Player.Other.BOT, Set.of());
    }

    private CardTarget target(Request request, Match match) {
        return request.openTarget(factory.audienceOf(request, match));
    }

    private void post(Request request, Match match) {
        open(request, NewMatch.of(match, new Placement.Post(target(request, match))));
    }

    private void open(Request request, NewMatch wanted) {
        opener.open(request, wanted).ifRefused(request::tell);
    }

    private void postSetup(Request request, PartialOptions choices) {
        offers.post(request.tx(), offers.draft(request, Offer.Kind.SETUP, choices), request.ownTarget(Audience.RED));
    }
}
