package laststick.features.matchmaking;

import laststick.features.play.PlayModule;
import laststick.features.players.PlayersModule;
import laststick.runtime.routing.Services;

/** Wires up {@code /find}, which pairs people only if {@code strangers} may meet. */
public final class MatchmakingModule {
    private MatchmakingModule() {}

    public static Searches register(Services services, PlayersModule players, PlayModule play, boolean strangers) {
        StrangerMatches matches = new StrangerMatches(services, play.matches(), play.opener());
        play.admission().require(matches::check);
        play.matches().addExtras((tx, match, target) -> StrangerMatches.extras(match, target));
        Matchmaking matchmaking = new Matchmaking(services, players.people(), play.admission(), matches, strangers);
        matchmaking.register();
        return new Searches(matchmaking);
    }
}
