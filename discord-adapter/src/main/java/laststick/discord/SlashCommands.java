package laststick.discord;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import laststick.platform.CommandSpec;
import laststick.platform.CommandSpec.Kind;
import laststick.platform.CommandSpec.Parameter;
import laststick.platform.CommandSpec.Translated;
import laststick.platform.Text;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.components.label.Label;
import net.dv8tion.jda.api.components.textinput.TextInput;
import net.dv8tion.jda.api.components.textinput.TextInputStyle;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import net.dv8tion.jda.api.interactions.DiscordLocale;
import net.dv8tion.jda.api.interactions.IntegrationType;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.interactions.commands.Command;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import net.dv8tion.jda.api.interactions.commands.build.Commands;
import net.dv8tion.jda.api.interactions.commands.build.OptionData;
import net.dv8tion.jda.api.modals.Modal;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.utils.data.DataArray;
import okhttp3.RequestBody;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The core's commands as Discord lists them: global, and usable wherever the app or its user is. */
final class SlashCommands {
    private static final Logger LOG = LoggerFactory.getLogger(SlashCommands.class);
    private static final int LONGEST_WORDING = CommandData.MAX_DESCRIPTION_LENGTH;
    private static final int LONGEST_ANSWER = 400;
    private static final int LONGEST_PAUSE_SECONDS = 300;
    private static final int ENTRY_POINT = 4;

    private final List<CommandSpec> specs;
    private volatile Map<String, String> ids = Map.of();

    SlashCommands(List<CommandSpec> specs) {
        this.specs = specs.stream()
                .filter(spec -> spec.listing() != CommandSpec.Listing.UNLISTED)
                .toList();
    }

    /** The ids of the registered slash commands, by name. */
    Map<String, String> ids() {
        return ids;
    }

    /** The command behind an entry of the menu on a person. Interactions carry the English label. */
    String behindMenu(String label) {
        return specs.stream()
                .filter(spec -> spec.personMenu() != null && label.equals(menuLabel(spec.personMenu())))
                .map(CommandSpec::name)
                .findFirst()
                .orElse(label);
    }

    /** The command's required field, whose value reaches the core without its name. */
    Optional<Parameter> bareField(String command) {
        return specs.stream()
                .filter(spec -> spec.name().equals(command))
                .flatMap(spec -> spec.parameters().stream())
                .filter(parameter -> parameter.kind() == Kind.BARE)
                .findFirst();
    }

    /** What a form for the command asks for: its required field, or else its only one. */
    Optional<Parameter> formField(String command) {
        return bareField(command)
                .or(() -> specs.stream()
                        .filter(spec ->
                                spec.name().equals(command) && spec.parameters().size() == 1)
                        .map(spec -> spec.parameters().get(0))
                        .findFirst());
    }

    boolean namesSeveralPeople(String command) {
        return specs.stream()
                        .filter(spec -> spec.name().equals(command))
                        .flatMap(spec -> spec.parameters().stream())
                        .filter(parameter -> parameter.kind() == Kind.PERSON)
                        .count()
                > 1;
    }

    /** A form that asks for one field. If the button has begun the field, its label says best what the rest is. */
    static Modal form(String id, String title, Parameter field, DiscordLocale locale) {
        Translated wording = field.description();
        boolean begun = id.substring(CardRenderer.FORM.length()).contains(" ");
        String label = Text.shorten(
                begun ? title : wording.others().getOrDefault(language(locale), wording.english()),
                Label.LABEL_MAX_LENGTH);
        return Modal.create(id, Text.shorten(title, Modal.MAX_TITLE_LENGTH))
                .addComponents(Label.of(
                        label,
                        TextInput.create(field.name(), TextInputStyle.SHORT)
                                .setMaxLength(begun ? LONGEST_ANSWER : LONGEST_WORDING)
                                .build()))
                .build();
    }

