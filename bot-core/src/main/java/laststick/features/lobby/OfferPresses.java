package laststick.features.lobby;

import java.util.Arrays;
import java.util.Optional;
import laststick.features.settings.ChatPolicy;
import laststick.features.settings.OptionEdit;
import laststick.platform.Span;
import laststick.rules.nim.Level;
import laststick.runtime.delivery.View;
import laststick.runtime.delivery.ViewService;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;

/** Handles the buttons of an offer's card. */
record OfferPresses(ViewService views, OfferService offers, ChatPolicy policy, BotMatches bots, Challenges challenges) {
    void press(Request request, ButtonData data) {
        Optional<Offer> found = OfferRepository.find(request.tx(), data.id());
        if (found.isEmpty() || data.step() > found.get().step()) {
            views.correct(request.tx(), request.press());
        }
        found.ifPresentOrElse(
                offer -> press(request, offer, data.step(), data.action()), () -> request.tell("offer.gone"));
    }

    void press(Request request, Offer offer, int step, String action) {
        Tx tx = request.tx();
        if (!offer.isOpen()) {
            request.tell(offer.state() == Offer.State.ACCEPTED ? "offer.taken" : "offer.gone");
            return;
        }
        boolean isOpener = offer.opener().id().equals(request.personId());
        boolean cancels = offer.kind() == Offer.Kind.CHALLENGE
                && action.equals(OfferCard.CANCEL)
                && request.place().isGroup();
        boolean answers = offer.kind() == Offer.Kind.CHALLENGE
                && (action.equals(OfferCard.ACCEPT) || (action.equals(OfferCard.DECLINE) && offer.friend() != null));
        if (answers && isOpener) {
            request.tell("challenge.own");
        } else if (answers && offer.friend() != null && !offer.friend().is(request.person())) {
            request.tell("challenge.other", new Span.Name(offer.friend().name()));
        } else if (cancels && !isOpener && !request.admin()) {
            request.tell(
                    request.adminUnknown() ? "admin.unknown" : "offer.canceller",
                    new Span.Name(offer.opener().name()));
        } else if (!answers && !cancels && !isOpener) {
            request.tell("offer.opener", new Span.Name(offer.opener().name()));
        } else {
            views.pressed(tx, offer.id(), request.press())
                    .ifPresentOrElse(
                            view -> {
                                if (answers) {
                                    answer(request, offer, view, step, action);
                                } else {
                                    manage(request, offer, view, action);
                                }
                            },
                            () -> request.tell("refusal.moved"));
        }
    }

    private void answer(Request request, Offer offer, View view, int step, String action) {
        if (action.equals(OfferCard.DECLINE)) {
            offers.close(request.tx(), offer, Offer.State.DECLINED);
        } else if (step != offer.step()) {
            request.tell("challenge.changed");
        } else {
            challenges.accept(request, offer, view);
        }
    }

    private void manage(Request request, Offer offer, View view, String action) {
        Optional<Level> level = Arrays.stream(Level.values())
                .filter(each -> offer.kind() == Offer.Kind.SETUP && action.equals(OfferCard.PLAY + each.code()))
                .findFirst();
        Optional<OptionEdit> edit = OptionEdit.parse(action).filter(found -> OptionEdit.isShared(found.page()));
        if (action.equals(OfferCard.CANCEL)) {
            offers.close(
                    request.tx(),
                    offer,
                    offer.opener().id().equals(request.personId()) ? Offer.State.CANCELLED : Offer.State.STOPPED);
        } else if (level.isPresent()) {
            bots.startFrom(request, offer, view, level.get());
        } else if (edit.isPresent()) {
            policy.apply(request, edit.get().typed(), offer.choices())
                    .ifPresent(changed ->
                            offers.change(request.tx(), offer.edited(edit.get().page(), changed)));
        } else {
            request.tell("button.unknown");
        }
    }
}
