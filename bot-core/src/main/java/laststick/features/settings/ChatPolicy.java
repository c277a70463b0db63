package laststick.features.settings;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import laststick.platform.Place;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.rules.nim.Level;
import laststick.rules.options.Option;
import laststick.rules.options.Parsed;
import laststick.rules.options.PartialOptions;
import laststick.runtime.parsing.OptionParser;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** Knows what a chat's settings allow: which rules, in which rooms, and whether against the bot. */
public final class ChatPolicy {
    private final ChatRepository chats;
    private final PartialOptions operator;

    ChatPolicy(ChatRepository chats, PartialOptions operator) {
        this.chats = chats;
        this.operator = operator;
    }

    /** What holds in a chat where a command says nothing: its own settings, else the operator's. */
    public PartialOptions defaults(Tx tx, Place chat) {
        return merged(chats.of(tx, chat));
    }

    /** The choices at a level that a newcomer can beat, unless they hold one. */
    public static PartialOptions forNewcomers(PartialOptions choices) {
        return choices.over(PartialOptions.NONE.with(Option.LEVEL, Level.EASY.code()));
    }

    public boolean isLocked(Tx tx, Place chat) {
        return chats.isOn(tx, chat, Toggle.LOCK);
    }

    /** Lays typed options over others, provided that they are understood, allowed here and possible together. If not, the person is told why. */
    public Optional<PartialOptions> apply(Request request, String typed, PartialOptions base) {
        Parsed parsed = OptionParser.parse(typed);
        if (!(parsed instanceof Parsed.Understood understood)) {
            request.tell(words -> Problems.explain(words, (Parsed.Problem) parsed));
            return Optional.empty();
        }
        PartialOptions merged = understood.choices().over(base);
        Optional<PolicyDenial> denial =
                checkLock(request.tx(), request.place(), merged, base).or(() -> checkPossible(merged));
        denial.ifPresent(request::tell);
        return denial.isEmpty() ? Optional.of(merged) : Optional.empty();
    }

    /** Checks that the admins allow play where the person acts, and that the bot may write there. A guest needs no permission. */
    public Optional<PolicyDenial> checkPlace(Request request) {
        List<String> missing = request.act().interaction().missingPermissions();
        return checkRoom(request.tx(), request.place())
                .or(() -> PolicyDenial.unless(
                        missing.isEmpty() || request.place().isGuest(),
                        "permission.missing",
                        String.join(", ", missing)));
    }

    public Optional<PolicyDenial> checkRoom(Tx tx, Place place) {
        ChatSettings settings = chats.of(tx, place);
        return settings.allowsPlayIn(place.wholeRoom())
                ? Optional.empty()
                : Optional.of(words -> words.text("rooms.elsewhere", rooms(words, place, settings)));
    }

    public Optional<PolicyDenial> checkBot(Tx tx, Place chat) {
        return PolicyDenial.unless(chats.isOn(tx, chat, Toggle.BOTS), "bots.refused");
    }

    /** Checks rules that were chosen earlier or elsewhere against those that the admins may have locked. */
    public Optional<PolicyDenial> checkLock(Tx tx, Place chat, PartialOptions chosen) {
        return checkLock(tx, chat, chosen, defaults(tx, chat));
    }

    PartialOptions merged(ChatSettings settings) {
        return settings.rules().over(operator);
    }

    private Optional<PolicyDenial> checkLock(Tx tx, Place chat, PartialOptions wanted, PartialOptions held) {
        return Arrays.stream(Option.values())
                .filter(option -> option.lockable() && !wanted.orDefault(option).equals(held.orDefault(option)))
                .findFirst()
                .flatMap(option -> PolicyDenial.unless(
                        !isLocked(tx, chat), "rules.locked", option.key() + "=" + held.orDefault(option)));
    }

    static Optional<PolicyDenial> checkPossible(PartialOptions merged) {
        return merged.problem().map(problem -> words -> Problems.explain(words, problem));
    }

    static Text rooms(Words words, Place chat, ChatSettings settings) {
        return Text.join(
                ", ",
                settings.rooms().stream()
                        .map(room -> Text.of(new Span.Room(
                                new Place(chat.platform(), chat.kind(), chat.chat(), room),
                                room.isEmpty() ? words.plain("rooms.main") : words.plain("rooms.numbered", room))))
                        .toList());
    }
}
