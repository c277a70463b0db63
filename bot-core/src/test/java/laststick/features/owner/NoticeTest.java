package laststick.features.owner;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import laststick.GameTestBase;
import laststick.Message;
import laststick.platform.Span;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NoticeTest extends GameTestBase {
    @BeforeEach
    void adaOwnsTheBot() {
        world.ownedBy(ada.person().id());
    }

    private String menu() {
        return zoe.sends("/start").text();
    }

    @Test
    void everyMenuShowsItAsTextThroughARestartUntilItLapses() {
        ada.sends("/owner notice *Down* at 20:00 @everyone {0}");
        world.restartAfter(Duration.ofHours(23));
        assertThat(ben.sends(group, "/help").card().text().spans())
                .contains(new Span.Name("*Down* at 20:00 @everyone {0}"));
        assertThat(menu()).startsWith("📣 *Down*");

        world.idle(Duration.ofMinutes(61));
        assertThat(menu()).doesNotContain("📣");
        assertThat(world.rowsIn("notice")).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            notice for=2h Down at 20:00         | Down at 20:00        | in 2 hours
            Notice: Down at 20:00 FOR = 3 days  | Down at 20:00        | in 3 days
            do=notice for=90m  Down   at 20:00  | Down at 20:00        | in 90 minutes
            notice Down at 20:00 for 2h         | Down at 20:00 for 2h | in 24 hours
            notice :) off we go                 | :) off we go         | in 24 hours
            """)
    void itIsReadAsPeopleTypeIt(String typed, String words, String lapses) {
        assertThat(ada.sends("/owner " + typed).text())
                .startsWith("📣 " + words + "\n")
                .contains("lapses " + lapses);
    }

    @Test
    void aMistakeIsNamedAndLeavesTheNoticeAsItWas() {
        ada.sends("/owner notice " + "🔥".repeat(200));
        assertThat(ada.sends("/owner notice " + "x".repeat(201)).text()).contains("201", "200");
        for (String time : new String[] {"for=soon", "for=0h", "for=31d", "for=99999999999999999999d", "for=2"}) {
            assertThat(ada.sends("/owner notice " + time + " Hello").text()).contains("I cannot use for=", "30 days");
        }
        assertThat(menu()).contains("🔥".repeat(200));

        ada.sends("/owner notice OFF");
        assertThat(menu()).doesNotContain("📣");
    }

    @Test
    void itIsWrittenProlongedAndClearedWithButtons() {
        Message match = againstBot(ada, "");
        Message card = ada.sends("/owner");
        ada.presses(card, "Notice");
        ada.presses(card, "Write a notice");
        assertThat(ada.sends("x".repeat(201)).text()).contains("too long");
        Message page = ada.sends("A1");
        assertThat(match.rows()).containsExactly(1, 3, 5, 7);

        ada.presses(page, "1 h");
        ada.presses(page, "6 h");
        ada.sends("thanks");
        world.idle(Duration.ofHours(2));
        assertThat(menu()).startsWith("📣 A1\n");

        ada.presses(page, "Clear");
        assertThat(page.text()).contains("There is no notice");
        assertThat(menu()).doesNotContain("📣");
    }

    @Test
    void wordsAreNoNoticeOnceTheOwnerHasGoneOnToSomethingElse() {
        ada.presses(ada.sends("/owner notice"), "Write a notice");
        ada.sends("/rules");
        ada.sends("hello");

        ada.presses(ada.sends("/owner notice"), "Write a notice");
        ben.sends("hello");
        world.idle(Duration.ofMinutes(11));
        ada.sends("hello");
        assertThat(menu()).doesNotContain("📣");
    }
}
