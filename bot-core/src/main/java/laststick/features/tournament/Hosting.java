package laststick.features.tournament;

import java.util.List;
import java.util.Optional;
import laststick.features.play.Admission;
import laststick.features.settings.PolicyDenial;
import laststick.platform.Card;
import laststick.platform.Text;
import laststick.rules.match.Ending;
import laststick.runtime.delivery.Urgency;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Vocabulary;
import laststick.runtime.text.Words;

/** Starting a tournament, calling it off and ending its series: by its card's buttons, in words, or from a list. */
record Hosting(Admission admission, TournamentPresenter presenter, TournamentRunner runner) {
    /** The buttons of a list. The step is 1 if the tournament was running when it was listed. */
    static final String CHOICE = "which";

    private static final int CODE_LENGTH = 5;

    /**
     * Does what the words ask, and tells whether they asked anything. They are for an admin whom a press cannot identify, who
     * picks one of several by its code: a number could pass to another tournament before it is sent.
     */
    boolean command(Request request, Agenda agenda, String typed) {
        String folded = Vocabulary.fold(typed);
        for (Tournament each : agenda.all()) {
            String end = " " + code(each);
            String action =
                    folded.endsWith(end) ? actionOf(folded.substring(0, folded.length() - end.length()), agenda) : "";
            if (!action.isEmpty()) {
                act(request, each, action);
                return true;
            }
        }
        String action = actionOf(folded, agenda);
        if (action.isEmpty()) {
            return false;
        }
        if (agenda.all().isEmpty()) {
            request.tell("tournament.end.none");
        } else if (agenda.all().size() == 1) {
            act(request, agenda.all().get(0), action);
        } else {
            offerChoice(request, agenda, action);
        }
        return true;
    }

    void act(Request request, Tournament tournament, String action) {
        check(request, tournament, action)
                .ifPresentOrElse(
                        request::tell,
                        () -> perform(request.tx(), tournament, action).ifPresent(request::tell));
    }

    void pressChoice(Request request, ButtonData data) {
        Tournament tournament = presenter.pressed(request, data).orElse(null);
        if (tournament == null) {
            return;
        }
        // Whoever chose to cancel a sign-up did not choose to end matches.
        Optional<PolicyDenial> denial = PolicyDenial.unless(
                        !tournament.isRunning() || data.step() == 1, "tournament.begun")
                .or(() -> check(request, tournament, data.action()));
        if (denial.isPresent()) {
            request.tell(denial.get());
            return;
        }
        Words words = request.words();
        String outcome = switch (data.action()) {
            case SignUpCard.START -> mustWait(request.tx(), tournament) ? "tournament.start.waits" : "tournament.begun";
            case SignUpCard.CANCEL -> tournament.isRunning() ? "tournament.end.done" : "tournament.cancelled";
            default -> "tournament.weekly.last";
        };
        request.reply().update(Card.of(Text.lines(tournament.plan().titleLine(), words.text(outcome))));
        perform(request.tx(), tournament, data.action());
    }

    private void offerChoice(Request request, Agenda agenda, String action) {
        List<Tournament> fitting = switch (action) {
            case SignUpCard.START -> agenda.signUps();
            case SignUpCard.CANCEL -> agenda.all();
            default ->
                agenda.all().stream().filter(each -> each.plan().isWeekly()).toList();
        };
        List<Tournament> allowed = fitting.stream()
                .filter(each -> checkRight(request, each, action).isEmpty())
                .toList();
        if (fitting.isEmpty()) {
            request.tell("tournament.weekly.none");
        } else if (allowed.isEmpty() || (fitting.size() == 1 && action.equals(SignUpCard.STOP_REPEATING))) {
            act(request, fitting.get(0), action);
        } else {
            request.reply().say(choice(request, allowed, action));
        }
    }

