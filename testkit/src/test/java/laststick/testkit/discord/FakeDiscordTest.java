package laststick.testkit.discord;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import laststick.testkit.FakeChat;
import laststick.testkit.FakeMessage;
import laststick.testkit.FakeUser;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** An empty list of violations means something only if a careless bot fills it. This test is that bot. */
@Timeout(30)
class FakeDiscordTest {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final String HELLO = "{'content': 'Hello'}";

    private final FakeDiscord discord = FakeDiscord.start();
    private final FakeUser ada = discord.user("Ada");
    private final FakeChat group = discord.group(ada);
    private final BlockingQueue<JsonNode> interactions = new LinkedBlockingQueue<>();
    private final CompletableFuture<Void> ready = new CompletableFuture<>();
    private final CompletableFuture<Integer> closed = new CompletableFuture<>();

    @BeforeEach
    void connect() throws Exception {
        identify(1);
        ready.get();
        register("{'name': 'play', 'description': 'Play', 'integration_types': [0, 1]}");
    }

    @AfterEach
    void close() {
        discord.close();
    }

    @Test
    void anInteractionTakesOneCallbackAndOnlyThenItsToken() throws Exception {
        JsonNode command = command(group);

        assertRefused(call("POST", webhook(command), HELLO), 10015, "not acknowledged");
        assertRefused(callback(command, 7, HELLO), 50035, "cannot answer");
        assertThat(callback(command, 4, HELLO).statusCode()).isEqualTo(204);
        assertRefused(callback(command, 4, HELLO), 40060, "twice");
        assertThat(group.messages()).extracting(FakeMessage::text).containsExactly("Hello");
    }

    @Test
    void aPressLapsesAfterThreeSeconds() throws Exception {
        post(components(row(button("a"))));
        FakeMessage card = group.messages().get(0);

        assertThat(discord.press(ada, card, card.buttons().get(0))).failsWithin(Duration.ofSeconds(20));
        assertRefused(callback(interactions.take(), 6, "{}"), 10062, "within 3 s");
    }

    @Test
    void aDeadTokenIsForgivenOnce() throws Exception {
        JsonNode command = command(group);
        callback(command, 4, HELLO);
        discord.faults().expireTokens();

        assertThat(call("POST", webhook(command), HELLO).statusCode()).isEqualTo(401);
        assertThat(discord.violations()).isEmpty();
        assertRefused(call("POST", webhook(command), HELLO), 50027, "dead");
    }

    @Test
    void aMessageKeepsToItsSizes() throws Exception {
        discord.withoutRateLimits();
        String eightRows =
                IntStream.range(0, 8).mapToObj(n -> row(buttons(5 * n, 5))).collect(Collectors.joining(","));
        String text = "{'type': 10, 'content': '" + "x".repeat(2001) + "'}";

        assertRefused(post(components(eightRows)), 50035, "48 components");
        assertRefused(post(components(text + "," + text)), 50035, "4002 characters");
        assertRefused(post(components(row(buttons(0, 6)))), 50035, "1 to 5 buttons");
        assertRefused(post(components(row(button("a") + "," + button("a")))), 50035, "share a custom id");
        assertRefused(post(components(row(button("a".repeat(81))))), 50035, "a label has 81");
        assertRefused(post("{'flags': 32768, 'content': 'Hello'}"), 50035, "cannot go with Components V2");
        assertRefused(post("{}"), 50006, "empty");
        assertThat(group.messages()).isEmpty();
    }

    @Test
    void mentionsAreListedOnceAndAHundredAtMost() throws Exception {
        String many =
                IntStream.rangeClosed(1, 101).mapToObj(id -> "'" + id + "'").collect(Collectors.joining(","));

        assertRefused(post("{'content': 'Hi', 'allowed_mentions': {'users': [" + many + "]}}"), 50035, "over 100");
        assertRefused(post("{'content': 'Hi', 'allowed_mentions': {'users': ['1', '1']}}"), 50035, "twice");
    }

    @Test
    void markupIsDrawnAndMentionsPingByDefault() throws Exception {
        post("{'content': '# **Hi** [there](https://a.bc) <@" + ada.id() + "> \\\\*'}");

        assertThat(group.messages().get(0).text()).isEqualTo("Hi there @Ada *");
        assertThat(group.messages().get(0).notified()).containsExactly(ada);
    }

    @Test
    void theChannelRouteNeedsAccessAndMissesEphemeralMessages() throws Exception {
        callback(command(group), 4, "{'content': 'Hush', 'flags': 64}");
        String ephemeral = ((Message) group.messages().get(0)).id;

        assertRefused(call("PATCH", messages(group) + "/" + ephemeral, HELLO), 10008, "ephemeral");
        assertRefused(call("POST", messages(discord.guestServer(true)), HELLO), 50001, "cannot see");
        discord.faults().deny(group, Permission.SEND_MESSAGES);
        assertRefused(post(HELLO), 50013, "SEND_MESSAGES");
    }

    @Test
    void aGuestHasFiveFollowUpsAndMayBeForcedIntoPrivacy() throws Exception {
        discord.withoutRateLimits();
        FakeChat foreign = discord.guestServer(false);
        JsonNode command = command(foreign);
        callback(command, 4, HELLO);
        for (int i = 0; i < 5; i++) {
            call("POST", webhook(command), HELLO);
        }

        assertRefused(call("POST", webhook(command), HELLO), 40094, "five follow-ups");
        assertThat(foreign.messages()).hasSize(6).allMatch(FakeMessage::isPrivate);
    }

