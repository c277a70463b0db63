package laststick.settings;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import laststick.chat.Place;
import laststick.chat.Span;
import laststick.chat.Text;
import laststick.options.Choices;
import laststick.options.Option;
import laststick.options.OptionParser;
import laststick.options.Parsed;
import laststick.routing.Request;
import laststick.store.Tx;
import laststick.text.Words;

/** Decides what may be played where. Whatever it refuses, it tells the person why. */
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

    public boolean isLocked(Tx tx, Place chat) {
        return chats.isOn(tx, chat, Toggle.LOCK);
    }

    /** Lays typed options over others, provided that they are understood, allowed here and possible together. */
    public Optional<Choices> apply(Request request, String typed, Choices base) {
        Parsed parsed = OptionParser.parse(typed);
        if (!(parsed instanceof Parsed.Understood understood)) {
            request.tell(words -> Problems.explain(words, (Parsed.Problem) parsed));
            return Optional.empty();
        }
        Choices merged = understood.choices().over(base);
        return keepsLock(request, merged, base) && isPossible(request, merged) ? Optional.of(merged) : Optional.empty();
    }

    /** Whether rules that were chosen earlier may still be played here, now that the admins may have locked others. */
    public boolean stillAllows(Request request, Choices chosen) {
        return keepsLock(request, chosen, defaults(request.tx(), request.place()));
    }

    /** Whether a match card may be put here, by the admins' wish and the bot's permissions. */
    public boolean allowsPlay(Request request) {
        Place here = request.place();
        ChatSettings settings = chats.of(request.tx(), here);
        if (!settings.allowsPlayIn(here.wholeRoom())) {
            request.tell(words -> words.text("rooms.elsewhere", rooms(words, here, settings)));
            return false;
        }
        List<String> missing = request.act().interaction().missingPermissions();
        if (!missing.isEmpty()) {
            request.tell("permission.missing", String.join(", ", missing));
        }
        return missing.isEmpty();
    }

    public boolean allowsBot(Request request) {
        boolean allowed = chats.isOn(request.tx(), request.place(), Toggle.BOTS);
        if (!allowed) {
            request.tell("bots.refused");
        }
        return allowed;
    }

    Choices merged(ChatSettings settings) {
        return settings.rules().over(operator);
    }

    private boolean keepsLock(Request request, Choices wanted, Choices held) {
        Optional<Option> broken = Arrays.stream(Option.values())
                .filter(option -> option.lockable() && !wanted.orDefault(option).equals(held.orDefault(option)))
                .findFirst()
                .filter(option -> isLocked(request.tx(), request.place()));
        broken.ifPresent(option -> request.tell("rules.locked", option.key() + "=" + held.orDefault(option)));
        return broken.isEmpty();
    }

    static boolean isPossible(Request request, Choices merged) {
        Optional<Parsed.Problem> problem = merged.problem();
        problem.ifPresent(found -> request.tell(words -> Problems.explain(words, found)));
        return problem.isEmpty();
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
