package laststick.testkit.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.JDABuilder;
import net.dv8tion.jda.api.components.MessageTopLevelComponent;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.events.interaction.component.ButtonInteractionEvent;
import net.dv8tion.jda.api.hooks.EventListener;
import net.dv8tion.jda.api.interactions.Interaction;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.Commands;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.utils.SessionControllerAdapter;
import net.dv8tion.jda.api.utils.data.DataObject;
import net.dv8tion.jda.api.utils.messages.MessageCreateBuilder;
import net.dv8tion.jda.internal.interactions.InteractionImpl;
import net.dv8tion.jda.internal.utils.JDALogger;
import okhttp3.Request;

/** The {@link Baseline} on Discord. Like the adapter, it hears through JDA and sends its callbacks past JDA's queue. */
final class DiscordBaseline implements EventListener {
    private static final String API = System.getenv("DISCORD_API_URL") + "/";
    private static final int NEW_MESSAGE = 4;
    private static final int UPDATE_MESSAGE = 7;
    private static final int ROW_WIDTH = 5;

    private final Map<Integer, DataObject> messages = new ConcurrentHashMap<>();

    static void connect() throws InterruptedException {
        JDALogger.setFallbackLoggerEnabled(false);
        String gateway = DataObject.fromJson(Baseline.call(request("gateway"))).getString("url");
        JDA jda = JDABuilder.createLight(System.getenv("DISCORD_BOT_TOKEN"), List.of())
                .setRestConfig(new RestConfig().setBaseUrl(API))
                .setSessionController(new SessionControllerAdapter() {
                    @Override
                    public String getGateway() {
                        // JDA's own is a constant that names Discord's host.
                        return gateway;
                    }
                })
                .setHttpClient(Baseline.HTTP)
                .setContextEnabled(false)
                .addEventListeners(new DiscordBaseline())
                .build()
                .awaitReady();
        System.out.println("Discord is ready.");
        jda.updateCommands()
                .addCommands(
                        Commands.slash("challenge", "Post a challenge").addOption(OptionType.USER, "friend", "Ignored"),
                        Commands.slash("top", "Post a leaderboard"),
                        Commands.slash("stats", "Post a record"))
                .complete();
    }

    private static Request.Builder request(String path) {
        return new Request.Builder().url(API + path).header("User-Agent", RestConfig.USER_AGENT);
    }

    @Override
    public void onEvent(GenericEvent event) {
        if (event instanceof ButtonInteractionEvent press) {
            answer(press.getInteraction(), UPDATE_MESSAGE, CannedCard.afterPress(press.getComponentId()));
        } else if (event instanceof SlashCommandInteractionEvent command) {
            answer(command.getInteraction(), NEW_MESSAGE, CannedCard.forCommand(command.getName()));
        }
    }

    private void answer(Interaction interaction, int type, CannedCard card) {
        // Otherwise JDA keeps the interaction, and a timer for it, for ten seconds.
        ((InteractionImpl) interaction).releaseHook(true);
        String path = "interactions/" + interaction.getId() + "/" + interaction.getToken() + "/callback";
        DataObject message = messages.computeIfAbsent(card.number(), unused -> message(card));
        Baseline.THREADS.execute(() -> Baseline.post(
                request(path),
                DataObject.empty().put("type", type).put("data", message).toJson()));
    }

    private static DataObject message(CannedCard card) {
        String markdown = card.text().replaceAll("</?b>", "**").replaceAll("</?code>", "`");
        List<MessageTopLevelComponent> components = new ArrayList<>(List.of(Container.of(TextDisplay.of(markdown))));
        for (List<String> labels : card.rows()) {
            List<Button> buttons = labels.stream()
                    .map(label -> Button.secondary(card.data(label), label))
                    .toList();
            for (int from = 0; from < buttons.size(); from += ROW_WIDTH) {
                components.add(ActionRow.of(buttons.subList(from, Math.min(from + ROW_WIDTH, buttons.size()))));
            }
        }
        try (var message = new MessageCreateBuilder()
                .useComponentsV2()
                .setComponents(components)
                .build()) {
            return message.toData();
        }
    }
}