    @Test
    void rateLimitsBite() throws Exception {
        while (post(HELLO).statusCode() == 200) {
            assertThat(discord.violations()).isEmpty();
        }
        assertThat(discord.violations()).containsExactly("CHANNEL_POST went over its limit of 5 in 5 s");

        while (call("GET", "users/@me", "").statusCode() == 200) {
            assertThat(discord.violations()).hasSize(1);
        }
        assertThat(discord.violations()).endsWith("SELF went over the global limit");
    }

    @Test
    void aRetryAfterHoldsEvenWithoutRateLimits() throws Exception {
        discord.withoutRateLimits().faults().rateLimitNext(Route.CHANNEL_POST, Duration.ofMinutes(1));

        assertThat(post(HELLO).headers().firstValue("Retry-After")).hasValue("60");
        assertThat(discord.violations()).isEmpty();
        assertRefused(post(HELLO), 0, "before its Retry-After");
    }

    @Test
    void commandsKeepToTheirRules() throws Exception {
        assertRefused(register("{'name': 'Play', 'description': 'Play'}"), 50035, "not a valid name");
        assertRefused(
                register("{'name': 'play', 'description': 'Play', 'description_localizations': {'pt': 'Jogar'}}"),
                50035,
                "locales");
        assertThatThrownBy(() -> discord.command(ada, group, "play", null, "level=hard"))
                .hasMessage("/play has no option that takes level=hard");
        assertThatThrownBy(() -> discord.command(ada, discord.friendsChat(), "play", null))
                .hasMessageContaining("not registered for this kind of chat");
    }

    @Test
    void aPrivilegedIntentClosesTheGateway() throws Exception {
        identify(1 << 15);

        assertThat(closed.get()).isEqualTo(4014);
        assertThat(discord.violations()).hasSize(1);
    }

    private void assertRefused(HttpResponse<String> response, int code, String violation) {
        assertThat(response.statusCode()).isGreaterThanOrEqualTo(400);
        assertThat(Json.read(response.body()).path("code").asInt()).isEqualTo(code);
        assertThat(discord.violations()).last().asString().contains(violation);
    }

    private void identify(int intents) throws Exception {
        String url = Json.read(call("GET", "gateway", "").body()).path("url").asText();
        WebSocket.Listener listener = new WebSocket.Listener() {
            private final StringBuilder text = new StringBuilder();

            @Override
            public CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
                text.append(part);
                if (last) {
                    JsonNode frame = Json.read(text.toString());
                    text.setLength(0);
                    switch (frame.path("t").asText()) {
                        case "READY" -> ready.complete(null);
                        case "INTERACTION_CREATE" -> interactions.add(frame.path("d"));
                        default -> {}
                    }
                }
                return WebSocket.Listener.super.onText(socket, part, last);
            }

            @Override
            public CompletionStage<?> onClose(WebSocket socket, int code, String reason) {
                closed.complete(code);
                return closed;
            }
        };
        HTTP.newWebSocketBuilder()
                .buildAsync(URI.create(url + "/?v=10&encoding=json"), listener)
                .join()
                .sendText(
                        Json.write(Json.of("op", 2, "d", Json.of("token", discord.token(), "intents", intents))), true)
                .join();
    }

    private JsonNode command(FakeChat chat) throws InterruptedException {
        discord.command(ada, chat, "play", null);
        return interactions.take();
    }

    private HttpResponse<String> register(String command) throws Exception {
        return call("PUT", "applications/" + discord.bot().id() + "/commands", "[" + command + "]");
    }

    private HttpResponse<String> callback(JsonNode interaction, int type, String data) throws Exception {
        String path = "interactions/" + interaction.path("id").asText() + "/"
                + interaction.path("token").asText();
        return call("POST", path + "/callback", "{'type': " + type + ", 'data': " + data + "}");
    }

    private HttpResponse<String> post(String body) throws Exception {
        return call("POST", messages(group), body);
    }

    private HttpResponse<String> call(String method, String path, String body) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(URI.create(discord.apiUrl() + "/" + path))
                .header("Authorization", "Bot " + discord.token())
                .header("User-Agent", "DiscordBot (test, 1)")
                .method(method, HttpRequest.BodyPublishers.ofString(body.replace('\'', '"')))
                .build();
        return HTTP.send(request, HttpResponse.BodyHandlers.ofString());
    }

    private String webhook(JsonNode interaction) {
        return "webhooks/" + discord.bot().id() + "/"
                + interaction.path("token").asText();
    }

    private static String messages(FakeChat chat) {
        return "channels/" + ((Channel) chat).id + "/messages";
    }

    private static String components(String list) {
        return "{'flags': 32768, 'components': [" + list + "]}";
    }

    private static String row(String buttons) {
        return "{'type': 1, 'components': [" + buttons + "]}";
    }

    private static String buttons(int first, int count) {
        return IntStream.range(first, first + count)
                .mapToObj(n -> button("b" + n))
                .collect(Collectors.joining(","));
    }

    private static String button(String label) {
        return "{'type': 2, 'style': 2, 'label': '" + label + "', 'custom_id': '" + label + "'}";
    }
}
