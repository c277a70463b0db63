package laststick.features.lobby;

import java.util.List;
import java.util.Optional;
import laststick.features.play.CardExtras;
import laststick.features.play.MatchService;
import laststick.features.settings.ChatRepository;
import laststick.platform.Button;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.rules.match.Match;
import laststick.rules.match.MatchFlag;
import laststick.rules.match.Player;
import laststick.rules.options.Option;
import laststick.runtime.delivery.Audience;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;

/** Play the winner: an onlooker's challenge to whoever won a match in their group, under the same rules. */
record WinnerChallenges(ChatRepository chats, MatchService matches, Challenges challenges) {
    static final String FEATURE = "winner";

    static CardExtras extras(Match match, CardTarget target) {
        if (!target.place().isGroup()
                || target.audience() != Audience.EVERYONE
                || winnerOf(match).isEmpty()) {
            return CardExtras.NONE;
        }
        Button play =
                ButtonData.of(FEATURE, match.id(), 0).button(target.words().plain("button.winner"), "play");
        return new CardExtras(Text.EMPTY, Text.EMPTY, List.of(play));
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
            if (Challenges.mayPing(Challenges.recent(request).get(), friend)) {
                challenges.command(request, rulesOf(match), friend);
            } else {
                request.tell("winner.asked", new Span.Name(winner.name()));
            }
        }
    }

    /** A match without a rematch, as in a tournament, leaves its winner no time for another. */
    private static Optional<Player.Human> winnerOf(Match match) {
        return match.winner()
                .filter(seat -> match.has(MatchFlag.REMATCH) && match.setup().group() != null)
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
