package laststick.learn;

import com.github.benmanes.caffeine.cache.Cache;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import laststick.chat.Button;
import laststick.chat.Place;
import laststick.chat.Text;
import laststick.delivery.Spot;
import laststick.match.Match;
import laststick.match.Seat;
import laststick.nim.Position;
import laststick.nim.Rules;
import laststick.play.Matches;
import laststick.play.Trim;
import laststick.routing.ButtonData;
import laststick.routing.Request;
import laststick.store.Store;
import laststick.text.Words;

/** Retry: the position before a slip, played against Perfect in a message of its own, so that the review stays. */
final class Retries {
    /** Also the origin of these matches. */
    static final String NAME = "retry";

    /** For this long, a second press of Retry is taken for a double tap if no move has been made. */
    private static final Duration JUST_OPENED = Duration.ofMinutes(1);

    private record Pressed(Place place, String address, String data) {}

    private final PracticeMatches practice;
    private final Matches matches;
    private final Cache<Pressed, String> opened;

    Retries(Store store, PracticeMatches practice, Matches matches) {
        this.practice = practice;
        this.matches = matches;
        this.opened = store.cache(1000);
    }

    static Trim trim(Match match, Spot spot) {
        if (!match.setup().origin().equals(NAME)) {
            return Trim.NONE;
        }
        Words words = spot.words();
        boolean won = match.winner().equals(Optional.of(Seat.RED));
        Button again = ButtonData.of(NAME, match.id(), 0).button(words.plain("button.again"), "again");
        return new Trim(
                words.text("retry.title"),
                Text.EMPTY,
                match.isOver() && !won ? List.of(again.styled(Button.Style.PRIMARY)) : List.of());
    }

    void open(Request request, Position position, Rules rules) {
        Pressed pressed = new Pressed(
                request.place(), request.press().address(), request.press().data());
        boolean waiting = Optional.ofNullable(opened.getIfPresent(pressed))
                .flatMap(id -> matches.find(request.tx(), id))
                .filter(match -> match.step() == 0
                        && request.now().isBefore(match.activeAt().plus(JUST_OPENED)))
                .isPresent();
        if (waiting) {
            request.tell("retry.open");
        } else {
            practice.post(request, new PracticeMatches.Task(position, rules, NAME))
                    .ifPresent(match -> opened.put(pressed, match.id()));
        }
    }

    /** Try again. */
    void press(Request request, ButtonData data) {
        practice.followUp(
                request,
                data.id(),
                over -> new PracticeMatches.Task(over.board().opening(), over.rules(), NAME));
    }
}
