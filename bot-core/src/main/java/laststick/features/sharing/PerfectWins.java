package laststick.features.sharing;

import java.util.Optional;
import laststick.features.play.CardExtras;
import laststick.features.play.MatchService;
import laststick.features.players.Results;
import laststick.platform.Person;
import laststick.platform.Scene;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.rules.match.Ending;
import laststick.rules.match.Match;
import laststick.rules.match.Seat;
import laststick.rules.nim.Level;
import laststick.runtime.delivery.Audience;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** Gives Share to a win over Perfect in a match that counts, without Hint or Undo. */
public record PerfectWins(MatchService matches) {
    private static final String KIND = "perfect";

    public static void register(Sharing sharing, MatchService matches) {
        sharing.add(KIND, "play", new PerfectWins(matches)::boast);
        matches.addExtras((tx, match, target) -> extras(match, target));
    }

    private static boolean isOne(Match match) {
        return match.endedBy(Ending.PLAYED)
                && match.setup().againstBot()
                && match.options().level() == Level.PERFECT
                && match.winner().equals(Optional.of(Seat.RED))
                && !match.sides().red().helped()
                && Results.counts(match);
    }

    private static CardExtras extras(Match match, CardTarget target) {
        if (!isOne(match) || target.audience() == Audience.ONLOOKERS) {
            return CardExtras.NONE;
        }
        Feat feat = new Feat(KIND, match.id(), 0);
        return CardExtras.offering(Text.EMPTY, Text.EMPTY, feat.button(target.words()), feat.place(), Scene.Role.PLACE);
    }

    private Optional<Text> boast(Tx tx, Person person, Feat feat, Words words) {
        return matches.find(tx, feat.id())
                .filter(match -> feat.number() == 0
                        && isOne(match)
                        && match.setup().seatOf(person.id()).isPresent())
                .map(match -> words.text("share.perfect", new Span.Name(person.name())));
    }
}
