package laststick.discord;

import static laststick.discord.Bot.button;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import laststick.discord.Bot.Shown;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Outcome;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.platform.Scene;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.testkit.FakeButton;
import laststick.testkit.FakeMessage;
import laststick.testkit.discord.FakeDiscord;
import laststick.testkit.discord.Route;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Whatever the core draws fits Discord's limits, and reads as it was meant. */
class CardsTest {
    private static final ButtonRow CONTROLS = ButtonRow.of(
            Stream.of("Pass", "Hint", "Undo", "Resign", "?").map(Bot::button).toList());

    @RegisterExtension
    final Bot bot = new Bot();

    final FakeDiscord discord = bot.discord;

    @BeforeEach
    void start() {
        bot.start();
    }

    @Test
    void fiveRowsOfSevenArePlayableThroughMenus() {
        Card card = board(7, 7, 7, 7, 7);
        Shown board = bot.show(bot.group, card, false);

        assertThat(board.message().buttons()).extracting(FakeButton::label).isEqualTo(labels(card));
        assertThat(board.message().buttons())
                .extracting(FakeButton::menu)
                .containsNull()
                .hasSize(40);
        for (String label : List.of("A7", "E7", "Pass")) {
            assertThat(bot.press(bot.ada, board, label).data()).isEqualTo("take:" + label);
        }
    }

    @Test
    void everyBoardFitsAndUpTo24SticksNeedNoMenu() {
        Random random = new Random(7);
        List<int[]> boards = new ArrayList<>(List.of(new int[] {1, 3, 5, 7}, new int[] {6, 6, 6, 3, 3}));
        Stream.generate(() -> random.ints(random.nextInt(3, 6), 1, 8).toArray())
                .limit(60)
                .forEach(boards::add);

        for (int[] rows : boards) {
            Card card = board(rows);
            List<FakeButton> buttons =
                    bot.show(bot.group, card, false).message().buttons();
            assertThat(buttons).extracting(FakeButton::label).isEqualTo(labels(card));
            assertThat(buttons)
                    .allMatch(button ->
                            button.menu() == null || IntStream.of(rows).sum() > 24);
        }
    }

    @Test
    void aNameIsNeverMarkupALinkOrAPing() {
        List<String> names = new ArrayList<>(List.of(
                "**bold**",
                "# head",
                "> quote",
                "- list",
                "`code`",
                "||hush||",
                "a\\",
                "@everyone",
                "<@" + bot.ben.id() + ">",
                "[x](https://a.bc)",
                "<t:1:R>",
                "שלום"));
        Random random = new Random(7);
        String marks = "*_~`|\\<>@#[]()-:. a";
        for (int i = 0; i < 60; i++) {
            names.add("x"
                    + random.ints(8, 0, marks.length())
                            .mapToObj(at -> marks.substring(at, at + 1))
                            .collect(Collectors.joining()));
        }

        for (String name : names) {
            Text text = Text.of(new Span.Name(name), new Span.Bold(name), new Span.Plain(name), new Span.Name(name));
            FakeMessage message = bot.show(bot.group, Card.of(text), false).message();
            assertThat(message.text()).isEqualTo(name.repeat(4));
            assertThat(message.notified()).isEmpty();
        }
        FakeMessage link = bot.show(bot.group, Card.of(Text.of(new Span.Name("https://a.bc discord.gg/x"))), false)
                .message();
        assertThat(discord.markup(link)).doesNotContain("://", "discord.gg");
    }

    @Test
    void typedTextStaysInsideItsCode() {
        for (String typed : List.of("rows=3", "`", "a``b", "` **x** `", "<@" + bot.ben.id() + ">")) {
            FakeMessage message = bot.show(
                            bot.group, Card.of(Text.of(new Span.Code(typed), new Span.Code(typed))), false)
                    .message();
            assertThat(message.text()).isEqualTo(typed + typed);
            assertThat(message.notified()).isEmpty();
        }
    }

    @Test
    void onlyAMentionInANewMessageNotifies() {
        Span ben = new Span.Mention(Bot.id(bot.ben), "Ben");
        Span elsewhere = new Span.Mention(new PersonId("telegram", bot.ada.id()), " Zoe");
        Shown challenge = bot.show(bot.group, Card.of(Text.of(ben, elsewhere, new Span.Name(" Ada"))), false);
        assertThat(challenge.message().text()).isEqualTo("@Ben Zoe Ada");
        assertThat(challenge.message().notified()).containsExactly(bot.ben);

        bot.post(challenge.place(), Card.of(Text.of(ben, new Span.Code("<@" + bot.ada.id() + ">"))), false, null);
        assertThat(Bot.last(bot.group).notified()).containsExactly(bot.ben);
    }

