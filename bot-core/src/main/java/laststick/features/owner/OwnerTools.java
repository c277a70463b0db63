package laststick.features.owner;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import laststick.platform.Button;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Routes;
import laststick.runtime.text.Words;

/** Where features add to {@code /owner}. Whatever is registered here runs only for an owner, in their direct message. */
public final class OwnerTools {
    static final String NAME = "owner";
    static final String FRONT = "front";

    private final Routes routes;
    private final Set<PersonId> owners;
    private final Map<String, BiConsumer<Request, String>> words = new LinkedHashMap<>();
    private final List<Function<Request, Button>> front = new ArrayList<>();
    private final List<BiFunction<Request, Place, Button>> forGroup = new ArrayList<>();

    OwnerTools(Routes routes, Set<PersonId> owners) {
        this.routes = routes;
        this.owners = Set.copyOf(owners);
    }

    public Set<PersonId> owners() {
        return owners;
    }

    /** Handles {@code /owner WORD rest}, given the rest. The word is in lower case. */
    public void addWord(String word, BiConsumer<Request, String> handler) {
        words.put(word, handler);
    }

    /** Adds a button to the card. Its presses go to {@link #buttons}. */
    public void addButton(Function<Request, Button> button) {
        front.add(button);
    }

    /** Adds a button to the page of each of the busiest groups. */
    public void addGroupButton(BiFunction<Request, Place, Button> button) {
        forGroup.add(button);
    }

    /** As {@link Routes#buttons}, with the rights checked at every press. */
    public void buttons(String feature, BiConsumer<Request, ButtonData> handler) {
        routes.buttons(feature, (request, data) -> {
            if (admits(request)) {
                handler.accept(request, data);
            } else {
                request.tell("owner.only");
            }
        });
    }

    /** Leads from a page back to the card. */
    public static Button back(Words words) {
        return ButtonData.of(NAME, "", 0).button(words.plain("button.back"), FRONT);
    }

    boolean admits(Request request) {
        return request.place().isDirect() && owners.contains(request.personId());
    }

    List<String> typedWords() {
        return List.copyOf(words.keySet());
    }

    Optional<BiConsumer<Request, String>> handlerOf(String word) {
        return Optional.ofNullable(words.get(word));
    }

    List<Button> frontButtons(Request request) {
        return front.stream().map(button -> button.apply(request)).toList();
    }

    List<Button> groupButtons(Request request, Place group) {
        return forGroup.stream().map(button -> button.apply(request, group)).toList();
    }
}
