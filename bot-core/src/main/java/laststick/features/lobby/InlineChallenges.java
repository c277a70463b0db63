package laststick.features.lobby;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import laststick.features.players.PersonRepository;
import laststick.features.settings.ChatPolicy;
import laststick.features.settings.OptionEdit;
import laststick.features.settings.Problems;
import laststick.features.settings.RuleWords;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Event;
import laststick.platform.PersonId;
import laststick.platform.Suggestion;
import laststick.platform.Text;
import laststick.rules.match.Player;
import laststick.rules.options.Option;
import laststick.rules.options.Parsed;
import laststick.rules.options.PartialOptions;
import laststick.runtime.delivery.Audience;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.parsing.OptionParser;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Signatures;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Languages;
import laststick.runtime.text.Words;

/**
 * Challenges that a person sends through the bot, in any chat. The bot is not told that one was sent, so its buttons carry
 * the opener, the minute and the options, signed, and it becomes a stored offer at its first press.
 */
record InlineChallenges(
        ChatPolicy policy, PersonRepository people, OfferService offers, OfferPresses presses, Signatures signatures) {
    static final String FEATURE = "in";
    private static final int SIGNATURE = 10;
    private static final int OFFER_ID = 12;
    private static final PartialOptions QUICK =
            PartialOptions.NONE.with(Option.BOARDS, "1").with(Option.FUSE, "30");
    private static final Map<String, String> ACTIONS =
            Map.of("a", OfferCard.ACCEPT, "c", OfferCard.CANCEL, "r", OptionEdit.RULES);

    void search(Request request, Event.InlineQuery asked) {
        String query = asked.query();
        people.enrol(request.tx(), request.person());
        Words words = request.ownWords();
        PartialOptions defaults = policy.defaults(request.tx(), request.place());
        Parsed parsed = OptionParser.parse(query);
        PartialOptions wanted = parsed instanceof Parsed.Understood understood
                ? understood.choices().over(defaults)
                : defaults;
        Optional<Parsed.Problem> problem =
                parsed instanceof Parsed.Problem found ? Optional.of(found) : wanted.problem();

        List<Suggestion> suggestions = new ArrayList<>();
        // Half-typed options are the usual case, so the plain challenge stays on offer while they are explained.
        suggestions.add(
                problem.map(found -> suggest(request, defaults, "inline.defaults", Problems.explain(words, found)))
                        .orElseGet(() -> suggest(request, wanted, "inline.title", Text.EMPTY)));
        if (asked.sent()) {
            // Nobody sees a description then, so the card itself says why it has the usual rules.
            Text why = problem.map(found -> Problems.explain(words, found)).orElse(Text.EMPTY);
            suggestions.replaceAll(only -> new Suggestion(
                    only.title(),
                    only.description(),
                    only.card().withText(Text.paragraphs(only.card().text(), why))));
        } else if (query.isBlank()) {
            suggestions.add(suggest(request, QUICK.over(defaults), "inline.quick", Text.EMPTY));
        }
        request.reply().suggest(suggestions);
    }

    void press(Request request, ButtonData data) {
        Tx tx = request.tx();
        String[] fields = data.action().split(" ", -1);
        PersonId opener = new PersonId(request.personId().platform(), data.id());
        String action = ACTIONS.get(fields[0]);
        if (action == null || fields.length != 3 || !fields[2].equals(signature(tx, opener, data.step(), fields[1]))) {
            request.tell("button.unknown");
            return;
        }
        String id = signatures.sign(tx, "message " + request.press().address(), OFFER_ID);
        OfferRepository.find(tx, id)
                .or(() -> adopt(request, id, opener, data.madeAt(), fields[1]))
                .ifPresentOrElse(offer -> presses.press(request, offer, 0, action), () -> request.tell("offer.gone"));
    }

    /** The packed options are followed by the opener's language, which the card keeps. */
    private Optional<Offer> adopt(Request request, String id, PersonId opener, Instant minute, String packed) {
        int split = packed.length() - Languages.CODE_LENGTH;
        Words words = Languages.forTag(packed.substring(split));
        PartialOptions choices = PackedOptions.unpack(packed.substring(0, split));
        CardTarget target = CardTarget.open(request.place(), Audience.EVERYONE, words);
        return people.find(request.tx(), opener)
                .map(known -> Offer.of(id, Offer.Kind.CHALLENGE, known, words, choices, minute))
                .flatMap(offer ->
                        offers.adopt(request, offer, target).map(view -> offers.shownSinceOpened(request.tx(), offer)));
    }

    private Suggestion suggest(Request request, PartialOptions choices, String titleKey, Text remark) {
        Words words = request.ownWords();
        // Rounded up, so that the challenge lasts its whole time and a prompt answer does not count as late.
        ButtonData data = ButtonData.of(FEATURE, request.personId().id(), ButtonData.minuteOf(request.now()) + 1);
        String packed = PackedOptions.pack(choices.resolve()) + words.code();
        String carried = " " + packed + " " + signature(request.tx(), request.personId(), data.step(), packed);
        Offer offer =
                Offer.of("", Offer.Kind.CHALLENGE, Player.Human.of(request.person()), words, choices, data.madeAt());
        CardTarget target = CardTarget.open(request.place(), Audience.EVERYONE, words);
        Card card = Card.of(
                offers.cardOf(request.tx(), offer, target)
                        .challenge(
                                request.now(), data.madeAt().plus(offer.kind().lasts())),
                ButtonRow.of(
                        data.button(words.plain("button.accept"), "a" + carried).styled(Button.Style.SUCCESS),
                        data.button(words.plain("button.cancel"), "c" + carried)),
                ButtonRow.of(data.button(words.plain("button.rules"), "r" + carried)));
        Text about = remark.isEmpty() ? RuleWords.heading(words, offer.options(), words.text("opener.you")) : remark;
        return new Suggestion(
                words.plain(titleKey),
                about.plain(),
                card.onClockBehindBy(Duration.between(request.tx().calendar(), request.now())));
    }

    private String signature(Tx tx, PersonId opener, int minute, String packed) {
        return signatures.sign(
                tx, String.join(" ", opener.platform(), opener.id(), String.valueOf(minute), packed), SIGNATURE);
    }
}
