package laststick.features.ladder;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import laststick.features.play.CardExtras;
import laststick.features.practice.PracticeMatches;
import laststick.platform.Button;
import laststick.platform.PersonId;
import laststick.platform.Scene;
import laststick.platform.Text;
import laststick.rules.match.Match;
import laststick.rules.match.MatchFlag;
import laststick.rules.match.Player;
import laststick.rules.match.Seat;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Routes;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** What the ladder adds to the card of a match against the bot. */
record LadderExtras(RungMatches boards) implements CardExtras.Decorator {
    @Override
    public CardExtras of(Tx tx, Match match, CardTarget target) {
        Player.Human player = match.setup().human(Seat.RED).orElse(null);
        if (player == null || !match.setup().againstBot()) {
            return CardExtras.NONE;
        }
        Rung rung = Rung.of(match).orElse(null);
        if (rung == null) {
            RungRepository.load(tx, player.id());
            return match.has(MatchFlag.PRACTICE) ? CardExtras.NONE : elsewhere(tx, match, player.id(), target.words());
        }
        LadderText said = new LadderText(RungRepository.of(tx, player.id()), target.words());
        if (match.isOver()) {
            return finished(match, rung, said);
        }
        return new CardExtras(said.title(rung), Text.lines(said.tip(rung), said.standing(rung)), List.of());
    }

    /** A loss offers the ladder, and a win that earned a star says so. */
    private static CardExtras elsewhere(Tx tx, Match match, PersonId player, Words words) {
        Seat winner = match.winner().orElse(null);
        if (winner == Seat.BLUE) {
            return new CardExtras(Text.EMPTY, Text.EMPTY, List.of(toLadder(words.plain("button.learn"))));
        }
        if (winner == null || !RungRepository.of(tx, player).wasRaisedBy(match)) {
            return CardExtras.NONE;
        }
        Text note = words.text("ladder.raised", RungRepository.of(tx, player).total(), Progress.ALL_STARS);
        return new CardExtras(Text.EMPTY, note, List.of());
    }

    private CardExtras finished(Match match, Rung rung, LadderText said) {
        Words words = said.words();
        Progress progress = said.progress();
        Button ladder = toLadder(words.plain("button.ladder"));
        List<Scene.Action> ways = new ArrayList<>(List.of(new Scene.Action("", ladder, Scene.Role.FOOT, List.of())));
        // While this is the first open rung, Next would only repeat Try again.
        boolean leadsOn = progress.next().filter(next -> next != rung).isPresent();
        if (leadsOn) {
            Button next = LadderCards.next(words, match.id());
            ways.add(new Scene.Action("", next, Scene.Role.FOOT, List.of()));
            ways.add(new Scene.Action(LadderAtTable.TAP, next, Scene.Role.ONWARD, List.of()));
        } else {
            ways.add(new Scene.Action(LadderCards.NAME, ladder, Scene.Role.PLACE, List.of()));
        }
        boolean won = match.winner().equals(Optional.of(Seat.RED));
        int paid = progress.coinsPaidBy(match);
        Button again = ButtonData.of(LadderCards.NAME, match.id(), 0)
                .button(words.plain("button.again"), PracticeMatches.AGAIN)
                .styled(leadsOn ? Button.Style.PLAIN : Button.Style.PRIMARY);
        return new CardExtras(
                said.title(rung),
                Text.lines(
                        won ? said.coins(paid) : said.tip(rung),
                        said.standing(rung),
                        paid > 0 ? said.finished(rung.chapter()) : Text.EMPTY),
                List.of(),
                won && progress.stars(rung) == Rung.MOST_STARS
                        ? List.of()
                        : List.of(new CardExtras.Again(again, request -> boards.openAfter(request, rung, match))),
                ways);
    }

    private static Button toLadder(String label) {
        return ButtonData.of(Routes.MENU, "", 0).button(label, LadderCards.NAME);
    }
}
