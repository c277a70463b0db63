package laststick.telegram;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import laststick.chat.CommandSpec;
import laststick.chat.CommandSpec.Listing;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.telegram.telegrambots.meta.api.methods.commands.SetMyCommands;
import org.telegram.telegrambots.meta.api.objects.commands.BotCommand;
import org.telegram.telegrambots.meta.api.objects.commands.scope.BotCommandScope;
import org.telegram.telegrambots.meta.api.objects.commands.scope.BotCommandScopeAllGroupChats;
import org.telegram.telegrambots.meta.api.objects.commands.scope.BotCommandScopeAllPrivateChats;

/** Registers the command menus in each language: the full one for private chats, and a short one for groups. */
final class CommandMenus {
    private static final Logger log = LoggerFactory.getLogger(CommandMenus.class);
    /** Telegram shows the list without a language to everyone who has none of their own. */
    private static final String ANY_LANGUAGE = "";

    private final BotApi api;
    private final List<CommandSpec> commands;
    private final Timing timing;

    CommandMenus(BotApi api, List<CommandSpec> commands, Timing timing) {
        this.api = api;
        this.commands = commands;
        this.timing = timing;
    }

    /** Returns when Telegram has taken or refused each menu. */
    void register() throws InterruptedException {
        Set<String> languages = new TreeSet<>(Set.of(ANY_LANGUAGE));
        commands.forEach(
                command -> languages.addAll(command.description().others().keySet()));
        for (String language : languages) {
            register(new BotCommandScopeAllPrivateChats(), language, Set.of(Listing.PROMINENT, Listing.ORDINARY));
            register(new BotCommandScopeAllGroupChats(), language, Set.of(Listing.PROMINENT));
        }
    }

    private void register(BotCommandScope scope, String language, Set<Listing> listed) throws InterruptedException {
        List<BotCommand> menu = new ArrayList<>();
        for (CommandSpec command : commands) {
            if (listed.contains(command.listing())) {
                CommandSpec.Translated words = command.description();
                menu.add(new BotCommand(command.name(), words.others().getOrDefault(language, words.english())));
            }
        }
        if (!menu.isEmpty()) {
            send(SetMyCommands.builder()
                    .commands(menu)
                    .scope(scope)
                    .languageCode(language.equals(ANY_LANGUAGE) ? null : language)
                    .build());
        }
    }

    private void send(SetMyCommands menu) throws InterruptedException {
        Reply reply = api.await(menu, timing.quickCall());
        for (int failures = 1; !reply.isOk() && !reply.isRefused(); failures++) {
            Thread.sleep(timing.pauseAfter(reply, failures).toMillis());
            reply = api.await(menu, timing.quickCall());
        }
        if (reply.isRefused()) {
            log.warn("Telegram refused a command menu: {}", reply.problem());
        }
    }
}
