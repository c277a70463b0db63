package laststick.features.settings;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import laststick.platform.Button;
import laststick.platform.Card;
import laststick.platform.CommandSpec;
import laststick.platform.Event;
import laststick.platform.Place;
import laststick.platform.Text;
import laststick.rules.options.PartialOptions;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.CommandRoute;
import laststick.runtime.routing.Hooks;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** {@code /settings}: a group's defaults for its admins, and in a direct message one's own. */
public final class SettingsModule {
    private final Hooks hooks;
    private final ChatRepository chats;
    private final ChatPolicy policy;
    private final List<Consumer<Request>> listeners = new ArrayList<>();
    private final List<Consumer<Request>> resets = new ArrayList<>();
    private final Map<String, BiConsumer<Request, String>> typedTools = new HashMap<>();

    /** @param operator the rules of the configuration file */
    public SettingsModule(Services services, PartialOptions operator) {
        hooks = services.hooks();
        chats = new ChatRepository(services);
        policy = new ChatPolicy(chats, operator);
        services.routes()
                .command(CommandRoute.of("settings", CommandSpec.Listing.PROMINENT, this::command)
                        .withOptions()
                        .withField(ZoneChange.KEY, CommandSpec.Kind.KEYED, List.of())
                        .withField("bar", CommandSpec.Kind.PERSON, List.of())
                        .withField("unbar", CommandSpec.Kind.PERSON, List.of())
                        .withField("hide", CommandSpec.Kind.PERSON, List.of())
                        .withField("unhide", CommandSpec.Kind.PERSON, List.of())
                        .withField("champion", CommandSpec.Kind.KEYED, List.of())
                        .askingAdmin()
                        .evenAnonymously());
        services.routes().adminMenuButton("settings", this::show);
        services.routes().adminButtons(SettingsCard.FEATURE, this::press);
        hooks.onForget(Hooks.ForgetStep.ERASE, (tx, person) -> chats.delete(tx, Place.directWith(person.id())));
    }

    public ChatRepository chats() {
        return chats;
    }

    public ChatPolicy policy() {
        return policy;
    }

    /** Has {@code /settings WORD REST} by a group's admin call the tool with the rest. An anonymous admin may have no other way to it. */
    public void addTypedTool(String word, BiConsumer<Request, String> tool) {
        typedTools.put(word, tool);
    }

    /** The hook is given the act that has just changed a chat's settings. */
    public void onChange(Consumer<Request> hook) {
        listeners.add(hook);
    }

    /** The hook is given the act that has just reset a chat's settings, for what a feature keeps itself. */
    public void onReset(Consumer<Request> hook) {
        resets.add(hook);
    }

    /** Leads from the card of a {@link Hooks.AdminTool} back to the admin's page. */
    public static Button backButton(Words words) {
        return SettingsCard.backToAdmin(words);
    }

    private void command(Request request, Event.Command command) {
        String typed = command.arguments().strip();
        if (request.place().isGuest()) {
            request.tell(PolicyDenial.noGroup(request, "settings.guest"));
        } else if (typed.isEmpty()) {
            show(request);
        } else {
            checkRight(request).ifPresentOrElse(request::tell, () -> obey(request, typed));
        }
    }

    private void obey(Request request, String typed) {
        String[] words = typed.split("[\\s=]+", 2);
        BiConsumer<Request, String> tool = typedTools.get(words[0].toLowerCase(Locale.ROOT));
        if (tool != null && request.place().isGroup()) {
            tool.accept(request, words.length > 1 ? words[1] : "");
            return;
        }
        change(request, typed, saved -> {
            Card card = saved.page(OptionEdit.RULES);
            request.reply().say(card.withText(Text.lines(saved.words().text("settings.saved"), card.text())));
        });
    }

    private void show(Request request) {
        SettingsCard settings = card(request);
        Card front = settings.page(OptionEdit.RULES);
        Text typed = request.act().interaction().anonymous() ? settings.words().text("settings.typed") : Text.EMPTY;
        request.reply()
                .say(checkRight(request)
                        .map(denial -> Card.of(Text.paragraphs(settings.summary(), denial.apply(settings.words()))))
                        .orElseGet(() -> front.withText(Text.paragraphs(front.text(), typed))));
    }

    private void press(Request request, ButtonData data) {
        OptionEdit edit = OptionEdit.parse(data.action()).orElse(null);
        if (edit == null) {
            request.tell("button.unknown");
            return;
        }
        Optional<PolicyDenial> denial = checkRight(request);
        if (denial.isPresent()) {
            request.tell(denial.get());
            return;
        }
        change(request, edit.typed(), saved -> {
            request.reply().update(saved.page(edit.page()));
            if (!edit.typed().isEmpty()) {
                request.reply().confirmIfSlow(() -> request.ownWords().text("settings.saved"));
            }
        });
    }

    private static Optional<PolicyDenial> checkRight(Request request) {
        return request.place().isDirect() ? Optional.empty() : PolicyDenial.unlessAdmin(request);
    }

    /** Saves the typed changes and hands on the new card, or tells the person what is wrong with them. */
    private void change(Request request, String typed, Consumer<SettingsCard> then) {
        ChatSettings before = chats.of(request.tx(), request.place());
        ChatSettings after = SettingsChanges.apply(request, typed, before).orElse(null);
        if (after == null) {
            return;
        }
        if (!after.equals(before)) {
            Optional<PolicyDenial> denial = ChatPolicy.checkPossible(policy.merged(after));
            if (denial.isPresent()) {
                request.tell(denial.get());
                return;
            }
            chats.save(request.tx(), request.place(), after);
            listeners.forEach(hook -> hook.accept(request));
        }
        if (SettingsChanges.resets(typed)) {
            resets.forEach(hook -> hook.accept(request));
        }
        then.accept(card(request));
    }

    /** The language is looked up afresh, since it may be what has just changed. */
    private SettingsCard card(Request request) {
        Tx tx = request.tx();
        Words own = chats.wordsOf(tx, request.person());
        Words words = request.reply().isPrivate() ? own : chats.wordsIn(tx, request.place(), own);
        ChatSettings settings = chats.of(tx, request.place());
        return new SettingsCard(
                words, request.place(), settings, policy.merged(settings), hooks.adminTools(), tx.calendar());
    }
}
