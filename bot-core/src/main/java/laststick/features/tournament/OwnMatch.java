package laststick.features.tournament;

import java.util.List;
import java.util.Optional;
import laststick.features.play.MatchService;
import laststick.features.play.PrivateCards;
import laststick.features.settings.ChatRepository;
import laststick.platform.Button;
import laststick.platform.Card;
import laststick.platform.Text;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** Gives a player who asks for it their match in a running tournament, or tells them why they have none. */
record OwnMatch(ChatRepository chats, MatchService matches, PrivateCards cards, TournamentPresenter presenter) {
    static final String FEATURE = "call";

    /** More possible rivals than this are not worth reading. */
    private static final int MOST_NAMED = 8;

    /** It names no match, so one serves every player and every round. */
    static Button button(String tournament, String label) {
        return ButtonData.of(FEATURE, tournament, 0).button(label, "card").styled(Button.Style.SUCCESS);
    }

    void press(Request request, ButtonData data) {
        Tx tx = request.tx();
        Tournament tournament = presenter.pressed(request, data).orElse(null);
        if (tournament == null) {
            return;
        }
        if (tournament.state() != Tournament.State.RUNNING || tournament.direct()) {
            request.tell(tournament.isOver() ? "tournament.over" : "button.unknown");
            return;
        }
        Integer place = placeOf(request, tournament).orElse(null);
        if (place == null) {
            request.tell("tournament.notin");
            return;
        }
        Bracket bracket = TournamentRepository.bracket(tx, tournament.id());
        Optional.ofNullable(bracket.playing().get(bracket.latestPairOf(place)))
                .flatMap(id -> matches.find(tx, id))
                .ifPresentOrElse(
                        match -> cards.hand(request, match),
                        () -> request.reply().say(Card.of(standing(request, tournament, place))));
    }

    /** For {@code /board} from someone with no match: in a group about its tournament, and elsewhere about any of theirs. */
    Optional<Text> explainWait(Request request) {
        Optional<String> group = chats.groupId(request.tx(), request.place());
        List<Text> standings = TournamentRepository.runningWith(request.tx(), request.personId()).stream()
                .filter(tournament -> group.map(tournament.group()::equals)
                        .orElse(request.place().isDirect()))
                .flatMap(tournament ->
                        placeOf(request, tournament).map(place -> standing(request, tournament, place)).stream())
                .toList();
        return standings.isEmpty() ? Optional.empty() : Optional.of(Text.lines(standings));
    }

    private static Optional<Integer> placeOf(Request request, Tournament tournament) {
        int place = TournamentRepository.entrants(request.tx(), tournament.id()).stream()
                .map(entrant -> entrant.map(Entrant::id))
                .toList()
                .indexOf(Optional.of(request.personId()));
        return place < 0 ? Optional.empty() : Optional.of(place);
    }

    private static Text standing(Request request, Tournament tournament, int place) {
        Words words = request.words();
        Bracket bracket = TournamentRepository.bracket(request.tx(), tournament.id());
        int pair = bracket.latestPairOf(place);
        String round = BracketCard.roundName(words, Bracket.roundOf(pair));
        List<Integer> rivals =
                bracket.contenders(pair).filter(other -> other != place).toList();
        List<Integer> named = rivals.stream().limit(MOST_NAMED).toList();
        Roster roster = Roster.of(TournamentRepository.entrants(request.tx(), tournament.id()), words)
                .showing(named);
        Text line;
        if (bracket.result(pair).isPresent()) {
            line = words.text("tournament.out", round, roster.name(rivals.get(0)));
        } else if (rivals.size() == 2) {
            Text playing = words.text("tournament.pair", roster.name(rivals.get(0)), roster.name(rivals.get(1)));
            line = words.text("tournament.rival", round, playing);
        } else {
            line = words.text(
                    "tournament.rival.many",
                    round,
                    roster.names(named.stream()).then(rivals.size() > MOST_NAMED ? ", …" : ""));
        }
        return Text.lines(tournament.plan().titleLine(), line);
    }
}