    private static Card choice(Request request, List<Tournament> among, String action) {
        Words words = request.words();
        Text question = words.text(
                switch (action) {
                    case SignUpCard.START -> "tournament.which.start";
                    case SignUpCard.CANCEL -> "tournament.which.cancel";
                    default -> "tournament.which.once";
                });
        AgendaCard card = new AgendaCard(request.tx(), words, among);
        if (request.act().interaction().anonymous()) {
            String typed = action.equals(SignUpCard.STOP_REPEATING) ? "weekly=off" : action;
            return card.withCommands(question, each -> "/tournament " + typed + " " + code(each));
        }
        return card.withButtons(
                question,
                Text.EMPTY,
                (each, number) -> ButtonData.of(CHOICE, each.id(), each.isRunning() ? 1 : 0)
                        .button(number, action));
    }

    /** Empty if the words describe a new tournament. */
    private static String actionOf(String word, Agenda agenda) {
        if (!agenda.all().isEmpty()
                && (word.matches("weekly[ =:]+(off|no|stop)") || Vocabulary.lists("typed.once", word))) {
            return SignUpCard.STOP_REPEATING;
        }
        return Vocabulary.lists("typed.start", word)
                ? SignUpCard.START
                : Vocabulary.lists("typed.cancel", word) ? SignUpCard.CANCEL : "";
    }

    private static String code(Tournament tournament) {
        return Vocabulary.fold(tournament.id().substring(0, CODE_LENGTH));
    }

    private Optional<PolicyDenial> check(Request request, Tournament tournament, String action) {
        return PolicyDenial.unless(!tournament.isOver(), "tournament.over").or(() -> switch (action) {
            case SignUpCard.START ->
                SignUps.checkOpen(tournament)
                        .or(() -> checkRight(request, tournament, action))
                        .or(() -> checkStart(request.tx(), tournament));
            case SignUpCard.CANCEL, SignUpCard.STOP_REPEATING -> checkRight(request, tournament, action);
            default -> PolicyDenial.unless(false, "button.unknown");
        });
    }

    private static Optional<PolicyDenial> checkRight(Request request, Tournament tournament, String action) {
        if (tournament.isRunning()) {
            return PolicyDenial.unlessAdmin(request);
        }
        return PolicyDenial.unless(
                        request.admin() || tournament.wasOpenedBy(request.personId()),
                        request.adminUnknown() ? "admin.unknown" : "tournament.host.only")
                .or(() -> action.equals(SignUpCard.STOP_REPEATING)
                        ? PolicyDenial.unlessAdmin(request)
                        : Optional.empty());
    }

    private Optional<PolicyDenial> checkStart(Tx tx, Tournament tournament) {
        int joined = TournamentRepository.countEntrants(tx, tournament.id());
        return PolicyDenial.unless(
                        joined >= Tournament.FEWEST_PLAYERS, "tournament.few", Tournament.FEWEST_PLAYERS, joined)
                .or(() -> mustWait(tx, tournament)
                        ? Optional.empty()
                        : admission.checkGroup(tx, tournament.group(), tournament.placesNeeded(joined)));
    }

    /** Returns the key of what the host must be told, where the tournament's card would not be answer enough. */
    private Optional<String> perform(Tx tx, Tournament tournament, String action) {
        if (action.equals(SignUpCard.STOP_REPEATING)) {
            presenter.update(tx, TournamentRepository.stopRepeating(tx, tournament.id()), Urgency.REPLY);
            return Optional.of("tournament.weekly.last");
        }
        if (action.equals(SignUpCard.CANCEL)) {
            runner.callOff(tx, tournament, Ending.STOPPED);
        } else if (mustWait(tx, tournament)) {
            runner.putInLine(tx, tournament, tx.calendar());
            return Optional.of("tournament.start.waits");
        } else {
            runner.start(tx, tournament);
        }
        return Optional.empty();
    }

    private static boolean mustWait(Tx tx, Tournament tournament) {
        return TournamentRepository.agenda(tx, tournament.group()).isBusy();
    }
}
