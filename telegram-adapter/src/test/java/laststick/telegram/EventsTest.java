package laststick.telegram;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import laststick.platform.Card;
import laststick.platform.Event;
import laststick.platform.Friend;
import laststick.platform.Interaction;
import laststick.platform.Outcome;
import laststick.platform.Person;
import laststick.platform.Place;
import laststick.platform.Suggestion;
import laststick.platform.Text;
import laststick.testkit.FakeChat;
import laststick.testkit.FakeMessage;
import laststick.testkit.FakeUser;
import laststick.testkit.telegram.Fault;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EventsTest extends AdapterFixture {
    @BeforeEach
    void connected() {
        connect();
    }

    @Test
    void aCommandSaysWhoWroteWhatAndWhere() throws Exception {
        people.say(ada, group, "/Play@Last_Stick_Bot  hard bo5 ");

        Event.Command command = nextCommand();
        assertThat(command.name()).isEqualTo("play");
        assertThat(command.arguments()).isEqualTo("hard bo5");
        assertThat(command.friend()).isNull();
        assertThat(command.interaction().person()).isEqualTo(new Person(idOf(ada), "Ada", "ada_plays", "de"));
        assertThat(command.interaction().place()).isEqualTo(placeOf(group));
        assertThat(command.interaction().id()).isEqualTo("700000001");
        assertThat(command.interaction().anonymous()).isFalse();
    }

    @Test
    void aMentionNamesAFriendByUsernameAndLeavesTheArguments() throws Exception {
        people.say(ada, group, "/challenge 🔥 bo5 @ben_plays fuse=30");

        Event.Command command = nextCommand();
        assertThat(command.friend()).isEqualTo(new Friend.ByUsername("ben_plays"));
        assertThat(command.arguments()).isEqualTo("🔥 bo5 fuse=30");
    }

    @Test
    void aFriendWithoutAUsernameIsKnownAtOnce() throws Exception {
        FakeUser cleo = people.userWithoutUsername("Cleo 🌸 Marsh");
        telegram.command(ada, group, "challenge", cleo, "boards=1");

        Event.Command command = nextCommand();
        assertThat(command.friend()).isEqualTo(new Friend.Known(new Person(idOf(cleo), cleo.name(), null, null)));
        assertThat(command.arguments()).isEqualTo("boards=1");
    }

    @Test
    void aReplyNamesItsAuthor() throws Exception {
        people.reply(ada, group, ben, "/challenge");

        assertThat(nextCommand().friend()).isEqualTo(new Friend.Known(new Person(idOf(ben), "Ben", "ben_plays", "en")));
    }

    @Test
    void namingTheBotOrOneselfIsRecognised() throws Exception {
        people.say(ada, group, "/challenge @LAST_STICK_BOT");
        people.reply(ada, group, people.bot(), "/challenge");
        people.say(ada, group, "/challenge @Ada_Plays");

        assertThat(nextCommand().friend()).isEqualTo(Friend.Robot.THIS_BOT);
        assertThat(nextCommand().friend()).isEqualTo(Friend.Robot.THIS_BOT);
        Event.Command self = nextCommand();
        assertThat(self.friend()).isEqualTo(new Friend.Known(self.interaction().person()));
    }

    @Test
    void aCommandInATopicIsAnsweredThereAndDoesNotNameTheTopicsCreator() throws Exception {
        FakeChat forum = chats.forum(ada);
        FakeChat topic = chats.topicIn(forum);
        people.say(ben, topic, "/challenge");

        Event.Command command = nextCommand();
        done(adapter.post(command.interaction().place(), BOARD, false, command.interaction()));

        assertThat(command.friend()).isNull();
        assertThat(topic.messages()).hasSize(1);
        assertThat(forum.messages()).isEmpty();
    }

    @Test
    void theThreadOfAnOrdinaryReplyIsNoTopic() throws Exception {
        FakeChat forum = chats.forum(ada);
        people.reply(ben, forum, ada, "/challenge");

        assertThat(nextCommand().interaction().place()).isEqualTo(placeOf(forum));
    }

    @Test
    void everythingThatFollowsFromACommentStaysInTheComments() throws Exception {
        FakeChat comments = chats.comments(ada);
        people.say(ben, comments, "/challenge");
        Event.Command command = nextCommand();
        Place place = command.interaction().place();
        chats.deleteCommands(comments);

        done(adapter.post(place, BOARD, false, command.interaction()));
        post(place, Card.of(Text.of("A reminder")));
        var unused = people.press(ada, comments.messages().get(0), "rematch");
        post(next(Event.Press.class).interaction().place(), BOARD);

        assertThat(command.friend()).isNull();
        assertThat(comments.messages()).hasSize(3);
        assertThat(place.sameRoomAs(placeOf(comments))).isTrue();
    }

    @Test
    void soDoesWhatFollowsFromAReplyToAComment() throws Exception {
        FakeChat comments = chats.comments(ada);
        people.reply(ben, comments, ada, "/challenge");

        post(nextCommand().interaction().place(), BOARD);
        var unused = people.press(ada, latestIn(comments), "rematch");
        post(next(Event.Press.class).interaction().place(), BOARD);
        post(placeOf(comments), BOARD);

        assertThat(comments.messages()).hasSize(2);
    }

    @Test
    void aCommandInACaptionWorksAndOtherCaptionsAreIgnored() throws Exception {
        people.caption(ada, telegram.directWith(ada), "My cat");
        people.caption(ada, group, "/challenge @ben_plays bo5");

        Event.Command command = nextCommand();
        assertThat(command.friend()).isEqualTo(new Friend.ByUsername("ben_plays"));
        assertThat(command.arguments()).isEqualTo("bo5");
    }

    @Test
    void forwardedWordsAreNeverACommand() throws Exception {
        people.forward(ada, group, ben, "/resign");
        people.forward(ada, telegram.directWith(ada), ben, "/forget");

        Event.Typed typed = next(Event.Typed.class);
        assertThat(typed.text()).isEqualTo("/forget");
        assertThat(typed.forwarded()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"/play?", "/play?!", "/play…", "/play@last_stick_bot.", "/play, @ben_plays?"})
    void punctuationAfterACommandOrAMentionIsNoArgument(String text) throws Exception {
        people.say(ada, telegram.directWith(ada), text);

        Event.Command command = nextCommand();
        assertThat(command.name()).isEqualTo("play");
        assertThat(command.arguments()).isEmpty();
    }

    @Test
    void aUsernameThatEndsLikeABotsIsNoFriend() throws Exception {
        people.say(ada, group, "/challenge @Chess_Bot");
        people.say(ada, group, "/challenge @talbot");

        assertThat(nextCommand().friend()).isEqualTo(Friend.Robot.ANOTHER_BOT);
        assertThat(nextCommand().friend()).isEqualTo(new Friend.ByUsername("talbot"));
    }

    @Test
    void bothWaysOfTellingThatSomeoneLeftAreHeard() throws Exception {
        chats.promoteBot(group);
        people.leave(ben, group);

        assertThat(next(Event.Left.class)).isEqualTo(new Event.Left(placeOf(group), idOf(ben), "700000002"));
        assertThat(next(Event.Left.class)).isEqualTo(new Event.Left(placeOf(group), idOf(ben), "700000003"));
    }

    @Test
    void aFieldThatTheBotDoesNotUseCannotSpoilAnUpdate() throws Exception {
        faults.sendUpdate("message", """
                {"message_id": 1, "date": 1, "text": "/play", "chat": {"id": 9, "type": "private"}, "dice": [1, 2],
                 "from": {"id": 9, "is_bot": false, "first_name": "Eve"}}""");

        assertThat(nextCommand().name()).isEqualTo("play");
    }

    @Test
    void chatterAndOtherBotsCommandsAreIgnoredEvenByAnAdmin() throws Exception {
        chats.promoteBot(group);
        people.say(ben, group, "shall we /play?");
        people.say(ben, group, "/play@chess_bot");
        people.say(ben, group, "/usr/bin/nim");
        people.reply(ben, group, people.bot(), "c2");

        assertNothingElseArrived();
    }

    @Test
    void otherTextInADirectMessageIsTyped() throws Exception {
        people.say(ada, telegram.directWith(ada), "c2");

        Event.Typed typed = next(Event.Typed.class);
        assertThat(typed.text()).isEqualTo("c2");
        assertThat(typed.repliesTo()).isNull();
        assertThat(typed.forwarded()).isFalse();
        assertThat(typed.interaction().place()).isEqualTo(Place.directWith(idOf(ada)));
    }

    @Test
    void aDirectLinkArrivesAsStart() throws Exception {
        people.follow(ben, adapter.directLink("join_K7-x").orElseThrow());

        Event.Command command = nextCommand();
        assertThat(command.name() + " " + command.arguments()).isEqualTo("start join_K7-x");
        assertThat(command.interaction().place().isDirect()).isTrue();
    }

    @Test
    void anAnonymousAdminIsAnAdminButNobodyInParticular() throws Exception {
        people.sayAsGroup(group, "/settings");

        Interaction sender = nextCommand().interaction();
        assertThat(sender.anonymous()).isTrue();
        assertThat(done(sender.isAdmin())).isTrue();
    }

    @Test
    void someoneWhoWritesAsAChannelIsNoAdmin() throws Exception {
        faults.sendUpdate("message", """
                {"message_id": 1, "date": 1, "text": "/settings", "chat": {"id": %s, "type": "group"},
                 "from": {"id": 136817688, "is_bot": true, "first_name": "Channel"},
                 "sender_chat": {"id": -1009, "type": "channel"}}""".formatted(chats.id(group)));

        Interaction sender = nextCommand().interaction();
        assertThat(sender.anonymous()).isTrue();
        assertThat(done(sender.isAdmin())).isFalse();
    }

    @Test
    void whoIsAnAdminIsAskedAfreshEachTime() throws Exception {
        people.say(ben, group, "/settings");
        Interaction sender = nextCommand().interaction();

        chats.promote(group, ben);
        assertThat(done(sender.isAdmin())).isTrue();
        chats.demote(group, ben);
        assertThat(done(sender.isAdmin())).isFalse();
        faults.failNext("getChatMember", Fault.BAD_GATEWAY);
        assertThatThrownBy(() -> done(sender.isAdmin())).hasMessageContaining("502");
        assertThat(log).singleElement().asString().contains("who is an admin", "502");
    }

    @Test
    void beingAddedRemovedAndBlockedAreReportedButNotAChangeOfRights() throws Exception {
        FakeChat club = chats.groupWithoutBot(ben);
        chats.addBot(club);
        chats.promoteBot(club);
        chats.muteBot(club);
        chats.removeBot(club);
        chats.removeBot(telegram.directWith(ada));

        Interaction adder = next(Event.Added.class).interaction();
        assertThat(adder.place()).isEqualTo(placeOf(club));
        assertThat(adder.person().id()).isEqualTo(idOf(ben));
        assertThat(next(Event.Removed.class)).isEqualTo(new Event.Removed(placeOf(club), "700000004"));
        assertThat(next(Event.Removed.class).chat()).isEqualTo(Place.directWith(idOf(ada)));
    }

    @Test
    void beingAddedThroughTheLinkIsOneEvent() throws Exception {
        FakeChat club = chats.groupWithoutBot(ben);
        chats.addBot(club);
        people.say(ben, club, "/start@last_stick_bot welcome");

        next(Event.Added.class);
        assertNothingElseArrived();
    }

    @Test
    void bothMessagesOfAMigrationTellTheSameMove() throws Exception {
        Place before = placeOf(group);
        chats.migrate(group);

        Event.Moved move = new Event.Moved(before, placeOf(group));
        assertThat(List.of(next(Event.Moved.class), next(Event.Moved.class))).containsOnly(move);
    }

    @Test
    void aPressOnADeletedCardStillNamesIt() throws Exception {
        Posted card = shown(BOARD);
        chats.delete(card.message());
        var unused = people.press(ben, card.message(), "anything at all");

        Event.Press press = next(Event.Press.class);
        assertThat(press.address()).isEqualTo(card.address());
        assertThat(press.data()).isEqualTo("anything at all");
        assertThat(press.interaction().place()).isEqualTo(card.place());
    }

    @Test
    void anInlineCardIsPlayedInAChatWithoutTheBot() throws Exception {
        var search = people.search(ada, "bo5");
        Event.InlineQuery asked = next(Event.InlineQuery.class);
        asked.interaction().suggest(List.of(new Suggestion("Challenge", "Best of 5", BOARD)));
        FakeMessage card =
                people.send(ada, chats.groupWithoutBot(ada), done(search).get(0));
        var unused = people.press(ben, card, "take:A1");

        Event.Press press = next(Event.Press.class);
        Place place = press.interaction().place();
        Outcome outcome = done(adapter.edit(place, press.address(), Card.of(Text.of("A 0")), press.interaction()));

        assertThat(asked.query()).isEqualTo("bo5");
        assertThat(place.isGuest()).isTrue();
        assertThat(outcome).isEqualTo(new Outcome.Accepted(press.address()));
        assertThat(card.text()).isEqualTo("A 0");
        assertThat(post(place, BOARD)).isInstanceOf(Outcome.Unreachable.class);
    }

    @Test
    void suggestionsAreNeverReused() throws Exception {
        for (FakeUser user : List.of(ada, ben, ada)) {
            var search = people.search(user, "");
            Interaction asker = next(Event.InlineQuery.class).interaction();
            asker.suggest(List.of(new Suggestion(asker.person().name() + "'s challenge", "", BOARD)));

            assertThat(done(search).get(0).title()).isEqualTo(user.name() + "'s challenge");
        }
    }

    @Test
    void aSearchThatIsOnlyAcknowledgedGetsAnEmptyList() throws Exception {
        var search = people.search(ada, "nonsense");
        next(Event.InlineQuery.class).interaction().acknowledge();

        assertThat(done(search)).isEmpty();
    }

    @Test
    void aCardSentThroughInlineModeIsNotACommand() throws Exception {
        var search = people.search(ada, "");
        next(Event.InlineQuery.class)
                .interaction()
                .suggest(List.of(new Suggestion("Join", "", BOARD.withText(Text.of("/join K7")))));
        people.send(ada, group, done(search).get(0));

        assertNothingElseArrived();
    }
}
