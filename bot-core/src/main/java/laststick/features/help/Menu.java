package laststick.features.help;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import laststick.features.game.TablePresence;
import laststick.features.settings.SettingsModule;
import laststick.platform.Abilities;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Text;
import laststick.runtime.delivery.Audience;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Routes;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** The menu and its two pages. Each feature handles its own buttons, through {@link Routes#menuButton}. */
record Menu(Routes routes, SettingsModule settings, TablePresence table, Function<Tx, Text> notice) {
    private static final String FRONT = "front";
    private static final String FRIENDS = "friends";
    private static final String MORE = "more";

    void register() {
        routes.menuButton(FRONT, request -> turnTo(request, front(request)));
        routes.adminMenuButton(FRIENDS, request -> turnTo(request, friends(request)));
        routes.adminMenuButton(MORE, request -> turnTo(request, more(request)));
    }

    Reach reach(Request request) {
        return new Reach(routes, settings, request);
    }

    /** The text with the menu under it. The buttons depend on the chat alone, so that a whole group can share them. */
    Card under(Request request, Words words, Text text) {
        Reach reach = reach(request);
        List<ButtonRow> rows = new ArrayList<>();
        if (reach.allows("play")) {
            rows.add(ButtonRow.of(button(words, "menu.bot", "bot").styled(Button.Style.PRIMARY)));
        }
        rows.add(ButtonRow.of(button(words, "menu.friend", FRIENDS)));
        List<Button> halves = new ArrayList<>();
        halves.add(button(words, "menu.puzzle", "puzzle"));
        halves.add(button(words, "menu.learn", "learn"));
        table.button("", new CardTarget(request.place(), Audience.EVERYONE, words.code(), false))
                .ifPresent(halves::add);
        halves.add(button(words, "menu.more", MORE));
        rows.addAll(ButtonRow.grid(2, halves));
        return Card.of(Text.paragraphs(notice.apply(request.tx()), text, whyClosed(reach, words)), rows);
    }

    /** A page takes the menu's place. Only a public menu whose pages can be private stays as it is, for the others. */
    private static void turnTo(Request request, Card page) {
        if (request.reply().isPrivate() && !request.press().ephemeral()) {
            request.reply().say(page);
        } else {
            request.reply().update(page);
        }
    }

    private Card front(Request request) {
        return under(request, request.words(), request.words().text("menu.ask"));
    }

    private Card friends(Request request) {
        Words words = request.words();
        Reach reach = reach(request);
        MenuPage page = new MenuPage(reach, words);
        boolean inputs = request.reply().has(Abilities.Trait.INPUT_BUTTONS);
        if (reach.hasCompany() && reach.allows("challenge")) {
            page.wide(button(words, "menu.open", "open"), "menu.open.about");
            if (inputs) {
                page.wide(
                        new Button(words.plain("menu.pick"), "challenge", Button.Style.PICK_PERSON), "menu.pick.about");
            } else {
                page.commands("challenge");
            }
        }
        if (request.reply().has(Abilities.Trait.SHARE_BUTTONS) && !reach.isSeenByAll()) {
            page.wide(new Button(words.plain("menu.share"), "", Button.Style.SHARE), "menu.share.about");
        }
        page.buttonOrCommand("invite", button(words, "menu.invite", "invite"));
        if (inputs) {
            page.button("join", new Button(words.plain("menu.code"), "join", Button.Style.FORM));
        } else {
            page.commands("join");
        }
        if (reach.allows("duel")) {
            page.half(button(words, "menu.duel", "friendduel"), "menu.duel.about");
        }
        page.button("party", button(words, "menu.party", "party"));
        page.button("find", button(words, "menu.find", "find"));
        page.commands("tournament");
        if (!request.place().isGroup()) {
            request.addToGroupButton().ifPresent(add -> page.wide(add, "menu.add.about"));
        }
        return page.card("menu.friend", whyClosed(reach, words), button(words, "button.back", FRONT));
    }

    private Card more(Request request) {
        Words words = request.words();
        Reach reach = reach(request);
        MenuPage page = new MenuPage(reach, words);
        if (reach.isSeenByAll()) {
            page.commands("play");
        } else if (reach.allows("play")) {
            if (reach.allows("duel")) {
                page.wide(button(words, "menu.botduel", "botduel"), "menu.duel.about");
            }
            page.half(button(words, "menu.play", "play"), "menu.play.about");
        }
        page.button("rush", button(words, "menu.rush", "rush"));
        page.buttonOrCommand("stats", button(words, "menu.stats", "stats"));
        page.buttonOrCommand("settings", button(words, "menu.settings", "settings"));
        page.commands("top", "history", "board", "rules", "forget");
        return page.card("menu.more", Text.EMPTY, button(words, "button.back", FRONT));
    }

    private static Text whyClosed(Reach reach, Words words) {
        return reach.closed().map(why -> why.apply(words)).orElse(Text.EMPTY);
    }

    private static Button button(Words words, String labelKey, String action) {
        return ButtonData.of(Routes.MENU, "", 0).button(words.plain(labelKey), action);
    }
}
