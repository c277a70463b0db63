package laststick.players;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import laststick.chat.Card;
import laststick.chat.Friend;
import laststick.chat.Person;
import laststick.chat.PersonId;
import laststick.chat.Span;
import laststick.chat.Text;
import laststick.routing.Request;
import laststick.settings.Chats;
import laststick.settings.Denial;
import laststick.store.Tx;
import laststick.text.Words;

/** {@code /stats} with a member named: only what concerns this group, since their record and coins are their own. */
final class MemberStats {
    private final Chats chats;
    private final List<BiFunction<Request, PersonId, Text>> extraLines = new ArrayList<>();

    MemberStats(Chats chats) {
        this.chats = chats;
    }

    void addLine(BiFunction<Request, PersonId, Text> line) {
        extraLines.add(line);
    }

    void show(Request request, Friend friend) {
        String group = chats.groupId(request.tx(), request.place()).orElse(null);
        if (group == null) {
            request.tell(Denial.noGroup(request, "stats.member.nogroup"));
            return;
        }
        MemberTable.findListed(request.tx(), group, friend)
                .ifPresentOrElse(
                        member -> request.reply().say(card(request, group, member)),
                        () -> request.tell("stats.member.unknown"));
    }

    private Card card(Request request, String group, Person member) {
        Tx tx = request.tx();
        Words words = request.words();
        int yours = Rivalries.wins(tx, group, request.personId(), member.id());
        int theirs = Rivalries.wins(tx, group, member.id(), request.personId());
        Span name = new Span.Name(member.name());
        List<Text> lines = new ArrayList<>();
        lines.add(Ratings.of(tx, group, member.id())
                .map(rating -> words.text("stats.rating", rating, Ratings.rankOf(tx, group, rating)))
                .orElse(words.text("stats.member.unrated")));
        extraLines.forEach(line -> lines.add(line.apply(request, member.id())));
        lines.add(
                yours + theirs == 0
                        ? words.text("stats.member.unmet")
                        : words.text("stats.member.score", yours, theirs, name));
        return Card.of(Text.paragraphs(words.text("stats.title", name), Text.lines(lines)));
    }
}
