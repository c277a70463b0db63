package laststick.features.lobby;

import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import laststick.features.play.Admission;
import laststick.features.play.MatchService;
import laststick.features.players.PersonRepository;
import laststick.features.settings.ChatPolicy;
import laststick.rules.match.Match;
import laststick.rules.match.Player;
import laststick.rules.nim.Level;
import laststick.rules.options.Option;
import laststick.rules.options.PartialOptions;
import laststick.runtime.delivery.Audience;
import laststick.runtime.delivery.View;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;

/** Starts matches against the bot: at once if a level is known, and otherwise from the set-up card. */
record BotMatches(
        ChatPolicy policy,
        PersonRepository people,
        OfferService offers,
        MatchFactory factory,
        MatchService matches,
        Admission admission) {
    void command(Request request, String typed) {
        withRules(request, typed, choices -> {
            if (choices.get(Option.LEVEL).isEmpty()) {
                postSetup(request, choices);
            } else {
                make(request, choices).ifPresent(match -> post(request, match));
            }
        });
    }

    void chooseLevel(Request request) {
        withRules(request, "", choices -> postSetup(request, choices));
    }

    void startFrom(Request request, Offer setup, View card, Level level) {
        Tx tx = request.tx();
        make(request, setup.choices().with(Option.LEVEL, level.code())).ifPresent(match -> {
            // A private message cannot be made public, nor edited once its token has run out.
            if (card.target().privately() && !request.act().interaction().privateOnly()) {
                offers.close(tx, setup, Offer.State.ACCEPTED);
                post(request, match);
            } else {
                matches.placeOn(tx, match, card, factory.audienceOf(request, match));
                offers.close(tx, setup, Offer.State.ACCEPTED);
                matches.open(tx, match, Set.of());
            }
        });
    }

    /** A match by this chat's defaults, at a level that a newcomer can beat unless one is saved. It takes the menu's message, unless that may be private. */
    void startFromMenu(Request request) {
        withRules(
                request,
                "",
                choices -> make(request, choices.over(PartialOptions.NONE.with(Option.LEVEL, Level.EASY.code())))
                        .ifPresent(match -> {
                            if (request.reply().isPrivate()) {
                                post(request, match);
                            } else if (matches.placeOver(
                                    request, match, request.openTarget(factory.audienceOf(request, match)))) {
                                matches.open(request.tx(), match, Set.of());
                            } else {
                                request.tell("menu.used");
                            }
                        }));
    }

    /** A duel at once, in a new message, at a level that leaves a newcomer time to count unless one is saved. */
    void startDuel(Request request) {
        withRules(
                request,
                LobbyModule.DUEL_AT_ONE_TAP,
                choices -> make(request, choices.over(PartialOptions.NONE.with(Option.LEVEL, Level.EASY.code())))
                        .ifPresent(match -> post(request, match)));
    }

    private void withRules(Request request, String typed, Consumer<PartialOptions> then) {
        admission
                .checkOffer(request, true)
                .ifPresentOrElse(
                        request::tell,
                        () -> policy.apply(request, typed, policy.defaults(request.tx(), request.place()))
                                .ifPresent(then));
    }

    private Optional<Match> make(Request request, PartialOptions choices) {
        people.enrol(request.tx(), request.person());
        return factory.make(request, choices.resolve(), Player.Human.of(request.person()), Player.Other.BOT, Set.of());
    }

    private void post(Request request, Match match) {
        matches.place(request.tx(), match, request.openTarget(factory.audienceOf(request, match)));
        matches.open(request.tx(), match, Set.of());
    }

    private void postSetup(Request request, PartialOptions choices) {
        offers.post(request.tx(), offers.draft(request, Offer.Kind.SETUP, choices), request.ownTarget(Audience.RED));
    }
}
