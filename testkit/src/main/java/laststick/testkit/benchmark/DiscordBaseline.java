package laststick.testkit.benchmark;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.JDABuilder;
import net.dv8tion.jda.api.components.MessageTopLevelComponent;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.events.interaction.GenericInteractionCreateEvent;
import net.dv8tion.jda.api.events.interaction.component.ButtonInteractionEvent;
import net.dv8tion.jda.api.hooks.EventListener;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.Commands;
import net.dv8tion.jda.api.requests.RestAction;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.utils.SessionControllerAdapter;
import net.dv8tion.jda.api.utils.data.DataObject;
import net.dv8tion.jda.api.utils.messages.MessageCreateBuilder;
import net.dv8tion.jda.internal.interactions.InteractionImpl;
import net.dv8tion.jda.internal.requests.RestActionImpl;
import net.dv8tion.jda.internal.utils.JDALogger;
import okhttp3.ConnectionPool;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;

/**
 * A Discord bot that answers each press with a new card, and does nothing else. It takes every short cut that the real
 * adapter does, such as going past JDA's rate limiter, and its cards are JSON before the first press.
 */
final class DiscordBaseline implements EventListener {
    private static final MediaType JSON = MediaType.get("application/json");
    private static final int THREADS = 8;
    private static final int NEW_MESSAGE = 4;
    private static final int UPDATE_MESSAGE = 7;
    private static final int ROW_WIDTH = 5;

    private final Executor senders = Executors.newFixedThreadPool(THREADS);
    private final List<CannedCard> cards = CannedCard.all(new CannedCard.Markup("**", "**", "`", "`"));
    private final RequestBody post = callback(NEW_MESSAGE, cards.get(0));
    private final List<RequestBody> updates =
            cards.stream().map(card -> callback(UPDATE_MESSAGE, card)).toList();

    public static void main(String[] arguments) throws IOException, InterruptedException {
        JDALogger.setFallbackLoggerEnabled(false);
        String api = System.getenv("DISCORD_API_URL") + "/";
        OkHttpClient http = new OkHttpClient.Builder()
                .connectionPool(new ConnectionPool(THREADS, 1, TimeUnit.MINUTES))
                .readTimeout(Duration.ZERO)
                .writeTimeout(Duration.ZERO)
                .build();
        String gateway;
        try (Response response = http.newCall(new Request.Builder()
                        .url(api + "gateway")
                        .header("User-Agent", RestConfig.USER_AGENT)
                        .build())
                .execute()) {
            gateway = DataObject.fromJson(response.body().bytes()).getString("url");
        }
        RestAction.setPassContext(false);
        JDA jda = JDABuilder.createLight(System.getenv("DISCORD_BOT_TOKEN"), List.of())
                .setRestConfig(new RestConfig().setBaseUrl(api))
                .setSessionController(new SessionControllerAdapter() {
                    @Override
                    public String getGateway() {
                        // JDA's own is a constant that names Discord's host.
                        return gateway;
                    }
                })
                .setHttpClient(http)
                .setContextEnabled(false)
                .addEventListeners(new DiscordBaseline())
                .build()
                .awaitReady();
        jda.updateCommands()
                .addCommands(Commands.slash("challenge", "Post a card")
                        .addOption(OptionType.USER, "friend", "Ignored")
                        .addOption(OptionType.STRING, "starts", "Ignored"))
                .complete();
        System.out.println("The baseline is ready.");
    }

    @Override
    public void onEvent(GenericEvent event) {
        if (event instanceof GenericInteractionCreateEvent act) {
            // Otherwise JDA keeps the interaction, and a timer for it, for ten seconds.
            ((InteractionImpl) act.getInteraction()).releaseHook(true);
            RequestBody body = act instanceof ButtonInteractionEvent press
                    ? updates.get(CannedCard.after(press.getComponentId()))
                    : post;
            Route.CompiledRoute route = Route.Interactions.CALLBACK.compile(act.getId(), act.getToken());
            senders.execute(() -> {
                // Unqueued, the request runs on this thread.
                var unused =
                        new RestActionImpl<Void>(act.getJDA(), route, body, (response, request) -> null).submit(false);
            });
        }
    }

    private static RequestBody callback(int type, CannedCard card) {
        List<MessageTopLevelComponent> components = new ArrayList<>(List.of(Container.of(TextDisplay.of(card.text()))));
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
            return RequestBody.create(
                    DataObject.empty()
                            .put("type", type)
                            .put("data", message.toData())
                            .toJson(),
                    JSON);
        }
    }
}
