package laststick.features.rush;

import java.util.List;
import java.util.Optional;
import laststick.features.lobby.JoinCodes;
import laststick.features.lobby.Joinable;
import laststick.features.practice.PrivateReplies;
import laststick.features.settings.PolicyDenial;
import laststick.platform.Event;
import laststick.platform.PersonId;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.rules.rush.Rush;
import laststick.runtime.delivery.Delivery;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Languages;
import laststick.runtime.text.Words;

/** Dare a friend: makes a {@link Dare} of a finished run, and lets others take it up by its code. */
record Dares(Services services, JoinCodes codes, PrivateReplies privacy, DareScores scores) implements Joinable.Source {

    /** Only on positions that were new to its player. A run with no seed was stored before they could be dealt again. */
    static boolean canBeMadeOf(Rush rush, Delivery delivery) {
        return rush.isOver()
                && rush.deal().dare() == null
                && rush.deal().seed() != 0
                && delivery.canWriteTo(rush.person());
    }

    void press(Request request, ButtonData data) {
        make(request, data.id(), data.step()).ifPresent(dare -> {
            request.reply().say(DareCard.toPassOn(request, dare, codes));
            request.tell("dare.forward");
        });
    }

    /** The dare for the person's latest run, which is the same however often they ask. They are told if there is none. */
    Optional<Dare> make(Request request, String runId, int step) {
        Tx tx = request.tx();
        Rush rush = RushRepository.of(tx, request.personId())
                .filter(run -> run.id().equals(runId) && run.step() == step && canBeMadeOf(run, services.delivery()))
                .orElse(null);
        if (rush == null) {
            request.tell("dare.old");
            return Optional.empty();
        }
        List<Dare> open = DareRepository.madeBy(tx, rush.person()).stream()
                .filter(dare -> dare.isOpenAt(tx.now()))
                .toList();
        Optional<Dare> made =
                open.stream().filter(dare -> dare.seed() == rush.deal().seed()).findFirst();
        if (made.isPresent()) {
            return made;
        } else if (open.size() >= Dare.MOST_OPEN) {
            request.tell("dare.many", Dare.MOST_OPEN);
            return Optional.empty();
        }
        Dare dare = new Dare(
                services.newId(),
                codes.draw(tx),
                rush.person(),
                request.ownWords().code(),
                rush.deal().seed(),
                rush.solved(),
                0,
                tx.now());
        DareRepository.insert(tx, dare);
        return Optional.of(dare);
    }

    /** Shows who dares, and Go. */
    void show(Request request, String id) {
        privacy.inPrivate(
                request,
                Rush.NAME,
                id,
                () -> allowed(request, id)
                        .ifPresent(dare -> request.reply()
                                .say(DareCard.toTakeUp(
                                        dare, scores.nameOf(request.tx(), dare.host()), request.words()))));
    }

    /** The dare, if this person may take it up. Otherwise they are told why not. */
    Optional<Dare> allowed(Request request, String id) {
        Optional<Dare> dare = DareRepository.find(request.tx(), id);
        Optional<PolicyDenial> refusal = dare.isEmpty()
                ? PolicyDenial.unless(false, "join.lapsed")
                : refusal(request.tx(), dare.get(), request.personId());
        refusal.ifPresent(request::tell);
        return refusal.isEmpty() ? dare : Optional.empty();
    }

    Optional<PolicyDenial> refusal(Tx tx, Dare dare, PersonId person) {
        if (person.equals(dare.host())) {
            return Optional.of(words -> words.text("join.own"));
        }
        Dare.Run run = DareRepository.runOf(tx, dare.id(), person).orElse(null);
        if (run != null) {
            Integer score = run.score();
            return Optional.of(words -> Text.lines(
                    words.text("dare.used"),
                    score == null ? Text.EMPTY : words.text("dare.scores", score, dare.score())));
        }
        return PolicyDenial.unless(dare.isOpenAt(tx.now()), "join.lapsed")
                .or(() -> PolicyDenial.unless(dare.taken() < Dare.MOST_TAKERS, "dare.full"));
    }

    @Override
    public Optional<Joinable> withCode(Tx tx, String code) {
        return DareRepository.withCode(tx, code)
                .map(dare ->
                        new ByCode(this, dare, scores.nameOf(tx, dare.host()).plain()));
    }

    void forget(Tx tx, PersonId person) {
        List<String> runs = DareRepository.runsBy(tx, person);
        services.views().deleteAll(tx, runs);
        DareRepository.deleteRuns(tx, runs);
        DareRepository.delete(
                tx, DareRepository.madeBy(tx, person).stream().map(Dare::id).toList());
    }

    /** A code spends nothing: it leads a friend to Go, and the host to the scores. */
    private record ByCode(Dares all, Dare dare, String host) implements Joinable {
        @Override
        public Words language() {
            return Languages.forTag(dare.language());
        }

        @Override
        public Text about(Words words) {
            return DareCard.call(dare, new Span.Name(host), words);
        }

        @Override
        public boolean needsAnAccount() {
            return true;
        }

        @Override
        public Optional<String> placeOf(Tx tx, PersonId person) {
            return person.hasChat() && refusal(tx, person).isEmpty() ? Optional.of(placeFor(person)) : Optional.empty();
        }

        private String placeFor(PersonId person) {
            return (person.equals(dare.host()) ? Dare.NAME : Rush.NAME) + "-" + dare.id();
        }

        @Override
        public Optional<PolicyDenial> refusal(Tx tx, PersonId person) {
            return person.equals(dare.host()) ? Optional.empty() : all.refusal(tx, dare, person);
        }

        @Override
        public Optional<String> join(Request request) {
            boolean inChat = !(request.act() instanceof Event.Tap);
            if (inChat && request.personId().equals(dare.host())) {
                // The takers' names and scores are for the host, and not for a group.
                boolean alone = request.place().isDirect() || request.reply().isPrivate();
                request.tell(words -> Text.paragraphs(
                        words.text("join.own"), alone ? all.scores.all(request.tx(), dare, words) : Text.EMPTY));
            } else if (inChat) {
                all.show(request, dare.id());
            }
            return Optional.of(placeFor(request.personId()));
        }
    }
}
