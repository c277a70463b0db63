package laststick.features.play;

import java.util.List;
import java.util.Optional;
import laststick.features.players.PersonRepository;
import laststick.features.settings.ChatRepository;
import laststick.features.settings.Toggle;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Place;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.rules.match.Match;
import laststick.rules.match.Player;
import laststick.rules.match.Seat;
import laststick.runtime.delivery.Delivery;
import laststick.runtime.delivery.Urgency;
import laststick.runtime.delivery.View;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** Mentions a player who keeps a friend waiting, since the edit that gave them the turn notified nobody. */
record Reminders(Delivery delivery, ChatRepository chats, PersonRepository people, Summons summons) {
    static final String FEATURE = "remind";

    void send(Tx tx, Match match, List<View> views) {
        Seat seat = match.toAct().orElseThrow();
        Player.Human late = match.setup().human(seat).orElseThrow();
        Optional<View> own = SeatViews.liveViewOf(views, seat)
                .or(() -> views.stream()
                        .filter(view -> SeatViews.serves(view, seat))
                        .findFirst())
                .filter(view -> view.target().privately());
        if (own.isPresent() && summons.covers(tx, match)) {
            // They may have dismissed it. A hundred such reminders share a few messages.
            if (claim(tx, own.get(), late)) {
                summons.send(tx, match, seat);
            }
            return;
        }
        List<View> open = views.stream()
                .filter(view -> !view.place().isGuest() && !view.target().privately())
                .toList();
        SeatViews.liveViewOf(open, seat)
                // A crowded group's signpost leads them back to the table.
                .or(() -> open.stream()
                        .filter(view -> view.isLive() && !SeatViews.isPlayedOn(view))
                        .filter(view -> SeatViews.playsAtTableAlone(match, views, seat))
                        .findFirst())
                .filter(view -> claim(tx, view, late))
                .ifPresent(view -> {
                    Words words = view.target().words();
                    Text rival = new MatchText(match, words).bareName(seat.rival());
                    Button stop =
                            ButtonData.of(FEATURE, late.id().id(), 0).button(words.plain("reminder.stop"), "stop");
                    Text text = words.text("reminder.text", new Span.Mention(late.id(), late.name()), rival);
                    delivery.post(tx, view.place(), Card.of(text, ButtonRow.of(stop)), Urgency.MINOR);
                });
    }

    private boolean claim(Tx tx, View view, Player.Human late) {
        return chats.isOn(tx, view.place(), Toggle.REMINDERS)
                && chats.isOn(tx, Place.directWith(late.id()), Toggle.REMINDERS)
                && people.claimReminder(tx, late.id());
    }

    void stop(Request request, ButtonData data) {
        if (data.id().equals(request.personId().id())) {
            chats.set(request.tx(), Place.directWith(request.personId()), Toggle.REMINDERS, false);
            request.tell("reminder.stopped");
        } else {
            request.tell("button.notyours");
        }
    }
}
