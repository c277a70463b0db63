package laststick.features.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import laststick.platform.PersonId;
import laststick.platform.Text;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;

/** Finds games of any kind. No two have the same id. */
public final class Games {
    private final List<Game.Kind> kinds = new ArrayList<>();
    private final List<Function<Request, Optional<Text>>> waits = new ArrayList<>();
    private final TablePresence presence = new TablePresence();

    /** Registers {@code /board} and {@code /resign}. */
    public Games(Services services) {
        new GameCommands(services.views(), this).register(services.routes());
    }

    public void add(Game.Kind kind) {
        kinds.add(kind);
    }

    /** Has {@code /board} tell someone who has no game what they are waiting for. */
    public void explainWait(Function<Request, Optional<Text>> why) {
        waits.add(why);
    }

    Optional<Text> waitOf(Request request) {
        return waits.stream().flatMap(why -> why.apply(request).stream()).findFirst();
    }

    /** It shows those that are added later too. */
    public List<Game.Kind> kinds() {
        return Collections.unmodifiableList(kinds);
    }

    public TablePresence presence() {
        return presence;
    }

    public Optional<Game> find(Tx tx, String id) {
        for (Game.Kind kind : kinds) {
            Optional<Game> found = kind.find(tx, id);
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    /** The game, or the latest that has taken its place. */
    public Optional<Game> latest(Tx tx, String id) {
        return find(tx, id)
                .map(game -> game.follower(tx).flatMap(next -> find(tx, next)).orElse(game));
    }

    public List<Game> liveOf(Tx tx, PersonId person) {
        return kinds.stream().flatMap(kind -> kind.liveOf(tx, person).stream()).toList();
    }
}
