package laststick.lobby;

import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import laststick.delivery.Audience;
import laststick.delivery.View;
import laststick.match.Match;
import laststick.match.Player;
import laststick.nim.Level;
import laststick.options.Choices;
import laststick.options.Option;
import laststick.play.Admission;
import laststick.play.Matches;
import laststick.players.People;
import laststick.routing.Request;
import laststick.settings.Rulebook;
import laststick.store.Tx;

/** Starts matches against the bot: at once if a level is known, and otherwise from the set-up card. */
record BotMatches(
        Rulebook rulebook, People people, Offers offers, MatchFactory factory, Matches matches, Admission admission) {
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
            if (card.spot().privately() && !request.act().interaction().privateOnly()) {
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
                choices -> make(request, choices.over(Choices.NONE.with(Option.LEVEL, Level.EASY.code())))
                        .ifPresent(match -> {
                            if (request.reply().isPrivate()) {
                                post(request, match);
                            } else if (matches.placeOver(
                                    request, match, request.openSpot(factory.audienceOf(request, match)))) {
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
                Lobby.DUEL_AT_ONE_TAP,
                choices -> make(request, choices.over(Choices.NONE.with(Option.LEVEL, Level.EASY.code())))
                        .ifPresent(match -> post(request, match)));
    }

    private void withRules(Request request, String typed, Consumer<Choices> then) {
        admission
                .checkOffer(request, true)
                .ifPresentOrElse(
                        request::tell,
                        () -> rulebook.apply(request, typed, rulebook.defaults(request.tx(), request.place()))
                                .ifPresent(then));
    }

    private Optional<Match> make(Request request, Choices choices) {
        people.enrol(request.tx(), request.person());
        return factory.make(request, choices.resolve(), Player.Human.of(request.person()), Player.Other.BOT, Set.of());
    }

    private void post(Request request, Match match) {
        matches.place(request.tx(), match, request.openSpot(factory.audienceOf(request, match)));
        matches.open(request.tx(), match, Set.of());
    }

    private void postSetup(Request request, Choices choices) {
        offers.post(request.tx(), offers.draft(request, Offer.Kind.SETUP, choices), request.ownSpot(Audience.RED));
    }
}
