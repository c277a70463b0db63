package laststick.play;

import laststick.chat.Event;
import laststick.delivery.Views;
import laststick.match.Match;
import laststick.players.Results;
import laststick.routing.ButtonData;
import laststick.routing.Routes;
import laststick.store.ReadAhead;

/** Reads ahead for a press on a match's card. A wrong guess costs only time, since whatever is missing is read when needed. */
record MatchReads(Views views, MatchTable table, Admission admission, Results results) implements Routes.ButtonReads {
    @Override
    public void readAhead(ReadAhead ahead, Event.Press press, ButtonData data) {
        views.readAhead(ahead, data.id(), press);
        table.readAhead(ahead, data.id(), match -> {
            if (match.isOver()) {
                admission.expectToCheck(ahead, match.setup());
            } else if (mayEnd(match, data.action())) {
                results.expectToSettle(ahead, match);
            }
        });
    }

    /** A take and the bot's reply can clear two rows. */
    private static boolean mayEnd(Match match, String action) {
        return action.equals(MatchAction.RESIGN.code())
                || action.equals(MatchAction.CLAIM.code())
                || (match.isPlaying()
                        && match.board().position().rows().counts().stream()
                                        .filter(sticks -> sticks > 0)
                                        .count()
                                <= 2);
    }
}
