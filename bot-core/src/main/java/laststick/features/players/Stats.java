package laststick.features.players;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import laststick.features.settings.ChatRepository;
import laststick.features.settings.RuleWords;
import laststick.platform.Card;
import laststick.platform.PersonId;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.rules.nim.Level;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** {@code /stats}: one person's record. */
final class Stats {
    private final PersonRepository people;
    private final ChatRepository chats;
    private final List<Function<Request, Text>> extraLines = new ArrayList<>();

    Stats(PersonRepository people, ChatRepository chats) {
        this.people = people;
        this.chats = chats;
    }

    void addLine(Function<Request, Text> line) {
        extraLines.add(line);
    }

    void show(Request request) {
        Tx tx = request.tx();
        Words words = request.words();
        PersonId id = request.personId();
        List<Text> tallies = new ArrayList<>();
        for (Level level : Level.values()) {
            Records.against(tx, id, level.code())
                    .ifPresent(tally -> tallies.add(
                            words.text("stats.level", RuleWords.level(words, level), tally.won(), tally.lost())));
        }
        Records.against(tx, id, Records.FRIEND)
                .ifPresent(tally -> tallies.add(words.text("stats.friends", tally.won(), tally.lost())));

        List<Text> standing = new ArrayList<>();
        Records.Streak streak = Records.streak(tx, id);
        standing.add(words.text("stats.streak", streak.current(), streak.best()));
        chats.groupId(tx, request.place())
                .ifPresent(group -> Ratings.of(tx, group, id)
                        .get()
                        .ifPresent(rating ->
                                standing.add(words.text("stats.rating", rating, Ratings.rankOf(tx, group, rating)))));
        extraLines.forEach(line -> standing.add(line.apply(request)));
        standing.add(words.text("stats.coins", people.coins(tx, id)));

        request.reply()
                .say(Card.of(Text.paragraphs(
                        words.text("stats.title", new Span.Name(request.person().name())),
                        tallies.isEmpty() ? words.text("stats.none") : Text.lines(tallies),
                        Text.lines(standing))));
    }
}
