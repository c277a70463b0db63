package laststick.features.party;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import laststick.features.players.MemberRepository;
import laststick.features.settings.Restrictions;
import laststick.platform.PersonId;
import laststick.rules.match.Player;
import laststick.rules.party.Party;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;

/** Handles New party, which keeps the players and their running score. */
record NextParties(PartyRunner runner, PartySignUps signUps) {
    /** Later than this the others have gone, and must not be seated behind their backs. */
    private static final Duration KEPT_FOR = Duration.ofMinutes(30);

    /** For anyone but the finished party's players, it is the same as {@code /party}. */
    void press(Request request, ButtonData data) {
        Tx tx = request.tx();
        runner.parties()
                .find(tx, data.id())
                .filter(played -> played.chat().equals(runner.chatKey(tx, request.place())))
                .filter(played -> played.isIn(Party.Stage.WON) && played.party().has(request.personId()))
                .ifPresentOrElse(played -> inChat(request, played), () -> signUps.enter(request, false));
    }

    /** The first of its players to ask opens the next one, on a new card. */
    void inChat(Request request, StoredParty played) {
        Tx tx = request.tx();
        StoredParty latest = runner.latestAfter(tx, played);
        if (latest.party().isOver() && !isSeated(tx, request.personId(), played.chat())) {
            signUps.open(request, after(request, latest), false).ifPresent(id -> link(tx, played, latest, id));
        } else {
            signUps.enter(request, false);
        }
    }

    /** The sign-up that the person opens after this party. One that has lapsed keeps nobody, since nobody came. */
    Party after(Request request, StoredParty over) {
        Player.Human host = Player.Human.of(request.person());
        boolean stale = over.isIn(Party.Stage.LAPSED)
                || request.now().isAfter(over.activeAt().plus(KEPT_FOR));
        return stale
                ? Party.openedBy(host)
                : over.party().followedBy(host, player -> kept(request, over.chat(), player));
    }

    /** Leads later presses, and the pages that still show the result, to the party that has been opened. */
    void link(Tx tx, StoredParty played, StoredParty latest, String opened) {
        runner.save(tx, latest, latest.followedBy(opened));
        runner.presence().changed(tx, played.id(), List.of());
    }

    /** Nobody is kept who could not join. */
    private Optional<Player> kept(Request request, String chat, Player player) {
        Tx tx = request.tx();
        if (!(player instanceof Player.Human human)) {
            return signUps.policy().checkBot(tx, request.place()).isEmpty() ? Optional.of(player) : Optional.empty();
        }
        if (isSeated(tx, human.id(), chat) || !signUps.admission().hasPlaceFree(tx, human.id())) {
            return Optional.empty();
        }
        String group = runner.chats().groupBehind(tx, request.place()).orElse(null);
        if (group == null) {
            return Optional.of(human);
        }
        Restrictions restrictions = runner.chats().restrictions();
        boolean unwelcome = restrictions.checkBar(tx, group, human.id()).isPresent()
                || MemberRepository.withId(tx, group, human.id())
                        .filter(MemberRepository.Member::departed)
                        .isPresent();
        return unwelcome ? Optional.empty() : Optional.of(restrictions.shownIn(tx, group, human));
    }

    private boolean isSeated(Tx tx, PersonId person, String chat) {
        return runner.parties().liveOf(tx, person).stream()
                .anyMatch(other -> other.chat().equals(chat));
    }
}
