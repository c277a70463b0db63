package laststick.features.help;

import java.util.Optional;
import java.util.function.Function;
import laststick.features.game.TablePresence;
import laststick.features.settings.ChatPolicy;
import laststick.features.settings.PolicyDenial;
import laststick.features.settings.RuleWords;
import laststick.features.settings.SettingsModule;
import laststick.platform.Abilities;
import laststick.platform.Card;
import laststick.platform.CommandSpec;
import laststick.platform.Text;
import laststick.rules.nim.Rules;
import laststick.rules.options.ResolvedOptions;
import laststick.runtime.routing.CommandRoute;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Routes;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** Registers the menu, the welcome, {@code /help} and {@code /rules}. */
public final class HelpModule {
    private HelpModule() {}

    /** The notice is the owner's, and empty while there is none. */
    public static void register(
            Services services, SettingsModule settings, TablePresence table, Function<Tx, Text> notice) {
        Routes routes = services.routes();
        ChatPolicy policy = settings.policy();
        Menu menu = new Menu(routes, settings, table, notice);
        menu.register();
        Welcome welcome = new Welcome(services.store(), menu, policy);
        routes.command(
                CommandRoute.of("start", CommandSpec.Listing.UNLISTED, (request, command) -> welcome.greet(request))
                        .evenAnonymously());
        routes.added(welcome::greet);
        routes.chatter(welcome::answerChatter);
        routes.command(
                CommandRoute.of("rules", CommandSpec.Listing.PROMINENT, (request, command) -> rules(request, policy))
                        .evenAnonymously());
        routes.command(CommandRoute.of(
                        "help", CommandSpec.Listing.PROMINENT, (request, command) -> guide(menu, policy, request))
                .askingAdmin()
                .evenAnonymously());
    }

    /** Where the whole group has to see the answer, it is the short one. */
    private static void guide(Menu menu, ChatPolicy policy, Request request) {
        Reach reach = menu.reach(request);
        Optional<PolicyDenial> bar = reach.bar();
        if (bar.isPresent()) {
            request.tell(bar.get());
            return;
        }
        Words words = request.words();
        MenuPage page = new MenuPage(reach, words);
        page.commands("play", "challenge", "party", "tournament", "board", "rules");
        Text options = Text.EMPTY;
        if (!reach.isSeenByAll()) {
            page.commands("resign", "settings");
        }
        if (!reach.isSeenByAll() && !policy.isLocked(request.tx(), request.place())) {
            options = words.text(request.reply().has(Abilities.Trait.COMMAND_FIELDS) ? "help.fields" : "help.typed");
        }
        Text intro = words.text("help.intro", lastStick(policy, request, words));
        request.reply().say(menu.under(request, words, Text.paragraphs(intro, page.lines(), options)));
    }

    /** What taking the last stick does under this chat's rules. */
    static Text lastStick(ChatPolicy policy, Request request, Words words) {
        Rules rules = policy.defaults(request.tx(), request.place()).resolve().rules();
        return words.text(rules.lastWins() ? "legend.wins" : "legend.loses");
    }

    private static void rules(Request request, ChatPolicy policy) {
        Words words = request.words();
        ResolvedOptions options = policy.defaults(request.tx(), request.place()).resolve();
        Rules rules = options.rules();
        Text opener = words.text(request.place().isDirect() ? "opener.you" : "opener.any");
        Text explained = Text.lines(
                words.text(rules.capped() ? "rules.take.three" : "rules.take.row"),
                lastStick(policy, request, words),
                options.duel() ? words.text("duel.how") : Text.EMPTY,
                options.boards() > 1
                        ? words.text(options.duel() ? "rules.boards.duel" : "rules.boards", options.boards() / 2 + 1)
                        : Text.EMPTY,
                options.tokens() ? words.text("legend.token") : Text.EMPTY,
                options.fuse()
                        .map(fuse -> words.text("rules.fuse", fuse.toSeconds()))
                        .orElse(Text.EMPTY),
                options.twoTaps() ? words.text("rules.taps") : Text.EMPTY);
        Text change = words.text(policy.isLocked(request.tx(), request.place()) ? "settings.locked" : "rules.change");
        request.reply().say(Card.of(Text.paragraphs(RuleWords.heading(words, options, opener), explained, change)));
    }
}
