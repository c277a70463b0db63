package laststick.runtime.routing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import laststick.platform.CommandSpec;
import laststick.platform.Event;

/** Which feature handles which act. Features fill it while the core is assembled, and after that it is only read. */
public final class Routes {
    /** The {@link ButtonData#feature} of the main menu's buttons. */
    public static final String MENU = "menu";

    private static final String LINK_COMMAND = "start";

    /** What to do about one act, and what has to be known or true first. */
    public record Route(boolean asksAdmin, boolean allowsAnonymous, Consumer<Request> handler) {}

    private record Buttons(boolean asksAdmin, BiConsumer<Request, ButtonData> handler) {}

    private final Map<String, CommandRoute> commands = new LinkedHashMap<>();
    private final Map<String, Buttons> buttons = new HashMap<>();
    private final Map<String, BiConsumer<Request, String>> links = new HashMap<>();
    private final List<BiPredicate<Request, String>> typed = new ArrayList<>();
    private BiConsumer<Request, Event.InlineQuery> search = (request, query) -> {};
    private BiConsumer<Request, Event.Tap> taps = (request, tap) -> {};
    private Consumer<Request> added = request -> {};
    private Consumer<Request> chatter = request -> {};

    public void command(CommandRoute route) {
        putOnce(commands, route.spec().name(), route);
    }

    /** A command without arguments for a private screen, and the link of the same name that leads there from a group. */
    public void screen(String name, Consumer<Request> open) {
        screen(name, CommandSpec.Listing.DIRECT, open);
    }

    public void screen(String name, CommandSpec.Listing listing, Consumer<Request> open) {
        command(CommandRoute.of(name, listing, (request, command) -> open.accept(request))
                .evenAnonymously());
        link(name, (request, rest) -> open.accept(request));
    }

    /** Handles the buttons whose {@link ButtonData#feature} is this. {@code feature:action} sets one action apart. */
    public void buttons(String feature, BiConsumer<Request, ButtonData> handler) {
        putOnce(buttons, feature, new Buttons(false, handler));
    }

    /** The same, with {@link Request#admin} asked of the platform at every press. */
    public void adminButtons(String feature, BiConsumer<Request, ButtonData> handler) {
        putOnce(buttons, feature, new Buttons(true, handler));
    }

    /** Handles the main menu's button with this action. */
    public void menuButton(String action, Consumer<Request> handler) {
        buttons(MENU + ":" + action, (request, data) -> handler.accept(request));
    }

    /** The same, with {@link Request#admin} asked of the platform at every press. */
    public void adminMenuButton(String action, Consumer<Request> handler) {
        adminButtons(MENU + ":" + action, (request, data) -> handler.accept(request));
    }

    /** Whether the command exists, and the operator has not switched it off. */
    public boolean offers(String command) {
        CommandRoute route = commands.get(command);
        return route != null && route.spec().listing() != CommandSpec.Listing.UNLISTED;
    }

    /** Handles links into the direct message whose payload is {@code name} or {@code name_rest}, given the rest. */
    public void link(String name, BiConsumer<Request, String> handler) {
        putOnce(links, name, handler);
    }

    /** Offers text that is no command to a handler, which says whether it took it. No two may want the same text. */
    public void typed(BiPredicate<Request, String> handler) {
        typed.add(handler);
    }

    /** Answers text that no {@link #typed} handler has taken. */
    public void chatter(Consumer<Request> handler) {
        chatter = handler;
    }

    public void search(BiConsumer<Request, Event.InlineQuery> handler) {
        search = handler;
    }

    public void taps(BiConsumer<Request, Event.Tap> handler) {
        taps = handler;
    }

    public void added(Consumer<Request> handler) {
        added = handler;
    }

    public List<CommandSpec> specs() {
        return commands.values().stream().map(CommandRoute::spec).toList();
    }

    /** There is no route for an unknown command in a group, which may well be meant for another bot. */
    public Optional<Route> find(Event.Act act) {
        if (act instanceof Event.Press press) {
            return Optional.of(forPress(press));
        }
        if (act instanceof Event.Tap tap) {
            return Optional.of(new Route(false, false, request -> taps.accept(request, tap)));
        }
        if (act instanceof Event.Command command) {
            return forCommand(command);
        }
        if (act instanceof Event.Typed text) {
            return Optional.of(forText(text.text()));
        }
        if (act instanceof Event.InlineQuery query) {
            return Optional.of(new Route(false, false, request -> search.accept(request, query)));
        }
        return Optional.of(new Route(false, true, added));
    }

    private Route forPress(Event.Press press) {
        ButtonData data = ButtonData.parse(press.data()).orElse(null);
        Buttons found = data == null
                ? null
                : buttons.getOrDefault(data.feature() + ":" + data.action(), buttons.get(data.feature()));
        if (data == null || found == null) {
            return new Route(false, false, request -> request.tell("button.unknown"));
        }
        return new Route(found.asksAdmin, false, request -> found.handler.accept(request, data));
    }

    private Optional<Route> forCommand(Event.Command command) {
        boolean direct = command.interaction().place().isDirect();
        if (direct && command.name().equals(LINK_COMMAND)) {
            String[] payload = command.arguments().strip().split("_", 2);
            BiConsumer<Request, String> link = links.get(payload[0]);
            if (link != null) {
                return Optional.of(
                        new Route(false, false, request -> link.accept(request, payload.length > 1 ? payload[1] : "")));
            }
        }
        CommandRoute route = commands.get(command.name());
        if (route == null) {
            return direct ? Optional.of(forText("/" + command.name())) : Optional.empty();
        }
        return Optional.of(new Route(
                route.asksAdmin(),
                route.allowsAnonymous(),
                request -> route.handler().accept(request, command)));
    }

    private Route forText(String text) {
        return new Route(false, false, request -> {
            for (BiPredicate<Request, String> handler : typed) {
                if (handler.test(request, text)) {
                    return;
                }
            }
            chatter.accept(request);
        });
    }

    private static <T> void putOnce(Map<String, T> routes, String name, T route) {
        if (routes.put(name, route) != null) {
            throw new IllegalStateException("Two features claim " + name);
        }
    }
}
