package laststick.telegram;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import laststick.platform.Card;
import laststick.platform.Event;
import laststick.platform.Place;
import laststick.platform.Suggestion;
import laststick.platform.Text;
import laststick.testkit.FakeMessage;
import laststick.testkit.telegram.FakeTelegram;
import org.junit.jupiter.api.Test;

class GuestModeTest extends AdapterFixture {
    private static final String BOT = "@" + FakeTelegram.BOT_USERNAME;

    @Test
    void aMentionIsAnsweredWithACardThatIsPlayedAsAGuestEvenIfTheChatHasAnIdThatWeKnow() throws Exception {
        connect();
        var posted = people.summon(ada, group, "🙂 Let's play " + BOT + ", bo5 @ben_plays misère");
        Event.InlineQuery asked = next(Event.InlineQuery.class);
        asked.interaction().suggest(List.of(new Suggestion("Challenge", "Best of 5", BOARD)));
        FakeMessage card = done(posted);
        var unused = people.press(ben, card, "take:A1");
        Event.Press press = next(Event.Press.class);
        Place place = press.interaction().place();
        done(adapter.edit(place, press.address(), Card.of(Text.of("A 0")), press.interaction()));

        assertThat(asked.query()).isEqualTo("bo5 misère");
        assertThat(asked.sent()).isTrue();
        assertThat(asked.interaction().place()).isEqualTo(Place.directWith(idOf(ada)));
        assertThat(place.isGuest()).isTrue();
        assertThat(card.text()).isEqualTo("A 0");
    }

    @Test
    void aGuestMessageThatDoesNotNameTheBotIsIgnored() throws Exception {
        connect();
        var unused = people.summon(ada, chats.groupWithoutBot(ada), "/play good game @ben_plays");

        assertNothingElseArrived();
    }
}
