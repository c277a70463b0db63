package laststick.features.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import laststick.GameTestBase;
import laststick.Message;
import laststick.platform.Span;
import org.junit.jupiter.api.Test;

class MentionTest extends GameTestBase {
    @Test
    void aMentionStaysThroughEditsAndARestartUntilThatPersonActs() {
        Message card = acceptedLate();
        assertThat(card.notified()).containsExactly("Yan");

        zoe.presses(card, "D1");
        world.restart();
        assertThat(mentioned(card)).containsExactly("Yan");

        yan.presses(card, "D1");
        assertThat(mentioned(card)).isEmpty();
    }

    @Test
    void postingTheCardAgainNotifiesNobodyASecondTime() {
        acceptedLate();

        assertThat(zoe.sends(server, "/board").notified()).isEmpty();
    }

    @Test
    void aChallengeThatLapsesStillMentionsItsFriend() {
        Message card = yan.sends(server, "/challenge", zoe);
        world.pass(601);

        assertThat(card.has("Accept")).isFalse();
        assertThat(mentioned(card)).containsExactly("Zoe");
    }

    private Message acceptedLate() {
        Message challenge = yan.sends(server, "/challenge starts=rival", zoe);
        world.pass(60);
        zoe.presses(challenge, "Accept");
        return world.latestIn(server);
    }

    private static List<String> mentioned(Message card) {
        return card.card().text().spans().stream()
                .filter(Span.Mention.class::isInstance)
                .map(Span::plain)
                .toList();
    }
}
