package laststick.discord;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import laststick.chat.CommandSpec;
import laststick.chat.CommandSpec.Kind;
import laststick.chat.CommandSpec.Parameter;
import laststick.chat.CommandSpec.Translated;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import net.dv8tion.jda.api.interactions.DiscordLocale;
import net.dv8tion.jda.api.interactions.IntegrationType;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import net.dv8tion.jda.api.interactions.commands.build.Commands;
import net.dv8tion.jda.api.interactions.commands.build.OptionData;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The core's commands as Discord lists them: global, and usable wherever the app or its user is. */
final class SlashCommands {
    private static final Logger LOG = LoggerFactory.getLogger(SlashCommands.class);
    private static final int LONGEST_NAME = 32;
    private static final int LONGEST_DESCRIPTION = 100;
    private static final int LONGEST_PAUSE_SECONDS = 300;

    private final List<CommandSpec> specs;
    private volatile boolean userInstall = true;

    SlashCommands(List<CommandSpec> specs) {
        this.specs = specs.stream()
                .filter(spec -> spec.listing() != CommandSpec.Listing.UNLISTED)
                .toList();
    }

    /** The command behind an entry of the menu on a person. Interactions carry the English label. */
    String behindMenu(String label) {
        return specs.stream()
                .filter(spec -> spec.personMenu() != null && label.equals(menuLabel(spec.personMenu())))
                .map(CommandSpec::name)
                .findFirst()
                .orElse(label);
    }

    boolean isBare(String command, String option) {
        return specs.stream()
                .filter(spec -> spec.name().equals(command))
                .flatMap(spec -> spec.parameters().stream())
                .anyMatch(parameter -> parameter.name().equals(option) && parameter.kind() == Kind.BARE);
    }

    /** Replaces the registered commands in the background. Until it succeeds, those of the last run still work. */
    void register(Gateway gateway, JDA first, Threads threads) {
        threads.later(Duration.ZERO, () -> register(gateway, first, threads, 1));
    }

    private void register(Gateway gateway, JDA jda, Threads threads, int pauseSeconds) {
        Consumer<Throwable> retry = failure -> {
            int status = failure instanceof ErrorResponseException refusal ? refusal.getResponse().code : 0;
            if (status == Answer.UNAUTHORIZED) {
                gateway.rejectToken();
            } else if (status == Answer.BAD_REQUEST && userInstall) {
                // One switch that was missed in the developer portal must not leave the bot without any command.
                LOG.warn(
                        "Discord refused the commands ({}), so they are registered for servers only."
                                + " Switch on User Install in the developer portal, and restart.",
                        failure.getMessage());
                userInstall = false;
                register(gateway, jda, threads, pauseSeconds);
            } else if (!gateway.hasEnded()) {
                LOG.warn(
                        "Discord has not taken the commands: {}. Trying again in {} s.",
                        failure.getMessage(),
                        pauseSeconds);
                int next = Math.min(2 * pauseSeconds, LONGEST_PAUSE_SECONDS);
                threads.later(Duration.ofSeconds(pauseSeconds), () -> {
                    register(gateway, Objects.requireNonNullElse(gateway.jda(), jda), threads, next);
                });
            }
        };
        try {
            jda.updateCommands().addCommands(declarations()).queue(null, retry);
        } catch (RejectedExecutionException e) {
            retry.accept(e);
        } catch (IllegalArgumentException e) {
            LOG.error("A command breaks Discord's rules, so none is registered", e);
        }
    }

    private List<CommandData> declarations() {
        List<CommandData> commands = new ArrayList<>();
        for (CommandSpec spec : specs) {
            commands.add(
                    Commands.slash(spec.name(), Bodies.cut(spec.description().english(), LONGEST_DESCRIPTION))
                            .setDescriptionLocalizations(localized(spec.description(), LONGEST_DESCRIPTION))
                            .addOptions(spec.parameters().stream()
                                    .map(SlashCommands::option)
                                    .sorted(Comparator.comparing(option -> !option.isRequired()))
                                    .toList()));
            Translated menu = spec.personMenu();
            if (menu != null) {
                commands.add(Commands.user(menuLabel(menu)).setNameLocalizations(localized(menu, LONGEST_NAME)));
            }
        }
        if (userInstall) {
            commands.forEach(command ->
                    command.setIntegrationTypes(IntegrationType.ALL).setContexts(InteractionContextType.ALL));
        }
        return commands;
    }

    private static String menuLabel(Translated menu) {
        return Bodies.cut(menu.english(), LONGEST_NAME);
    }

    private static OptionData option(Parameter parameter) {
        OptionType type = parameter.kind() == Kind.PERSON ? OptionType.USER : OptionType.STRING;
        String description = Bodies.cut(parameter.description().english(), LONGEST_DESCRIPTION);
        OptionData option = new OptionData(type, parameter.name(), description, parameter.kind() == Kind.BARE)
                .setDescriptionLocalizations(localized(parameter.description(), LONGEST_DESCRIPTION));
        parameter.choices().forEach(choice -> option.addChoice(choice, choice));
        return option;
    }

    /** Discord has no bare {@code es} or {@code pt}, so a language fills each of its regions. */
    private static Map<DiscordLocale, String> localized(Translated wording, int longest) {
        Map<DiscordLocale, String> byLocale = new EnumMap<>(DiscordLocale.class);
        for (DiscordLocale locale : DiscordLocale.values()) {
            String words = wording.others().get(locale.getLocale().replaceFirst("-.*", ""));
            if (words != null) {
                byLocale.put(locale, Bodies.cut(words, longest));
            }
        }
        return byLocale;
    }
}