    @Test
    void timesRoomsAndCommandsAreLeftForTheAppToDraw() {
        Place place = bot.board(bot.group).place();
        Text text = Text.of(
                new Span.Moment(Instant.ofEpochSecond(1_800_000_000), "soon"),
                new Span.DateTime(Instant.ofEpochSecond(1_800_000_000), "Friday"),
                new Span.Room(place, "there"),
                new Span.CommandName("play"),
                new Span.CommandName("start"));
        String expected = "<t:1800000000:R><t:1800000000:F><#" + place.room() + "></play:"
                + discord.declaration("play").path("id").asText() + ">/start";

        // The ids are learnt from the answer to the registration.
        Bot.until(() -> discord.markup(bot.show(bot.group, Card.of(text), false).message())
                .equals(expected));
    }

    @Test
    void whatIsTooLongOrEmptyIsMadeToFit() {
        Card tall = Card.of(
                Text.of("A line of 🔥 and * marks\n".repeat(400)),
                ButtonRow.of(
                        new Button("🔥".repeat(100), "long", Button.Style.DANGER),
                        new Button(" ", "blank", Button.Style.PRIMARY),
                        Button.link("Rules", "https://example.org/nim")));
        FakeMessage message = bot.show(bot.group, tall, false).message();

        assertThat(message.text()).endsWith("marks\n…");
        assertThat(message.buttons().get(0).label()).isEqualTo("🔥".repeat(39) + "…");
        assertThat(bot.show(bot.group, Card.of(Text.EMPTY), false).message().text())
                .isEmpty();
    }

    @Test
    void aCardThatCannotFitIsRefusedWithoutACall() {
        Place place = bot.board(bot.group).place();
        List<Button> many =
                IntStream.range(0, 30).mapToObj(n -> button("N" + n)).toList();

        assertThat(bot.post(place, Card.of(Text.of("Tall"), ButtonRow.grid(1, many)), false, null))
                .isInstanceOf(Outcome.Refused.class);
        assertThat(discord.calls()).isOne();
    }

    private static Card board(int... sticks) {
        List<ButtonRow> rows = new ArrayList<>();
        for (int row = 0; row < sticks.length; row++) {
            String letter = "ABCDE".substring(row, row + 1);
            rows.add(new ButtonRow(
                    IntStream.rangeClosed(1, sticks[row])
                            .mapToObj(n -> button(letter + n))
                            .toList(),
                    "Row " + letter));
        }
        rows.add(CONTROLS);
        return Card.of(Text.of("Ada to move"), rows);
    }

    private static List<String> labels(Card card) {
        return card.rows().stream()
                .flatMap(row -> row.buttons().stream())
                .map(Button::label)
                .toList();
    }

    @Test
    void sticksAreTheApplicationsOwnEmojiUploadedOnce() {
        bot.start();

        FakeMessage row = bot.show(bot.group, sticks(2), false).message();

        assertThat(discord.markup(row))
                .isEqualTo(("<:nim_stick:" + discord.emoji().get("nim_stick") + ">").repeat(2));
        assertThat(discord.calls(Route.CREATE_EMOJI)).isEqualTo(Span.Icon.Kind.values().length);
    }

    @Test
    void sticksArePlainIfTheyWouldNotFitOrDiscordDidNotTakeThem() {
        assertThat(bot.show(bot.group, sticks(200), false).message().text()).isEqualTo("📍".repeat(200));

        bot.faults.failNext(Route.LIST_EMOJI, 403);
        bot.start();

        assertThat(bot.show(bot.group, sticks(2), false).message().text()).isEqualTo("📍📍");
    }

    private static Card sticks(int count) {
        return Card.of(new Text(Collections.nCopies(count, new Span.Icon(Span.Icon.Kind.STICK, "📍"))));
    }

    @Test
    void theFrameHasTheMoversColour() {
        List<Integer> accents = Stream.of(0, 1, null)
                .map(mover -> bot.show(bot.group, match(mover), false).message())
                .map(message ->
                        discord.components(message).at("/0/accent_color").asInt(-1))
                .toList();

        assertThat(accents).containsExactly(0xDD2E44, 0x55ACEE, -1);
    }

    @Test
    void anEditKeepsTheHighlightOfAMention() {
        Card calling = Card.of(Text.of(new Span.Mention(Bot.id(bot.ben), "Ben")));
        Shown shown = bot.show(bot.group, calling, false);

        Bot.outcome(bot.adapter.edit(shown.place(), shown.address(), calling, null));
        assertThat(discord.highlighted(shown.message())).containsExactly(bot.ben);

        bot.redraw(shown, "Ben took 1");
        assertThat(discord.highlighted(shown.message())).isEmpty();
    }

    private Card match(Integer mover) {
        Scene scene = new Scene(
                "match",
                0,
                Scene.Stage.PLAYING,
                new Scene.Terms(false, 7, 1, false, ""),
                List.of(new Scene.Participant("Ada", null, false), new Scene.Participant("Ben", null, false)),
                List.of(0),
                List.of(),
                null,
                new Scene.Turn(mover, null, null, null, null),
                null,
                new Scene.Caption("", "", List.of(), ""),
                List.of());
        return new Card(Text.of("A match"), Bot.card("").rows(), List.of(), scene);
    }
}
