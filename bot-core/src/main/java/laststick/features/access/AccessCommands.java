package laststick.features.access;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import laststick.features.owner.OwnerTools;
import laststick.features.owner.TypedId;
import laststick.platform.Card;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;

/**
 * Takes an owner's typed words and presses, which {@link OwnerTools} has let through.
 *
 * @param platforms those with chats that this bot runs on
 */
record AccessCommands(Access access, Decisions decisions, List<String> platforms) {
    private static final Pattern NUMBER = Pattern.compile("-?[1-9][0-9]{0,19}");
    private static final int LONGEST_QUOTE = 40;

    /** @param list where the word leads without an id, and afterwards */
    private record Verb(BiFunction<Tx, Target, String> decide, String list) {}

    void register(OwnerTools tools) {
        for (String word : List.of(AccessCards.BLOCK, AccessCards.UNBLOCK, AccessCards.APPROVE, AccessCards.WITHDRAW)) {
            Verb verb = verb(word).orElseThrow();
            tools.addWord(word, (request, rest) -> typed(request, word, verb, rest));
        }
        tools.buttons(AccessCards.FEATURE, this::press);
        tools.addButton(request -> cards(request).toBlocked());
        tools.addButton(request -> cards(request).toWaiting());
        tools.addGroupButton((request, group) -> cards(request).toGroup(group));
    }

    private Optional<Verb> verb(String word) {
        return Optional.ofNullable(
                switch (word) {
                    case AccessCards.BLOCK -> new Verb(decisions::block, AccessCards.BLOCKED);
                    case AccessCards.UNBLOCK -> new Verb(decisions::unblock, AccessCards.BLOCKED);
                    case AccessCards.APPROVE -> new Verb(decisions::approve, AccessCards.WAITING);
                    case AccessCards.WITHDRAW -> new Verb(decisions::withdraw, AccessCards.APPROVED);
                    default -> null;
                });
    }

    private void typed(Request request, String word, Verb verb, String rest) {
        // What is pasted from a sentence brings its quotes and its full stop along.
        TypedId id = TypedId.parse(rest.replaceAll("^[\"'“„«`<(]+|[\"'”“»`>).,!]+$", ""))
                .orElse(null);
        Span quoted = new Span.Code(Text.shorten(rest, LONGEST_QUOTE));
        if (rest.isBlank()) {
            request.reply().say(cards(request).list(verb.list, 0).orElseThrow());
        } else if (id == null || !NUMBER.matcher(id.id()).matches()) {
            request.tell("access.bad.id", quoted, new Span.Code("/owner " + word + " telegram:123"));
        } else if (!platforms.contains(id.platform())) {
            request.tell("access.bad.platform", quoted, String.join(", ", platforms));
        } else {
            request.reply().say(decide(request, verb, Target.find(request.tx(), access.groups(), id)));
        }
    }

    private void press(Request request, ButtonData data) {
        String[] words = data.action().split(" ", 2);
        Optional<Card> card;
        if (words.length > 1) {
            card = TypedId.parse(words[1])
                    .filter(id -> NUMBER.matcher(id.id()).matches())
                    .flatMap(id -> pressFor(request, words[0], Target.find(request.tx(), access.groups(), id)));
        } else if (data.id().isEmpty()) {
            card = cards(request).list(words[0], data.step());
        } else {
            card = pressForForgotten(request, words[0], data.id())
                    .or(() -> cards(request).list(AccessCards.BLOCKED, 0));
        }
        card.ifPresentOrElse(request.reply()::update, () -> request.tell("button.unknown"));
    }

    private Optional<Card> pressFor(Request request, String word, Target target) {
        return word.equals(AccessCards.SHOW)
                ? Optional.of(cards(request).page(target))
                : verb(word).map(verb -> decide(request, verb, target));
    }

    private Optional<Card> pressForForgotten(Request request, String word, String digest) {
        AccessCards cards = cards(request);
        return access.blocks().forgotten(request.tx(), digest).map(block -> {
            if (!word.equals(AccessCards.UNBLOCK)) {
                return cards.page(block);
            }
            access.blocks().remove(request.tx(), block);
            return cards.outcome(
                    request.words().text("access.done.unblock", cards.forgotten(block)), AccessCards.BLOCKED);
        });
    }

    private Card decide(Request request, Verb verb, Target target) {
        AccessCards cards = cards(request);
        String key = verb.decide.apply(request.tx(), target);
        boolean adds = key.equals("access.done.block") || key.equals("access.done.approve");
        return cards.outcome(
                Text.paragraphs(
                        request.words().text(key, target.shown()),
                        adds && !target.known() ? request.words().text("access.unseen") : Text.EMPTY,
                        verb.list.equals(AccessCards.BLOCKED) ? Text.EMPTY : cards.whileOpen()),
                verb.list);
    }

    private AccessCards cards(Request request) {
        return new AccessCards(access, request.tx(), request.words());
    }
}
