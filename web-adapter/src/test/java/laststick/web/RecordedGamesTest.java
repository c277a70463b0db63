package laststick.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import laststick.SeededCore;
import laststick.runtime.store.Database;
import laststick.runtime.store.Databases;
import laststick.table.Page;
import laststick.table.PageSession;
import laststick.testkit.table.FakePage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The messages that the page's own tests read are those that the server sends. {@code -Drecord} writes them again. */
class RecordedGamesTest implements Page {
    private static final Path FOLDER = Path.of("src/test/recordings");

    private final Database database = Databases.inMemory();
    private final SeededCore core = new SeededCore(database);
    private final PageSession session = core.connect(this);
    private final Map<String, JsonNode> latest = new HashMap<>();
    private final Map<String, JsonNode> kept = new LinkedHashMap<>();

    @BeforeEach
    void signIn() {
        session.signInLocally("");
        core.pass(Duration.ZERO);
    }

    @AfterEach
    void closeDatabase() {
        database.close();
    }

    @Test
    void againstTheBot() throws IOException {
        start("bot", "level=perfect rows=1-3-5 take=three starts=me");
        keep("opened");
        take(0, "A1");
        keep("replied");
        act(0, "lift", 2, 1);
        keep("lifted");
        take(0, "C3");
        keep("repliedToThree");
        act(0, "undo");
        keep("undone");
        take(0, "C1");
        keep("repliedToOne");
        compareWith("bot");
    }

    @Test
    void withAFuse() throws IOException {
        start("bot", "level=perfect rows=1-3-5 starts=me fuse=12");
        keep("opened");
        act(0, "shown");
        keep("lit");
        take(0, "A1");
        act(0, "shown");
        keep("repliedAndLit");
        compareWith("fuse");
    }

    @Test
    void atOneScreen() throws IOException {
        start("two", "rows=1-3 starts=me boards=3 pass=off");
        take(0, "B3");
        keep("oneLeft");
        take(1, "A1");
        keep("choosing");
        act(1, "first");
        keep("secondBoard");
        take(1, "A1");
        take(0, "B2");
        keep("beforeTheEnd");
        take(1, "B1");
        keep("over");
        act(0, "review");
        kept.put("review", latest.get("answer").path("review"));
        compareWith("two");
    }

    @Test
    void aDuel() throws IOException {
        start("bot", "level=perfect duel=on");
        keep("preparing");
        act(0, "shown");
        awaitStage("racing");
        keep("racing");
        act(0, "left");
        act(0, "shown");
        awaitStage("racing");
        keep("dealtAgain");
        act(0, "shown");
        awaitStage("playing");
        keep("beaten");
        compareWith("duel");
    }

    private void start(String mode, String options) {
        ObjectNode request = FakePage.request("start").put("text", mode);
        for (String option : options.split(" ", -1)) {
            request.withObjectProperty("options").put(option.split("=", 2)[0], option.split("=", 2)[1]);
        }
        ask(request);
    }

    private void take(int seat, String move) {
        act(seat, "take", move.charAt(0) - 'A', move.charAt(1) - '0');
    }

    private void act(int seat, String action) {
        act(seat, action, 0, 0);
    }

    private void act(int seat, String action, int row, int count) {
        ask(FakePage.request("act")
                .put("match", scene().path("id").asText())
                .put("step", scene().path("step").asInt())
                .put("seat", seat)
                .put("action", action)
                .put("row", row)
                .put("count", count));
    }

    private void ask(ObjectNode request) {
        session.request(Wire.request(request));
        core.pass(Duration.ZERO);
        JsonNode answer = latest.get("answer");
        assertThat(answer.path("id")).isEqualTo(request.path("id"));
        assertThat(answer.path("done").asBoolean())
                .as("%s: %s", request, answer)
                .isTrue();
    }

    private void awaitStage(String stage) {
        for (int seconds = 0; !scene().path("stage").asText().equals(stage); seconds++) {
            assertThat(seconds).as("seconds until %s after %s", stage, scene()).isLessThan(60);
            core.pass(Duration.ofSeconds(1));
        }
    }

    private JsonNode scene() {
        return latest.get("game").path("scene");
    }

    private void keep(String name) {
        kept.put(name, latest.get("game"));
    }

    /** One message a line, with the file's name for the match's id. */
    private void compareWith(String name) throws IOException {
        String played = kept.entrySet().stream()
                .map(each -> "\"" + each.getKey() + "\": " + each.getValue())
                .collect(Collectors.joining(",\n", "{\n", "\n}\n"))
                .replace(scene().path("id").asText(), name);
        Path file = FOLDER.resolve(name + ".json");
        if (System.getProperty("record") != null) {
            Files.writeString(file, played);
        }
        assertThat(played)
                .as("%s, which -Drecord writes again", file)
                .isEqualToNormalizingNewlines(Files.readString(file));
    }

    @Override
    public void send(Page.Message message) {
        try {
            latest.put(message.type(), Wire.JSON.readTree(Wire.write(message)));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        throw new AssertionError("The page was turned away: " + latest.get("denied"));
    }
}
