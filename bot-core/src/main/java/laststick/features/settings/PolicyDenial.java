package laststick.features.settings;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import laststick.platform.Abilities;
import laststick.platform.Event;
import laststick.platform.Text;
import laststick.runtime.routing.Request;
import laststick.runtime.text.Words;

/** Why someone may not do what they ask, in any language. A check returns one, and its caller tells it. */
public interface PolicyDenial extends Function<Words, Text> {
    /** Nothing if it is allowed, and otherwise this line of wording. */
    static Optional<PolicyDenial> unless(boolean allowed, String key, Object... values) {
        return allowed ? Optional.empty() : Optional.of(words -> words.text(key, values));
    }

    /** For what only a group's admins may do. */
    static Optional<PolicyDenial> unlessAdmin(Request request) {
        // A press names the real person, whom the platform may not own up to if they are an anonymous admin.
        boolean mayBeHidden =
                request.act() instanceof Event.Press && !request.reply().has(Abilities.Trait.COMMAND_FIELDS);
        return unless(request.admin(), request.adminUnknown() ? "admin.unknown" : "admin.only")
                .map(denial ->
                        mayBeHidden ? words -> Text.lines(denial.apply(words), words.text("admin.anonymous")) : denial);
    }

    /** For what only a group that the bot belongs to has. A missing permission can make the bot a guest in one. */
    static PolicyDenial noGroup(Request request, String key) {
        List<String> missing = request.act().interaction().missingPermissions();
        return words ->
                missing.isEmpty() ? words.text(key) : words.text("permission.missing", String.join(", ", missing));
    }
}
