package laststick.lobby;

import java.util.List;
import java.util.Optional;
import laststick.chat.Button;
import laststick.chat.Span;
import laststick.chat.Text;
import laststick.delivery.Audience;
import laststick.delivery.Spot;
import laststick.match.Match;
import laststick.match.Player;
import laststick.match.Term;
import laststick.options.Option;
import laststick.play.Matches;
import laststick.play.Trim;
import laststick.routing.ButtonData;
import laststick.routing.Request;
import laststick.settings.Chats;

/** Play the winner: an onlooker's challenge to whoever won a match in their group, under the same rules. */
record WinnerChallenges(Chats chats, Matches matches, Challenges challenges) {
    static final String FEATURE = "winner";

    static Trim trim(Match match, Spot spot) {
        if (!spot.place().isGroup()
                || spot.audience() != Audience.EVERYONE
                || winnerOf(match).isEmpty()) {
            return Trim.NONE;
        }
        Button play = ButtonData.of(FEATURE, match.id(), 0).button(spot.words().plain("button.winner"), "play");
        return new Trim(Text.EMPTY, Text.EMPTY, List.of(play));
    }

    void press(Request request, ButtonData data) {
        Optional<String> group = chats.groupId(request.tx(), request.place());
        Match match = matches.find(request.tx(), data.id())
                .filter(found ->
                        group.isPresent() && group.get().equals(found.setup().group()))
                .orElse(null);
        Player.Human winner = match == null ? null : winnerOf(match).orElse(null);
        if (match == null || winner == null) {
            request.tell("button.unknown");
        } else if (match.setup().seatOf(request.personId()).isPresent()) {
            request.tell("winner.player");
        } else {
            Invitee friend = new Invitee(winner.id().id(), winner.name());
            if (Challenges.mayPing(request, friend)) {
                challenges.command(request, rulesOf(match), friend);
            } else {
                request.tell("winner.asked", new Span.Name(winner.name()));
            }
        }
    }

    /** A match without a rematch, as in a tournament, leaves its winner no time for another. */
    private static Optional<Player.Human> winnerOf(Match match) {
        return match.winner()
                .filter(seat -> match.has(Term.REMATCH) && match.setup().group() != null)
                .flatMap(match.setup()::human);
    }

    private static String rulesOf(Match match) {
        return match.options()
                .choices()
                .without(Option.STARTS)
                .without(Option.LEVEL)
                .toString();
    }
}
