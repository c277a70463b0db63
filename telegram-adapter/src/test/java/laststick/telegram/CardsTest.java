package laststick.telegram;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Event;
import laststick.platform.Interaction;
import laststick.platform.Outcome;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.testkit.FakeButton;
import laststick.testkit.FakeChat;
import laststick.testkit.FakeMessage;
import laststick.testkit.telegram.Fault;
import laststick.testkit.telegram.People.Answer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class CardsTest extends AdapterFixture {
    private static final Card NEXT = BOARD.withText(Text.of("A 0"));

    @BeforeEach
    void connected() {
        connect();
    }

    @Test
    void aMoveCostsOneAnswerAndOneEdit() throws Exception {
        Posted card = shown(BOARD);
        long before = telegram.calls();
        var answer = people.press(ben, card.message(), "take:A1");

        Interaction presser = next(Event.Press.class).interaction();
        done(adapter.edit(card.place(), card.address(), NEXT, presser));
        presser.acknowledge();

        assertThat(done(answer)).isEqualTo(new Answer("", false, ""));
        assertThat(card.message().text()).isEqualTo("A 0");
        assertThat(telegram.calls() - before).isEqualTo(2);
    }

    @Test
    void aMessageIsDeletedAndASecondTryDoesNoHarm() throws Exception {
        Posted card = shown(BOARD);

        for (int attempt = 0; attempt < 2; attempt++) {
            assertThat(done(adapter.delete(card.place(), card.address(), NEXT))).isInstanceOf(Outcome.Accepted.class);
            assertThat(group.messages()).isEmpty();
        }
    }

    @Test
    void buttonsOfEveryStyleArriveInOrder() throws Exception {
        List<Button> buttons = List.of(
                new Button("Plain", "x".repeat(64), Button.Style.PLAIN),
                new Button("Blue", "b", Button.Style.PRIMARY),
                new Button("Green", "g", Button.Style.SUCCESS),
                new Button("Red", "r", Button.Style.DANGER),
                Button.link("Link", "https://example.org/nim"),
                new Button("Copy", "/join K7\n", Button.Style.COPY),
                new Button("Share", "", Button.Style.SHARE),
                new Button("Share rules", "bo5", Button.Style.SHARE));
        Posted card = shown(Card.of(Text.of("Pick"), ButtonRow.grid(2, buttons)));

        assertThat(card.message().buttons())
                .extracting(FakeButton::data)
                .containsExactly(
                        "x".repeat(64),
                        "b",
                        "g",
                        "r",
                        "https://example.org/nim",
                        "copy /join K7\n",
                        "share ",
                        "share bo5");
        edit(card, Card.of(Text.of("Over")));
        assertThat(card.message().buttons()).isEmpty();
    }

    @Test
    void anEditThatChangesNothingCountsAsShown() throws Exception {
        Posted card = shown(BOARD);

        assertThat(edit(card, BOARD)).isEqualTo(new Outcome.Accepted(card.address()));
        assertThat(card.message().buttons()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<b>Ada</b>",
                "a < b &amp; c",
                "@ben_plays",
                "/resign",
                "evil.com",
                "t.me/spam",
                "#win",
                "*_`\"'",
                "пример.рф"
            })
    void aNameStaysText(String name) throws Exception {
        Posted card = shown(Card.of(Text.of(new Span.Name(name), new Span.Plain(" to move"))));

        assertThat(card.message().text()).isEqualTo(name + " to move");
        assertThat(telegram.links(card.message())).isEmpty();
        assertThat(card.message().notified()).isEmpty();
    }

    @Test
    void anyNameAtAllIsShownWithoutALink() throws Exception {
        List<String> pieces = List.of(
                "<",
                ">",
                "&",
                "\"",
                "@",
                "/",
                ".",
                "#",
                "com",
                "ben_plays",
                "</code>",
                "&lt;",
                "://",
                "http",
                " ",
                "é",
                "\uD83D",
                "🔥");
        Random random = new Random(1901);
        Posted card = shown(BOARD);
        for (int round = 0; round < 200; round++) {
            String name = random.ints(4, 0, pieces.size()).mapToObj(pieces::get).collect(Collectors.joining());

            edit(card, Card.of(Text.of(new Span.Plain("▶ "), new Span.Name(name))));

            String whole = name.replaceAll("\\p{Cs}", "\uFFFD");
            assertThat(card.message().text()).isEqualTo("▶ " + whole);
            assertThat(telegram.links(card.message())).as(name).isEmpty();
        }
    }

    @Test
    void aRightToLeftNameCannotTurnTheScoreAround() throws Exception {
        Posted card = shown(Card.of(Text.of(new Span.Name("שרה"), new Span.Plain(" 1 – 0"))));

        assertThat(card.message().text()).isEqualTo((char) 0x2068 + "שרה" + (char) 0x2069 + " 1 – 0");
    }

    @Test
    void aMentionNotifiesItsPersonAloneWhateverTheyAreCalled() throws Exception {
        Posted byId = shown(Card.of(Text.of(new Span.Mention(idOf(ben), "@ada_plays"))));
        Posted byUsername = shown(Card.of(Text.of(new Span.Username("ben_plays"))));
        Posted elsewhere = shown(Card.of(Text.of(new Span.Mention(new PersonId("discord", ben.id()), "Zoe"))));

        assertThat(byId.message().notified()).containsExactly(ben);
        assertThat(byUsername.message().notified()).containsExactly(ben);
        assertThat(elsewhere.message().notified()).isEmpty();
    }

    @Test
    void aRefusedCardIsToldFromAChatThatIsGoneAndItsWordsStayOutOfTheReason() throws Exception {
        Posted card = shown(BOARD);
        faults.refuseMentionsOf(ben);
        faults.failNext("editMessageText", Fault.BAD_REQUEST, Fault.FORBIDDEN);

        assertThat(edit(card, NEXT.withText(Text.of("Ada's \"secret\"\nwords"))))
                .isEqualTo(new Outcome.Refused(
                        "400 Bad Request: can't parse entities: Unsupported start tag … at byte offset 0"));
        assertThat(edit(card, NEXT)).isEqualTo(new Outcome.Refused("403 Forbidden"));
        assertThat(post(card.place(), BOARD.withText(Text.of(new Span.Mention(idOf(ben), "Ben")))))
                .isEqualTo(new Outcome.Refused("400 Bad Request: ENTITY_MENTION_USER_INVALID"));
    }

    @ParameterizedTest
    @EnumSource(names = {"FALSE_SUCCESS", "UNAUTHORIZED", "NOT_FOUND"})
    void aStrayReplyIsNeitherSuccessNorTheEnd(Fault fault) throws Exception {
        Posted card = shown(BOARD);
        faults.failNext("editMessageText", fault);
        faults.failNext("sendMessage", fault);

        assertThat(edit(card, NEXT)).isInstanceOf(Outcome.Failed.class);
        assertThat(post(card.place(), NEXT)).isInstanceOf(Outcome.Failed.class);
        assertThat(edit(card, NEXT)).isInstanceOf(Outcome.Accepted.class);
        assertNothingElseArrived();
    }

    @Test
    void anIconIsItsEmoji() throws Exception {
        Posted card = shown(Card.of(Text.of(new Span.Icon(Span.Icon.Kind.FLAME, "🔥"))));

        assertThat(card.message().text()).isEqualTo("🔥");
    }

    @Test
    void refusedAnswersAreLoggedOnceAMinute() throws Exception {
        FakeMessage card = shown(BOARD).message();
        for (int press = 0; press < 5; press++) {
            faults.failNext("answerCallbackQuery", Fault.FORBIDDEN);
            var unused = people.press(ben, card, "x");
            next(Event.Press.class).interaction().acknowledge();
        }
        adapter.close();

        assertThat(log).singleElement().asString().endsWith("went unanswered: 403 Forbidden");
    }

    @Test
    void aCommandCarriesTheBotsNameOnlyInAGroup() throws Exception {
        Card card = Card.of(Text.of(new Span.CommandName("board")));
        people.say(ada, telegram.directWith(ada), "/start");
        post(nextCommand().interaction().place(), card);

        assertThat(latestIn(telegram.directWith(ada)).text()).isEqualTo("/board");
        assertThat(shown(card).message().text()).isEqualTo("/board@last_stick_bot");
    }

    @Test
    void boldCodeMomentsAndTopicsAreValidMarkup() throws Exception {
        Posted card = shown(Card.of(Text.of(
                new Span.Bold("<1>"),
                new Span.Code(" `a` & b "),
                new Span.Moment(Instant.ofEpochSecond(2_000_000_000), "in 12 s "),
                new Span.DateTime(Instant.ofEpochSecond(2_000_000_000), "<Friday> "),
                new Span.Room(new Place("telegram", Place.Kind.GROUP, "-1002345", "7"), "there"))));

        assertThat(card.message().text()).isEqualTo("<1> `a` & b in 12 s <Friday> there");
        assertThat(telegram.links(card.message())).containsExactly("https://t.me/c/2345/7");
    }

    @Test
    void aNoticeIsAToastOrAnAlertAndIsCutBetweenCharacters() throws Exception {
        FakeMessage card = shown(BOARD).message();
        var toast = people.press(ben, card, "x");
        next(Event.Press.class)
                .interaction()
                .notice(Text.of(new Span.Name("<Ada>"), new Span.Plain(" to move")), false);
        var alert = people.press(ben, card, "x");
        next(Event.Press.class).interaction().notice(Text.of("🔥".repeat(150)), true);

        assertThat(done(toast)).isEqualTo(new Answer("<Ada> to move", false, ""));
        assertThat(done(alert)).isEqualTo(new Answer("🔥".repeat(99) + "…", true, ""));
    }

    @Test
    void aPressCanLeadIntoTheDirectMessage() throws Exception {
        FakeMessage card = shown(BOARD).message();
        var unused = telegram.press(ben, card, card.buttons().get(0));
        next(Event.Press.class)
                .interaction()
                .open(adapter.directLink("review_1").orElseThrow(), Text.of("See you there"));

        assertThat(nextCommand().arguments()).isEqualTo("review_1");
    }

    @Test
    void anAnswerIsTriedAgainAfterAServerError() throws Exception {
        faults.failNext("answerCallbackQuery", Fault.SERVER_ERROR, Fault.BAD_GATEWAY);
        var answer = people.press(ben, shown(BOARD).message(), "x");
        next(Event.Press.class).interaction().notice(Text.of("Not your turn"), false);

        assertThat(done(answer).text()).isEqualTo("Not your turn");
    }

    @Test
    void theAnswerToADeletedCommandIsStillPosted() throws Exception {
        people.say(ada, group, "/play");
        Interaction sender = nextCommand().interaction();
        chats.deleteCommands(group);

        assertThat(done(adapter.post(sender.place(), BOARD, false, sender))).isInstanceOf(Outcome.Accepted.class);
    }

    @Test
    void aPrivateCardIsNeverPostedToAGroup() throws Exception {
        assertThat(done(adapter.post(placeOf(group), BOARD, true, null))).isInstanceOf(Outcome.Unreachable.class);
        assertThat(group.messages()).isEmpty();
    }

    @Test
    void thePaceItAsksForStaysWithinAGroupsTwentyAMinute() {
        long mostInAMinute = adapter.abilities().groupLimits().stream()
                .mapToLong(limit -> limit.burst() + Duration.ofMinutes(1).dividedBy(limit.every()))
                .min()
                .orElseThrow();

        assertThat(mostInAMinute).isEqualTo(20);
    }

    @Test
    void a429IsAWaitAndIsCounted() throws Exception {
        Posted card = shown(BOARD);
        faults.rateLimitNext("editMessageText", Duration.ofSeconds(14));

        assertThat(edit(card, NEXT)).isEqualTo(new Outcome.Wait(Duration.ofSeconds(14)));
        assertThat(adapter.timesRateLimited()).isEqualTo(1);
        assertThat(telegram.calls("editMessageText")).isEqualTo(1);
    }

    @Test
    void serverAndNetworkErrorsAreWorthAnotherTryAndNameNoToken() throws Exception {
        Posted card = shown(BOARD);
        faults.failNext("editMessageText", Fault.SERVER_ERROR, Fault.BAD_GATEWAY);

        assertThat(edit(card, NEXT)).isEqualTo(new Outcome.Failed("500 Internal Server Error"));
        assertThat(edit(card, NEXT)).isEqualTo(new Outcome.Failed("HTTP 502 with no Bot API reply in it"));
        faults.cutNetwork();
        assertThat(((Outcome.Failed) edit(card, NEXT)).reason()).startsWith("network error: java.");
        faults.restoreNetwork();
        assertThat(edit(card, NEXT)).isEqualTo(new Outcome.Accepted(card.address()));
    }

    @Test
    void aDeletedCardAndAClosedTopicAreUnreachable() throws Exception {
        Posted card = shown(BOARD);
        chats.delete(card.message());
        FakeChat topic = chats.topicIn(chats.forum(ada));
        people.say(ada, topic, "/play");
        chats.close(topic);

        assertThat(edit(card, NEXT)).isEqualTo(new Outcome.Unreachable("400 Bad Request: message to edit not found"));
        assertThat(post(nextCommand().interaction().place(), BOARD))
                .isEqualTo(new Outcome.Unreachable("400 Bad Request: TOPIC_CLOSED"));
    }

    @Test
    void whoeverNeverStartedBlockedOrKickedTheBotIsUnreachableAtTheFirstTry() throws Exception {
        Card reminder = Card.of(Text.of(new Span.Mention(idOf(ben), "Ben")));
        chats.removeBot(telegram.directWith(ada));
        chats.removeBot(group);

        for (Place place : List.of(Place.directWith(idOf(ben)), Place.directWith(idOf(ada)), placeOf(group))) {
            assertThat(post(place, reminder)).isInstanceOf(Outcome.Unreachable.class);
        }
        assertThat(telegram.calls("sendMessage")).isEqualTo(3);
    }

    @Test
    void aMissingRightIsNamed() throws Exception {
        chats.muteBot(group);

        assertThat(post(placeOf(group), BOARD)).isEqualTo(new Outcome.Forbidden("Send Messages"));
    }

    @Test
    void aPostToAMigratedGroupSaysWhereItWent() throws Exception {
        adapter.stopReceiving();
        until(() -> !telegram.connected());
        Place before = placeOf(group);
        chats.migrate(group);

        assertThat(post(before, BOARD)).isEqualTo(new Outcome.Moved(placeOf(group)));
        assertThat(events).isEmpty();
    }

    @Test
    void hangingEditsHoldUpNeitherOtherChatsNorAnswers() throws Exception {
        Posted card = shown(BOARD);
        // OkHttp's default of five calls to a host would be used up by these.
        for (int hanging = 0; hanging < 20; hanging++) {
            faults.failNext("editMessageText", Fault.HANG);
            var unused = adapter.edit(card.place(), card.address(), NEXT, null);
        }
        until(() -> telegram.calls("editMessageText") == 20);
        var last = adapter.post(placeOf(telegram.group(ben)), BOARD, false, null);
        var answer = people.press(ben, card.message(), "x");
        next(Event.Press.class).interaction().acknowledge();

        assertThat(done(last)).isInstanceOf(Outcome.Accepted.class);
        assertThat(done(answer).text()).isEmpty();
    }
}
