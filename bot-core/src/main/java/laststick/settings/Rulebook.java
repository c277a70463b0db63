package laststick.settings;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import laststick.chat.Place;
import laststick.chat.Span;
import laststick.chat.Text;
import laststick.nim.Level;
import laststick.options.Choices;
import laststick.options.Option;
import laststick.options.OptionParser;
import laststick.options.Parsed;
import laststick.routing.Request;
import laststick.store.Tx;
import laststick.text.Words;

/** Knows what a chat's settings allow: which rules, in which rooms, and whether against the bot. */
public final class Rulebook {
    private final Chats chats;
    private final Choices operator;

    Rulebook(Chats chats, Choices operator) {
        this.chats = chats;
        this.operator = operator;
    }

    /** What holds in a chat where a command says nothing: its own settings, else the operator's. */
    public Choices defaults(Tx tx, Place chat) {
        return merged(chats.of(tx, chat));
    }

    /** The same for play at one tap: at a level that a newcomer can beat, unless one is saved. */
    public Choices forNewcomers(Tx tx, Place chat) {
        return defaults(tx, chat).over(Choices.NONE.with(Option.LEVEL, Level.EASY.code()));
    }

    public boolean isLocked(Tx tx, Place chat) {
        return chats.isOn(tx, chat, Toggle.LOCK);
    }

    /** Lays typed options over others, provided that they are understood, allowed here and possible together. If not, the person is told why. */
    public Optional<Choices> apply(Request request, String typed, Choices base) {
        Parsed parsed = OptionParser.parse(typed);
        if (!(parsed instanceof Parsed.Understood understood)) {
            request.tell(words -> Problems.explain(words, (Parsed.Problem) parsed));
            return Optional.empty();
        }
        Choices merged = understood.choices().over(base);
        Optional<Denial> denial =
                checkLock(request.tx(), request.place(), merged, base).or(() -> checkPossible(merged));
        denial.ifPresent(request::tell);
        return denial.isEmpty() ? Optional.of(merged) : Optional.empty();
    }

    /** Checks that the admins allow play where the person acts, and that the bot may write there. A guest needs no permission. */
    public Optional<Denial> checkPlace(Request request) {
        List<String> missing = request.act().interaction().missingPermissions();
        return checkRoom(request.tx(), request.place())
                .or(() -> Denial.unless(
                        missing.isEmpty() || request.place().isGuest(),
                        "permission.missing",
                        String.join(", ", missing)));
    }

    public Optional<Denial> checkRoom(Tx tx, Place place) {
        ChatSettings settings = chats.of(tx, place);
        return settings.allowsPlayIn(place.wholeRoom())
                ? Optional.empty()
                : Optional.of(words -> words.text("rooms.elsewhere", rooms(words, place, settings)));
    }

    public Optional<Denial> checkBot(Tx tx, Place chat) {
        return Denial.unless(chats.isOn(tx, chat, Toggle.BOTS), "bots.refused");
    }

    /** Checks rules that were chosen earlier or elsewhere against those that the admins may have locked. */
    public Optional<Denial> checkLock(Tx tx, Place chat, Choices chosen) {
        return checkLock(tx, chat, chosen, defaults(tx, chat));
    }

    /** @deprecated It also tells the person why not. Use {@link #checkLock}. */
    @Deprecated
    public boolean stillAllows(Request request, Choices chosen) {
        return passes(request, checkLock(request.tx(), request.place(), chosen));
    }

    /** @deprecated It also tells the person why not. Use {@link #checkPlace}. */
    @Deprecated
    public boolean allowsPlay(Request request) {
        return passes(request, checkPlace(request));
    }

    /** @deprecated It also tells the person why not. Use {@link #checkBot}. */
    @Deprecated
    public boolean allowsBot(Request request) {
        return passes(request, checkBot(request.tx(), request.place()));
    }

    private static boolean passes(Request request, Optional<Denial> denial) {
        denial.ifPresent(request::tell);
        return denial.isEmpty();
    }

    Choices merged(ChatSettings settings) {
        return settings.rules().over(operator);
    }

    private Optional<Denial> checkLock(Tx tx, Place chat, Choices wanted, Choices held) {
        return Arrays.stream(Option.values())
                .filter(option -> option.lockable() && !wanted.orDefault(option).equals(held.orDefault(option)))
                .findFirst()
                .flatMap(option -> Denial.unless(
                        !isLocked(tx, chat), "rules.locked", option.key() + "=" + held.orDefault(option)));
    }

    static Optional<Denial> checkPossible(Choices merged) {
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
