package laststick.play;

import java.util.List;
import java.util.Optional;
import laststick.delivery.Drawing;
import laststick.delivery.Painter;
import laststick.delivery.Urgency;
import laststick.delivery.View;
import laststick.delivery.Views;
import laststick.match.Ending;
import laststick.match.Match;
import laststick.match.Seat;
import laststick.store.Tx;

/** Redraws a match's views when delivery asks, and copes with those that it cannot reach. */
record MatchPainter(Views views, MatchRepository repository, MatchPresenter presenter, Matches matches)
        implements Painter {
    @Override
    public Optional<Drawing> draw(Tx tx, View view) {
        return repository.find(tx, view.subject()).map(match -> presenter.drawing(tx, match, view, Urgency.MOVE));
    }

    @Override
    public boolean isOpen(Tx tx, String subject) {
        return repository.find(tx, subject).filter(match -> !match.isOver()).isPresent();
    }

    @Override
    public void lost(Tx tx, View view, boolean forGood) {
        Match match = repository.find(tx, view.subject()).orElse(null);
        if (match == null || match.isOver()) {
            return;
        }
        List<View> others = views.of(tx, match.id());
        boolean phantom = view.address() == null && !anyoneHasMoved(match);
        // Terms with a turn limit promise a winner, and that limit will find one.
        boolean mayDrop = match.setup().terms().turnLimit() == null;
        if ((forGood || phantom) && mayDrop && others.stream().noneMatch(View::isLive)) {
            matches.close(tx, match, Ending.DROPPED);
        } else if (match.fuse().isPresent()
                && Seating.liveViewOf(others, match.toAct().orElseThrow()).isEmpty()) {
            Match unlit = repository.putOutFuse(tx, match);
            others.stream()
                    .filter(Seating::isPlayedOn)
                    .forEach(other -> views.show(tx, other, presenter.drawing(tx, unlit, other, Urgency.MINOR)));
        }
    }

    private static boolean anyoneHasMoved(Match match) {
        return match.movedBy(Seat.RED) || (!match.setup().againstBot() && match.movedBy(Seat.BLUE));
    }
}
