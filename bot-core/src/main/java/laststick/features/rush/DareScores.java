package laststick.features.rush;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import laststick.features.players.PersonRepository;
import laststick.features.settings.RuleWords;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.rules.match.Player;
import laststick.rules.rush.Rush;
import laststick.runtime.delivery.Audience;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.delivery.CardUpdate;
import laststick.runtime.delivery.Urgency;
import laststick.runtime.delivery.View;
import laststick.runtime.delivery.ViewOwner;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Routes;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** Words a dare's scores, and tells its host of each run in a view, which arrives even across a restart. */
record DareScores(Services services, PersonRepository people) implements ViewOwner {

    void runEnded(Tx tx, String dareId, Rush rush) {
        DareRepository.runOf(tx, dareId, rush.person()).ifPresent(run -> {
            DareRepository.finish(tx, run.id(), rush.solved());
            DareRepository.find(tx, dareId).ifPresent(dare -> {
                CardTarget host = new CardTarget(Place.directWith(dare.host()), Audience.RED, dare.language(), false);
                services.views().redraw(tx, services.views().add(tx, Dare.NAME, run.id(), host));
            });
        });
    }

    /** The two scores of a dared run that is over. They are empty for any other, or if the dare has been erased. */
    Text of(Tx tx, Rush rush, Words words) {
        return Optional.ofNullable(rush.deal().dare())
                .filter(id -> rush.isOver())
                .flatMap(id -> DareRepository.find(tx, id))
                .map(dare -> versus(tx, dare, rush.person(), rush.solved(), words))
                .orElse(Text.EMPTY);
    }

    Text versus(Tx tx, Dare dare, PersonId taker, int score, Words words) {
        return Text.lines(
                score == dare.score()
                        ? words.text("dare.draw")
                        : words.text("dare.won", nameOf(tx, score > dare.score() ? taker : dare.host())),
                line(tx, dare.host(), dare.score(), words),
                line(tx, taker, score, words));
    }

    /** The host's score, and those of all who have finished. */
    Text all(Tx tx, Dare dare, Words words) {
        List<Text> lines = new ArrayList<>(List.of(line(tx, dare.host(), dare.score(), words)));
        for (Dare.Run run : DareRepository.runsOf(tx, dare.id())) {
            if (run.score() != null) {
                lines.add(line(tx, run.taker(), run.score(), words));
            }
        }
        return Text.lines(lines);
    }

    private Text line(Tx tx, PersonId person, int score, Words words) {
        return Text.of(nameOf(tx, person)).then(RuleWords.DOT).then(words.text("rush.solved", score));
    }

    Span nameOf(Tx tx, PersonId person) {
        return new Span.Name(people.find(tx, person).map(Player.Human::name).orElse("?"));
    }

    @Override
    public Optional<CardUpdate> draw(Tx tx, View view) {
        Words words = view.target().words();
        Dare.Run run = DareRepository.findRun(tx, view.subject()).orElse(null);
        Dare dare = run == null ? null : DareRepository.find(tx, run.dare()).orElse(null);
        if (run == null || dare == null || run.score() == null) {
            return Optional.empty();
        }
        Text text = Text.paragraphs(
                words.text("dare.played", nameOf(tx, run.taker())), versus(tx, dare, run.taker(), run.score(), words));
        Button rush = ButtonData.of(Routes.MENU, "", 0).button(words.plain("menu.rush"), Rush.NAME);
        return Optional.of(CardUpdate.of(Card.of(text, ButtonRow.of(rush)), Urgency.MINOR));
    }

    @Override
    public boolean isOpen(Tx tx, String subject) {
        return false;
    }

    /** The host can still see the scores by their own code. */
    @Override
    public void lost(Tx tx, View view, boolean forGood) {}
}
