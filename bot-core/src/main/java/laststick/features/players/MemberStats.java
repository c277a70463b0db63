package laststick.features.players;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import laststick.features.settings.ChatRepository;
import laststick.features.settings.PolicyDenial;
import laststick.platform.Card;
import laststick.platform.Friend;
import laststick.platform.Person;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Later;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** {@code /stats} with a member named: only what concerns this group, since their record and coins are their own. */
final class MemberStats {
    private final ChatRepository chats;
    private final Members members;
    private final List<Function<StatsQuery, Later<Text>>> extraLines = new ArrayList<>();

    MemberStats(ChatRepository chats, Members members) {
        this.members = members;
        this.chats = chats;
    }

    void addLine(Function<StatsQuery, Later<Text>> line) {
        extraLines.add(line);
    }

    void show(Request request, Friend friend) {
        String group = chats.groupId(request.tx(), request.place()).orElse(null);
        if (group == null) {
            request.needsGroup(PolicyDenial.noGroup(request, "stats.member.nogroup"));
            return;
        }
        MemberRepository.Member member =
                members.find(request.tx(), group, friend).orElse(null);
        if (member == null) {
            notFound(request, group, friend);
        } else if (member.departed()) {
            request.tell("stats.member.departed");
        } else {
            request.reply().say(card(request, group, member.person()));
        }
    }

    /** The platform does not say whose a username is, so it may be that of any member who has not shown theirs. */
    private static void notFound(Request request, String group, Friend friend) {
        Words words = request.words();
        List<Ratings.Standing> candidates =
                friend instanceof Friend.ByUsername ? Ratings.bestOfUnknownUsername(request.tx(), group) : List.of();
        if (candidates.isEmpty()) {
            request.tell("stats.member.unknown");
            return;
        }
        List<Text> lines = candidates.stream()
                .map(standing -> Leaderboard.line(words, "▫️", standing, standing.rating()))
                .toList();
        request.reply().say(Card.of(Text.paragraphs(words.text("stats.member.perhaps"), Text.lines(lines))));
    }

    private Card card(Request request, String group, Person member) {
        Tx tx = request.tx();
        Words words = request.words();
        int yours = Rivalries.wins(tx, group, request.personId(), member.id());
        int theirs = Rivalries.wins(tx, group, member.id(), request.personId());
        Span name = new Span.Name(member.name());
        List<Text> lines = new ArrayList<>();
        lines.add(Ratings.placed(tx, group, member.id())
                .get()
                .map(placed -> placed.line(words))
                .orElse(words.text("stats.member.unrated")));
        extraLines.forEach(line ->
                lines.add(line.apply(StatsQuery.about(member.id(), request)).get()));
        lines.add(
                yours + theirs == 0
                        ? words.text("stats.member.unmet")
                        : words.text("stats.member.score", yours, theirs, name));
        return Card.of(Text.paragraphs(words.text("stats.title", name), Text.lines(lines)));
    }
}
