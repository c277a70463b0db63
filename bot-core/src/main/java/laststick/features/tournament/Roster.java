package laststick.features.tournament;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.rules.match.Player;
import laststick.runtime.text.Words;

/**
 * The entrants as a card names them, by place.
 *
 * @param longest the chars that one name may take
 */
record Roster(List<Player> players, Words words, int longest) {
    /** A message holds 100 names or mentions at most, and only so many fit its length whole. */
    static final int MOST_IN_A_MESSAGE = 64;

    /**
     * The chars that all names together may take. Names of 20 letters always fit, but an emoji can be a dozen chars, and a
     * message holds about 4,000, escapes included.
     */
    private static final int ROOM_FOR_NAMES = 1600;

    /** For a card that names them all. */
    Roster(List<Player> players, Words words) {
        this(players, words, share(players));
    }

    static Roster of(List<Optional<Entrant>> entrants, Words words) {
        return new Roster(
                entrants.stream()
                        .map(entrant -> entrant.<Player>map(Entrant::player).orElse(Player.Other.FORGOTTEN))
                        .toList(),
                words);
    }

    /** Splits those who are to be mentioned among as few messages as will hold them. */
    static <T> List<List<T>> byMessage(List<T> all) {
        return IntStream.iterate(0, from -> from < all.size(), from -> from + MOST_IN_A_MESSAGE)
                .mapToObj(from -> all.subList(from, Math.min(all.size(), from + MOST_IN_A_MESSAGE)))
                .toList();
    }

    /** For a card that names only these. */
    Roster showing(List<Integer> places) {
        return new Roster(
                players, words, share(places.stream().map(players::get).toList()));
    }

    /** Whoever has just joined looks for their own name, so a list that is too long loses its start. */
    Text latestNames() {
        List<Integer> places = IntStream.range(Math.max(0, size() - MOST_IN_A_MESSAGE), size())
                .boxed()
                .toList();
        return Text.of(places.size() < size() ? "…, " : "").then(showing(places).names(places.stream()));
    }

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

    private String fitted(String name) {
        return Text.shorten(name, longest);
    }

    /** Names are cut only if they would overflow together, and then each to an equal share. */
    private static int share(List<Player> shown) {
        int total = shown.stream()
                .mapToInt(player ->
                        player instanceof Player.Human human ? human.name().length() : 0)
                .sum();
        return total <= ROOM_FOR_NAMES ? ROOM_FOR_NAMES : ROOM_FOR_NAMES / shown.size();
    }
}
