package laststick.features.play;

import laststick.features.players.Results;
import laststick.platform.Event;
import laststick.rules.match.Match;
import laststick.runtime.delivery.ViewService;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Routes;
import laststick.runtime.store.ReadAhead;

/** Reads ahead for a press on a match's card. A wrong guess costs only time, since whatever is missing is read when needed. */
record MatchReads(ViewService views, MatchRepository table, Admission admission, Results results)
        implements Routes.ButtonReads {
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
