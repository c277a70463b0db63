package laststick.features.party;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import laststick.features.game.SceneButtons;
import laststick.platform.Scene;
import laststick.platform.Text;
import laststick.rules.match.Player;
import laststick.rules.nim.Move;
import laststick.rules.nim.Rows;
import laststick.rules.party.Party;
import laststick.rules.party.PartyBoard;
import laststick.rules.party.PartyEvent;

/**
 * Describes a party as a {@link Scene}.
 *
 * @param own the seats that are played from this card or page
 */
record PartyScene(PartyCard said, List<Integer> own) {
    /** @param more notes that only the caller knows of, put first since six places may fill the screen */
    Scene at(Instant now, List<Scene.Action> actions, Text more) {
        StoredParty stored = said.stored();
        Party party = party();
        boolean playing = stored.isIn(Party.Stage.PLAYING);
        boolean won = stored.isIn(Party.Stage.WON);
        Move.Take lift = stored.lift();
        return new Scene(
                stored.id(),
                party.step(),
                party.isOver() ? Scene.Stage.OVER : playing ? Scene.Stage.PLAYING : Scene.Stage.GATHERING,
                new Scene.Terms(Party.RULES.lastWins(), Rows.LONGEST, 1, false, ""),
                IntStream.range(0, party.members().size())
                        .mapToObj(this::participant)
                        .toList(),
                own,
                party.round().boards().stream().map(PartyScene::layout).toList(),
                null,
                playing
                        ? new Scene.Turn(
                                party.round().mover(),
                                lift == null ? null : SceneButtons.pick(lift),
                                null,
                                Scene.Fuse.of(Party.FUSE, stored.fuseUntil(), now),
                                null)
                        : Scene.Turn.NOBODYS,
                won ? party.seatsIn().get(0) : null,
                new Scene.Caption(
                        said.words().plain("party.title"),
                        playing
                                ? said.words()
                                        .plain("heading.board", party.round().number())
                                : "",
                        Text.lines(more, notes()).plain().lines().toList(),
                        won ? said.winner().plain() : ""),
                actions);
    }

    /** Whoever has signed up is ready. */
    private Scene.Participant participant(int seat) {
        Party.Member member = party().members().get(seat);
        return new Scene.Participant(
                said.name(seat).plain(),
                member.player() == Player.Other.BOT ? "" : null,
                party().stage() == Party.Stage.SIGNUP,
                member.isIn() && party().stage() == Party.Stage.WON ? 1 : member.place());
    }

    private static Scene.Layout layout(PartyBoard board) {
        List<Scene.Played> moves = new ArrayList<>();
        for (PartyEvent event : board.takes()) {
            Move.Take take = requireNonNull(event.take());
            moves.add(new Scene.Played(take.row(), take.count(), event.seat(), event.kind() == PartyEvent.Kind.BURNT));
        }
        return new Scene.Layout(board.opening().counts(), List.of(), board.starter(), moves, null);
    }

    /** The takes are on the boards, so while it is played this is what they do not tell. */
    private Text notes() {
        Party party = party();
        if (party.isOver()) {
            return party.stage() == Party.Stage.WON ? Text.lines(said.score(), said.places()) : said.closing();
        }
        if (party.stage() == Party.Stage.PLAYING
                && party.mover().burntOut()
                && own.contains(party.round().mover())) {
            return said.words().text("party.warning");
        }
        return party.news().stream()
                .filter(news -> news.take() == null)
                .reduce((older, newer) -> newer)
                .map(said::line)
                .orElse(Text.EMPTY);
    }

    private Party party() {
        return said.stored().party();
    }
}
