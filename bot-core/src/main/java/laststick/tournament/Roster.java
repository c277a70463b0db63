package laststick.tournament;

import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import laststick.chat.Span;
import laststick.chat.Text;
import laststick.match.Player;
import laststick.text.Words;

/** The entrants as a card names them, by place. */
record Roster(List<Player> players, Words words) {
    /**
     * The chars that all names together may take. Names of 20 letters always fit, but an emoji can be a dozen chars, and a
     * message holds about 4,000, escapes included.
     */
    private static final int ROOM_FOR_NAMES = 1600;

    private static final Pattern CHARACTER = Pattern.compile("\\X");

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

    private Text named(int place, Function<Player.Human, Span> span) {
        return players.get(place) instanceof Player.Human human
                ? Text.of(span.apply(human))
                : words.text("player.forgotten");
    }

    /** Names are cut only if they would overflow together, and then each to an equal share. */
    private String fitted(String name) {
        int share = ROOM_FOR_NAMES / size();
        if (name.length() <= share || totalLength() <= ROOM_FOR_NAMES) {
            return name;
        }
        Matcher character = CHARACTER.matcher(name);
        int end = 0;
        while (character.find() && character.end() < share) {
            end = character.end();
        }
        return name.substring(0, end) + "…";
    }

    private int totalLength() {
        return players.stream()
                .mapToInt(player ->
                        player instanceof Player.Human human ? human.name().length() : 0)
                .sum();
    }
}
