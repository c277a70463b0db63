package laststick.play;

import java.util.List;
import laststick.chat.Button;
import laststick.chat.ButtonRow;
import laststick.chat.Card;
import laststick.chat.Place;
import laststick.chat.Span;
import laststick.chat.Text;
import laststick.delivery.Delivery;
import laststick.delivery.Urgency;
import laststick.delivery.View;
import laststick.match.Match;
import laststick.match.Player;
import laststick.match.Seat;
import laststick.players.People;
import laststick.routing.ButtonData;
import laststick.routing.Request;
import laststick.settings.Chats;
import laststick.settings.Toggle;
import laststick.store.Tx;
import laststick.text.Words;

/** Mentions a player who keeps a friend waiting, since the edit that gave them the turn notified nobody. */
record Reminders(Delivery delivery, Chats chats, People people) {
    static final String FEATURE = "remind";

    void send(Tx tx, Match match, List<View> views) {
        Seat seat = match.toAct().orElseThrow();
        Player.Human late = match.setup().human(seat).orElseThrow();
        List<View> open = views.stream()
                .filter(view -> !view.place().isGuest() && !view.spot().privately())
                .toList();
        Seating.liveViewOf(open, seat)
                // A crowded group's signpost leads them back to the table.
                .or(() -> open.stream()
                        .filter(view -> view.isLive() && !Seating.isPlayedOn(view))
                        .filter(view -> Seating.playsAtTableAlone(match, views, seat))
                        .findFirst())
                .filter(view -> chats.isOn(tx, view.place(), Toggle.REMINDERS))
                .filter(view -> chats.isOn(tx, Place.directWith(late.id()), Toggle.REMINDERS))
                .filter(view -> people.claimReminder(tx, late.id()))
                .ifPresent(view -> {
                    Words words = view.spot().words();
                    Text rival = new MatchWords(match, words).bareName(seat.rival());
                    Button stop =
                            ButtonData.of(FEATURE, late.id().id(), 0).button(words.plain("reminder.stop"), "stop");
                    Text text = words.text("reminder.text", new Span.Mention(late.id(), late.name()), rival);
                    delivery.post(tx, view.place(), Card.of(text, ButtonRow.of(stop)), Urgency.MINOR);
                });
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
