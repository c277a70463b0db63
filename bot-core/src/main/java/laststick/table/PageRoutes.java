package laststick.table;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import laststick.platform.PageRequest;
import laststick.platform.PersonId;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;
import org.jspecify.annotations.Nullable;

/** Which class draws which screen of the page, and which handles which tap. It is filled while the core is assembled. */
final class PageRoutes {
    /** A place is empty for Home, a game's id, or a screen's name with perhaps a hyphen and more. */
    static final Pattern PLACE = Pattern.compile("[\\w-]{0,48}");

    /** A screen that is no game. Drawing it changes nothing. */
    interface Screen {
        /** There is none if the viewer may not see it. What follows the name's hyphen is untrusted. */
        Optional<Page.Message> draw(Tx tx, Viewer viewer, String rest);
    }

    /** Names another place to show, as when an invitation has become a match. It is asked before the screen is drawn. */
    interface Redirect {
        Optional<String> elsewhere(Tx tx, Viewer viewer, String rest);
    }

    /** Leads from a card's Table button to a screen. */
    interface Entrance {
        /** There is none if the person may not see it. */
        Optional<Welcome> welcome(Tx tx, PersonId person, String rest);
    }

    /**
     * What someone gets who presses Table.
     *
     * @param key of the line above the link
     * @param plays whether the link should sign them in
     * @param offer for the banner of a page that they have open, and null if the place is Home
     */
    record Welcome(String key, boolean plays, @Nullable Function<Viewer, PageMessages.Entry> offer) {}

    /** Handles one type of request, inside the dispatcher's transaction. It tells the person of a refusal itself. */
    interface Handler {
        Done handle(Request request, Viewer viewer, PageRequest asked);
    }

    /**
     * What came of a tap.
     *
     * @param changed whether it counts as done, even if the person was told something
     * @param opened the place that the page shows next, or null to stay
     */
    record Done(boolean changed, @Nullable String opened) {
        static final Done NOTHING = new Done(false, null);

        static Done opening(Optional<String> place) {
            return new Done(place.isPresent(), place.orElse(null));
        }
    }

    private final Map<String, Screen> screens = new HashMap<>();
    private final Map<String, Handler> taps = new HashMap<>();
    private final Map<String, Redirect> redirects = new HashMap<>();
    private final Map<String, Entrance> entrances = new HashMap<>();
    private final Set<String> forVisitors = new HashSet<>();
    private final Map<String, BiFunction<Tx, Viewer, Optional<PageMessages.Badge>>> badges = new HashMap<>();

    void screen(String name, Screen screen) {
        screens.put(name, screen);
    }

    void tap(String type, Handler handler) {
        taps.put(type, handler);
    }

    Optional<Page.Message> draw(Tx tx, Viewer viewer, String place) {
        String[] parts = place.split("-", 2);
        return Optional.ofNullable(screens.get(parts[0]))
                .filter(screen -> admits(viewer, parts[0]))
                .flatMap(screen -> screen.draw(tx, viewer, parts.length > 1 ? parts[1] : ""));
    }

    void redirect(String name, Redirect redirect) {
        redirects.put(name, redirect);
    }

    Optional<String> elsewhere(Tx tx, Viewer viewer, String place) {
        String[] parts = place.split("-", 2);
        return Optional.ofNullable(redirects.get(parts[0]))
                .filter(redirect -> admits(viewer, parts[0]))
                .flatMap(redirect -> redirect.elsewhere(tx, viewer, parts.length > 1 ? parts[1] : ""));
    }

    /** Opens the screen and the tap of this name to visitors. All others are for members alone. */
    void openToVisitors(String name) {
        forVisitors.add(name);
    }

    /** Opens the screen of this name to whoever has its address, as a group's match is, and to a card's Table button. */
    void openToOnlookers(String name, Entrance entrance) {
        entrances.put(name, entrance);
    }

    Optional<Welcome> welcome(Tx tx, PersonId person, String place) {
        String[] parts = place.split("-", 2);
        return Optional.ofNullable(entrances.get(parts[0]))
                .flatMap(entrance -> entrance.welcome(tx, person, parts.length > 1 ? parts[1] : ""));
    }

    /** Whether the viewer may use the screen or the tap of this name. */
    boolean admits(Viewer viewer, String name) {
        if (entrances.containsKey(name)) {
            return true;
        }
        return viewer.identity.isAnonymous()
                ? name.equals(Visits.NAME)
                : viewer.identity.isMember() || forVisitors.contains(name);
    }

    /** Has one of Home's tiles show the viewer's progress. It is asked whenever Home is drawn. */
    void badge(String tile, BiFunction<Tx, Viewer, Optional<PageMessages.Badge>> badge) {
        badges.put(tile, badge);
    }

    Map<String, PageMessages.Badge> badgesOf(Tx tx, Viewer viewer) {
        Map<String, PageMessages.Badge> shown = new HashMap<>();
        badges.forEach((tile, source) -> source.apply(tx, viewer).ifPresent(badge -> shown.put(tile, badge)));
        return shown;
    }

    Optional<Handler> handlerOf(String type) {
        return Optional.ofNullable(taps.get(type));
    }
}
