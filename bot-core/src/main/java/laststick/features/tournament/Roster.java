package laststick.features.tournament;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.rules.match.Player;
import laststick.runtime.text.Words;

/** The entrants as a card names them, by place. */
record Roster(List<Player> players, Words words) {
    /**
     * The chars that all names together may take. Names of 20 letters always fit, but an emoji can be a dozen chars, and a
     * message holds about 4,000, escapes included.
     */
    private static final int ROOM_FOR_NAMES = 1600;

    int size() {
        return players.size();
    }

    Text name(int place) {
        return named(place, human -> new Span.Name(fitted(human.name())));
    }

    Text mention(int place) {
        return named(place, human -> new Span.Mention(human.id(), human.name()));
    }

    Text names(Stream<Integer> places) {
        return Text.join(", ", places.map(this::name).toList());
    }

    Text mentions() {
        return Text.join(
                ", ",
                IntStream.range(0, size())
                        .mapToObj(place -> named(place, human -> new Span.Mention(human.id(), fitted(human.name()))))
                        .toList());
    }

    private Text named(int place, Function<Player.Human, Span> span) {
        return players.get(place) instanceof Player.Human human
                ? Text.of(span.apply(human))
                : words.text("player.forgotten");
    }

    /** Names are cut only if they would overflow together, and then each to an equal share. */
    private String fitted(String name) {

        return totalLength() <= ROOM_FOR_NAMES ? name : Text.shorten(name, ROOM_FOR_NAMES / size());
    }

    private int totalLength() {
        return players.stream()
                .mapToInt(player ->
                        player instanceof Player.Human human ? human.name().length() : 0)
                .sum();
    }
}
