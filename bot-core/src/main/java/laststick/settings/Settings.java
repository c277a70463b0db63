package laststick.settings;

import java.util.Optional;
import laststick.chat.Button;
import laststick.chat.Card;
import laststick.chat.CommandSpec;
import laststick.chat.Event;
import laststick.chat.Place;
import laststick.chat.Text;
import laststick.options.Choices;
import laststick.routing.ButtonData;
import laststick.routing.CommandRoute;
import laststick.routing.Hooks;
import laststick.routing.Kit;
import laststick.routing.Request;
import laststick.store.Tx;
import laststick.text.Words;

/** {@code /settings}: a group's defaults for its admins, and in a direct message one's own. */
public final class Settings {
    private final Hooks hooks;
    private final Chats chats;
    private final Rulebook rulebook;

    /** @param operator the rules of the configuration file */
    public Settings(Kit kit, Choices operator) {
        hooks = kit.hooks();
        chats = new Chats(kit);
        rulebook = new Rulebook(chats, operator);
        kit.routes()
                .command(CommandRoute.of("settings", CommandSpec.Listing.PROMINENT, this::command)
                        .withOptions()
                        .askingAdmin()
                        .evenAnonymously());
        kit.routes().menuButton("settings", this::show);
        kit.routes().adminButtons(SettingsCard.FEATURE, this::press);
        hooks.onForget(Hooks.ForgetStep.ERASE, (tx, person) -> chats.delete(tx, Place.directWith(person.id())));
    }

    public Chats chats() {
        return chats;
    }

    public Rulebook rulebook() {
        return rulebook;
    }

    /** Leads from the card of a {@link Hooks.AdminTool} back to the admin's page. */
    public static Button backButton(Words words) {
        return SettingsCard.backToAdmin(words);
    }

    private void command(Request request, Event.Command command) {
        if (request.place().isGuest()) {
            request.tell("settings.guest");
        } else if (!command.arguments().isBlank()) {
            if (mayChange(request) && change(request, command.arguments())) {
                SettingsCard saved = card(request);
                Card card = saved.page(Edit.RULES);
                request.reply().say(card.withText(Text.lines(saved.words().text("settings.saved"), card.text())));
            }
        } else {
            show(request);
        }
    }

    private void show(Request request) {
        if (request.place().isDirect() || request.admin()) {
            request.reply().say(card(request).page(Edit.RULES));
        } else {
            request.reply()
                    .say(Card.of(Text.paragraphs(
                            card(request).summary(), request.words().text("admin.only"))));
        }
    }

    private void press(Request request, ButtonData data) {
        Optional<Edit> edit = Edit.parse(data.action());
        if (edit.isEmpty()) {
            request.tell("button.unknown");
        } else if (mayChange(request) && change(request, edit.get().typed())) {
            request.reply().update(card(request).page(edit.get().page()));
            if (!edit.get().typed().isEmpty()) {
                request.reply().confirmIfSlow(() -> request.ownWords().text("settings.saved"));
            }
        }
    }

    private static boolean mayChange(Request request) {
        return request.place().isDirect() || request.requireAdmin();
    }

    private boolean change(Request request, String typed) {
        ChatSettings before = chats.of(request.tx(), request.place());
        Optional<ChatSettings> after = Changes.apply(request, typed, before)
                .filter(changed -> changed.equals(before) || Rulebook.isPossible(request, rulebook.merged(changed)));
        after.filter(changed -> !changed.equals(before))
                .ifPresent(changed -> chats.save(request.tx(), request.place(), changed));
        return after.isPresent();
    }

    /** The language is looked up afresh, since it may be what has just changed. */
    private SettingsCard card(Request request) {
        Tx tx = request.tx();
        Words own = chats.wordsOf(tx, request.person());
        Words words = request.reply().isPrivate() ? own : chats.wordsIn(tx, request.place(), own);
        ChatSettings settings = chats.of(tx, request.place());
        return new SettingsCard(words, request.place(), settings, rulebook.merged(settings), hooks.adminTools());
    }
}
