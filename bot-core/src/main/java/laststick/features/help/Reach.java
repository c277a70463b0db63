package laststick.features.help;

import java.util.Optional;
import laststick.features.settings.ChatPolicy;
import laststick.features.settings.PolicyDenial;
import laststick.features.settings.SettingsModule;
import laststick.features.settings.Toggle;
import laststick.platform.Place;
import laststick.rules.options.Option;
import laststick.rules.options.PartialOptions;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Routes;

/** What the person who asks can do in this chat. The menu and the guide offer nothing else. */
record Reach(Routes routes, SettingsModule settings, Request request) {
    /** Whether a whole group sees the answer. A button there must not post a message at every press. */
    boolean isSeenByAll() {
        return !place().isDirect() && !request.reply().isPrivate();
    }

    /** Why nobody can start a game in this room. */
    Optional<PolicyDenial> closed() {
        return policy().checkPlace(request);
    }

    /** A barred member is told so only where nobody else reads it. */
    Optional<PolicyDenial> bar() {
        return settings.chats()
                .groupId(request.tx(), place())
                .filter(group -> !isSeenByAll())
                .flatMap(group -> settings.chats().restrictions().checkBar(request.tx(), group, request.personId()));
    }

    /** Whether a game that is opened here can be seen, and joined, by others. */
    boolean hasCompany() {
        return !place().isDirect() && !request.act().interaction().privateOnly();
    }

    boolean allows(String command) {
        return routes.offers(command)
                && switch (command) {
                    case "play" ->
                        closed().or(() -> policy().checkBot(request.tx(), place()))
                                .isEmpty();
                    case "challenge", "invite" -> closed().isEmpty();
                    case "duel" -> closed().isEmpty() && lockAllowsADuel();
                    case "party" -> hasCompany() && closed().isEmpty();
                    case "tournament" ->
                        place().isGroup() && closed().isEmpty() && (request.admin() || !isForAdmins(command));
                    case "top" -> place().isGroup();
                    case "settings" -> place().isDirect() || request.admin();
                    default -> true;
                };
    }

    boolean isForAdmins(String command) {
        return place().isGroup()
                && (command.equals("settings")
                        || (command.equals("tournament")
                                && !settings.chats().isOn(request.tx(), place(), Toggle.TOURNAMENTS)));
    }

    private boolean lockAllowsADuel() {
        PartialOptions duel =
                policy().defaults(request.tx(), place()).with(Option.DUEL, "on").with(Option.TAKE, "row");
        return policy().checkLock(request.tx(), place(), duel).isEmpty();
    }

    private ChatPolicy policy() {
        return settings.policy();
    }

    private Place place() {
        return request.place();
    }
}
