package laststick.help;

import laststick.chat.Abilities;
import laststick.chat.Card;
import laststick.chat.CommandSpec;
import laststick.chat.Text;
import laststick.nim.Rules;
import laststick.options.Options;
import laststick.routing.CommandRoute;
import laststick.routing.Kit;
import laststick.routing.Request;
import laststick.routing.Routes;
import laststick.settings.RuleWords;
import laststick.settings.Rulebook;
import laststick.text.Words;

/** Registers the welcome, {@code /help} and {@code /rules}. */
public final class Help {
    private Help() {}

    public static void register(Kit kit, Rulebook rulebook) {
        Routes routes = kit.routes();
        Welcome welcome = new Welcome(kit.store(), routes, rulebook);
        routes.command(
                CommandRoute.of("start", CommandSpec.Listing.UNLISTED, (request, command) -> welcome.greet(request))
                        .evenAnonymously());
        routes.added(welcome::greet);
        routes.chatter(welcome::answerChatter);
        routes.command(
                CommandRoute.of("rules", CommandSpec.Listing.PROMINENT, (request, command) -> rules(request, rulebook))
                        .evenAnonymously());
        routes.command(CommandRoute.of(
                        "help", CommandSpec.Listing.PROMINENT, (request, command) -> guide(routes, rulebook, request))
                .evenAnonymously());
    }

    /** Where the whole group has to see the answer, it is the short one. */
    private static void guide(Routes routes, Rulebook rulebook, Request request) {
        boolean seenByAll = !request.place().isDirect() && !request.reply().isPrivate();
        Words words = request.words();
        Text options = words.text(request.reply().has(Abilities.Trait.COMMAND_FIELDS) ? "help.fields" : "help.typed");
        request.reply()
                .say(Menu.under(
                        routes,
                        request,
                        words,
                        seenByAll ? "help.short" : "help.full",
                        options,
                        lastStick(rulebook, request, words)));
    }

    /** What taking the last stick does under this chat's rules. */
    static Text lastStick(Rulebook rulebook, Request request, Words words) {
        Rules rules = rulebook.defaults(request.tx(), request.place()).resolve().rules();
        return words.text(rules.lastWins() ? "legend.wins" : "legend.loses");
    }

    private static void rules(Request request, Rulebook rulebook) {
        Words words = request.words();
        Options options = rulebook.defaults(request.tx(), request.place()).resolve();
        Rules rules = options.rules();
        Text opener = words.text(request.place().isDirect() ? "opener.you" : "opener.any");
        Text explained = Text.lines(
                words.text(rules.capped() ? "rules.take.three" : "rules.take.row"),
                lastStick(rulebook, request, words),
                options.duel() ? words.text("duel.how") : Text.EMPTY,
                options.boards() > 1
                        ? words.text(options.duel() ? "rules.boards.duel" : "rules.boards", options.boards() / 2 + 1)
                        : Text.EMPTY,
                options.tokens() ? words.text("legend.token") : Text.EMPTY,
                options.fuse()
                        .map(fuse -> words.text("rules.fuse", fuse.toSeconds()))
                        .orElse(Text.EMPTY),
                options.twoTaps() ? words.text("rules.taps") : Text.EMPTY);
        Text change = words.text(rulebook.isLocked(request.tx(), request.place()) ? "settings.locked" : "rules.change");
        request.reply().say(Card.of(Text.paragraphs(RuleWords.heading(words, options, opener), explained, change)));
    }
}
