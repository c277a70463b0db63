package laststick.features.settings;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.rules.match.Ending;
import laststick.rules.match.Match;
import laststick.rules.match.Player;
import laststick.rules.match.Seat;
import laststick.rules.match.Setup;
import laststick.runtime.store.Tx;

/** What features may ask about a group's members: who may not play there, and whose name is not to be shown. */
public final class Restrictions {
    /** Knows the answers. Moderation supplies it from a higher floor. */
    public interface Source {
        boolean isBarred(Tx tx, String group, PersonId person);

        /** What is shown in place of a hidden name. */
        Optional<String> standIn(Tx tx, String group, PersonId person);

        /** Hears whether a group has any, as read with its settings. A change since then has the last word. */
        void noteAny(String group, boolean any);
    }

    private final ChatRepository chats;

    @SuppressWarnings("NullAway.Init") // It is supplied while the core is wired, before any act.
    private Source source;

    Restrictions(ChatRepository chats) {
        this.chats = chats;
    }

    public void supply(Source answers) {
        source = answers;
    }

    /** What the group sees in place of someone's name, if that is hidden. */
    public Optional<String> standIn(Tx tx, String group, PersonId person) {
        return source.standIn(tx, group, person);
    }

    /** The name under which the group sees someone. */
    public String nameIn(Tx tx, String group, PersonId person, String name) {
        return source.standIn(tx, group, person).orElse(name);
    }

    public Player.Human shownIn(Tx tx, String group, Player.Human player) {
        return new Player.Human(player.id(), nameIn(tx, group, player.id(), player.name()));
    }

    public Optional<PolicyDenial> checkBar(Tx tx, String group, PersonId person) {
        return PolicyDenial.unless(!source.isBarred(tx, group, person), "bar.refused");
    }

    /** Checks that neither player is barred from the match's own group, or from the one that the place is in. */
    public Optional<PolicyDenial> checkPlayers(Tx tx, Place place, Setup setup) {
        boolean barred = Stream.concat(chats.groupBehind(tx, place).stream(), Stream.ofNullable(setup.group()))
                .anyMatch(group -> Arrays.stream(Seat.values())
                        .flatMap(seat -> setup.human(seat).stream())
                        .anyMatch(player -> source.isBarred(tx, group, player.id())));
        // A visitor may be anyone, so no bar could hold them.
        boolean hasVisitor = setup.players().both().stream()
                .anyMatch(player ->
                        player instanceof Player.Human human && human.id().isVisitor());
        return PolicyDenial.unless(!barred, "bar.player")
                .or(() -> PolicyDenial.unless(
                        !hasVisitor || chats.groupBehind(tx, place).isEmpty(), "table.visitor.no_group"));
    }

    /** Whether a match was resigned for a barred player, because its tournament needs a winner. That is no result of theirs. */
    public boolean forcedTheEnd(Tx tx, Match match) {
        String group = match.setup().group();
        return group != null
                && match.setup().terms().turnLimit() != null
                && match.endedBy(Ending.RESIGNED)
                && match.winner()
                        .flatMap(seat -> match.setup().human(seat.rival()))
                        .filter(loser -> source.isBarred(tx, group, loser.id()))
                        .isPresent();
    }

    void noteAny(String group, boolean any) {
        source.noteAny(group, any);
    }
}
