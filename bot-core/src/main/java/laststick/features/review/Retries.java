package laststick.features.review;

import com.github.benmanes.caffeine.cache.Cache;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import laststick.features.play.CardExtras;
import laststick.features.play.MatchService;
import laststick.features.practice.PracticeMatches;
import laststick.platform.Place;
import laststick.platform.Text;
import laststick.rules.match.Match;
import laststick.rules.match.Seat;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rules;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Store;
import laststick.runtime.text.Words;

/** Retry: the position before a slip, played against Perfect in a message of its own, so that the review stays. */
final class Retries {
    /** Also the origin of these matches. */
    static final String NAME = "retry";

    /** For this long, a second press of Retry is taken for a double tap if no move has been made. */
    private static final Duration JUST_OPENED = Duration.ofMinutes(1);

    private record Pressed(Place place, String address, String data) {}

    private final PracticeMatches practice;
    private final MatchService matches;
    private final Cache<Pressed, String> opened;

    Retries(Store store, PracticeMatches practice, MatchService matches) {
        this.practice = practice;
        this.matches = matches;
        this.opened = store.cache(1000);
    }

    CardExtras extras(Match match, CardTarget target) {
        if (!match.setup().origin().equals(NAME)) {
            return CardExtras.NONE;
        }
        Words words = target.words();
        boolean won = match.winner().equals(Optional.of(Seat.RED));
        return new CardExtras(
                words.text("retry.title"),
                Text.EMPTY,
                List.of(),
                match.isOver() && !won
                        ? List.of(practice.again(match, NAME, words, request -> sameAs(match)))
                        : List.of());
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
        practice.followUp(request, data.id(), Retries::sameAs);
    }

    private static PracticeMatches.Task sameAs(Match over) {
        return new PracticeMatches.Task(over.board().opening(), over.rules(), NAME);
    }
}