    /** Blocks until Discord has taken the commands, or the gateway ends. Meanwhile those of the last run still work. */
    void register(Gateway gateway) {
        boolean userInstall = true;
        int pause = 1;
        do {
            try {
                overwrite(Objects.requireNonNull(gateway.shard(0), "not connected"), userInstall);
                return;
            } catch (IllegalArgumentException e) {
                LOG.error("A command breaks Discord's rules, so none is registered", e);
                return;
            } catch (RuntimeException e) {
                int status = e instanceof ErrorResponseException refusal ? refusal.getResponse().code : 0;
                pause = Math.min(2 * pause, LONGEST_PAUSE_SECONDS);
                if (status == 401) {
                    gateway.checkToken();
                } else if (status == 400 && userInstall) {
                    // One switch that was missed in the developer portal must not leave the bot without any command.
                    LOG.warn(
                            "Discord refused the commands ({}), so they are registered for servers only."
                                    + " Switch on User Install in the developer portal, and restart.",
                            e.getMessage());
                    userInstall = false;
                } else if (gateway.sleep(Duration.ZERO)) {
                    LOG.warn(
                            "Discord has not taken the commands: {}. Trying again in {} s.", e.getMessage(), pause / 2);
                }
            }
        } while (gateway.sleep(Duration.ofSeconds(pause / 2)));
    }

    /** Discord refuses a list without the entry point that Activities create, and JDA's own call cannot carry that one. */
    private void overwrite(JDA jda, boolean userInstall) {
        DataArray all = DataArray.fromCollection(declarations(userInstall));
        String application = jda.getSelfUser().getApplicationId();
        JdaInternals.awaitList(
                        jda,
                        Route.Interactions.GET_COMMANDS
                                .compile(application)
                                .withQueryParams("with_localizations", "true"),
                        null)
                .filter(command -> command.getInt("type", 1) == ENTRY_POINT)
                .forEach(all::add);
        RequestBody body = RequestBody.create(all.toJson(), HttpTransport.JSON);
        ids = JdaInternals.awaitList(jda, Route.Interactions.UPDATE_COMMANDS.compile(application), body)
                .filter(command -> command.getInt("type", 1) == Command.Type.SLASH.getId())
                .collect(Collectors.toMap(command -> command.getString("name"), command -> command.getString("id")));
    }

    private List<CommandData> declarations(boolean userInstall) {
        List<CommandData> commands = new ArrayList<>();
        for (CommandSpec spec : specs) {
            commands.add(
                    Commands.slash(spec.name(), Text.shorten(spec.description().english(), LONGEST_WORDING))
                            .setDescriptionLocalizations(localized(spec.description(), LONGEST_WORDING))
                            .addOptions(spec.parameters().stream()
                                    .map(SlashCommands::option)
                                    .sorted(Comparator.comparing(option -> !option.isRequired()))
                                    .toList()));
            Translated menu = spec.personMenu();
            if (menu != null) {
                commands.add(Commands.user(menuLabel(menu))
                        .setNameLocalizations(localized(menu, CommandData.MAX_NAME_LENGTH)));
            }
        }
        if (userInstall) {
            commands.forEach(command ->
                    command.setIntegrationTypes(IntegrationType.ALL).setContexts(InteractionContextType.ALL));
        }
        return commands;
    }

    private static String menuLabel(Translated menu) {
        return Text.shorten(menu.english(), CommandData.MAX_NAME_LENGTH);
    }

    private static OptionData option(Parameter parameter) {
        OptionType type = parameter.kind() == Kind.PERSON ? OptionType.USER : OptionType.STRING;
        String description = Text.shorten(parameter.description().english(), LONGEST_WORDING);
        OptionData option = new OptionData(type, parameter.name(), description, parameter.kind() == Kind.BARE)
                .setDescriptionLocalizations(localized(parameter.description(), LONGEST_WORDING));
        for (String value : parameter.choices()) {
            Translated label = parameter.labels().getOrDefault(value, new Translated(value, Map.of()));
            option.addChoices(new Command.Choice(Text.shorten(label.english(), LONGEST_WORDING), value)
                    .setNameLocalizations(localized(label, LONGEST_WORDING)));
        }
        return option;
    }

    /** Discord has no bare {@code es} or {@code pt}, so a language fills each of its regions. */
    private static Map<DiscordLocale, String> localized(Translated wording, int longest) {
        Map<DiscordLocale, String> byLocale = new EnumMap<>(DiscordLocale.class);
        for (DiscordLocale locale : DiscordLocale.values()) {
            String words = wording.others().get(language(locale));
            if (words != null) {
                byLocale.put(locale, Text.shorten(words, longest));
            }
        }
        return byLocale;
    }

    private static String language(DiscordLocale locale) {
        return locale.toLocale().getLanguage();
    }
}
