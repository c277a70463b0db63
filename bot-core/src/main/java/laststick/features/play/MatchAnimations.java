package laststick.features.play;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import laststick.rules.match.Match;
import laststick.rules.nim.Move;
import laststick.runtime.delivery.CardUpdate;
import org.jspecify.annotations.Nullable;

/**
 * Makes the animation frames that lead up to a card: the countdown, the bot's thinking, the flare and a hint's ring. The match has already reached its last state, the bot's moves included, so dropping
 * them loses nothing, and a crash cannot leave the bot in mid-thought.
 */
final class MatchAnimations {
    private static final int COUNTDOWN = 3;
    private static final Duration COUNT = Duration.ofMillis(800);
    private static final Duration THINKING = Duration.ofMillis(900);
    private static final Duration LIFTING = Duration.ofMillis(800);
    private static final Duration CHOOSING = Duration.ofMillis(1500);
    private static final Duration FLARE = Duration.ofMillis(700);
    private static final Duration RING = Duration.ofSeconds(2);

    private MatchAnimations() {}

    /**
     * @param before null if the match has just opened
     * @param trail the states that it has gone through since, in order
     */
    static List<CardUpdate.Frame> between(@Nullable Match before, List<Match> trail, Function<Match, MatchCard> cards) {
        List<CardUpdate.Frame> frames = new ArrayList<>();
        for (int i = 0; i < trail.size(); i++) {
            Match previous = i == 0 ? before : trail.get(i - 1);
            Match state = trail.get(i);
            boolean wasPlaying = previous != null && previous.isPlaying();
            if (previous != null && wasPlaying && state.board().isOver()) {
                MatchCard card = cards.apply(state);
                frames.add(new CardUpdate.Frame(now -> card.flare(previous), FLARE));
            }
            if (state.options().duel() ? state.isPreparing() : state.isPlaying() && !wasPlaying) {
                frames.addAll(countdown(cards.apply(state)));
            }
            if (i + 1 < trail.size()) {
                frames.addAll(botActing(state, trail.get(i + 1), cards));
            }
        }
        return frames;
    }

    static List<CardUpdate.Frame> ring(MatchCard card, Move hint) {
        return List.of(new CardUpdate.Frame(now -> card.ringing(hint, now), RING));
    }

    private static List<CardUpdate.Frame> countdown(MatchCard card) {
        return IntStream.range(0, COUNTDOWN)
                .mapToObj(passed -> new CardUpdate.Frame(now -> card.countdown(COUNTDOWN - passed), COUNT))
                .toList();
    }

    private static List<CardUpdate.Frame> botActing(Match state, Match next, Function<Match, MatchCard> cards) {
        if (!state.isPlaying()) {
            return List.of(new CardUpdate.Frame(cards.apply(state)::at, CHOOSING));
        }
        CardUpdate.Frame thinking = new CardUpdate.Frame(cards.apply(state)::at, THINKING);
        if (!(next.board().moves().get(state.board().moves().size()).move() instanceof Move.Take take)) {
            return List.of(thinking);
        }
        return List.of(
                thinking,
                new CardUpdate.Frame(cards.apply(state.with(state.turn().withLift(take)))::at, LIFTING));
    }
}
