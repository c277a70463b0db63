package laststick.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import laststick.platform.Person;
import laststick.platform.PersonId;
import laststick.testkit.FakeUser;
import laststick.testkit.telegram.FakeTelegram;
import laststick.testkit.telegram.MiniApps;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LaunchDataTest {
    /** From aiogram's tests, in tests/test_utils/test_web_app.py. */
    private static final String PUBLISHED = "auth_date=1650385342"
            + "&user=%7B%22id%22%3A42%2C%22first_name%22%3A%22Test%22%7D&query_id=test"
            + "&hash=46d2ea5e32911ec8d30999b56247654460c0d20949b6277af519e76271182803";

    private final LaunchData checker = new LaunchData("42:TEST");

    @Test
    void thePublishedVectorPassesWithItsTokenAlone() {
        assertThat(checker.read(PUBLISHED))
                .contains(new LaunchData.Launch(
                        new Person(new PersonId("telegram", "42"), "Test", null, null),
                        Instant.ofEpochSecond(1650385342).plus(Duration.ofDays(1)),
                        ""));
        assertThat(new LaunchData("42:INVALID").read(PUBLISHED)).isEmpty();
    }

    @Test
    void anyChangedCharacterFails() {
        for (int at = 0; at < PUBLISHED.length(); at++) {
            char other = PUBLISHED.charAt(at) == '1' ? '2' : '1';
            assertThat(checker.read(PUBLISHED.substring(0, at) + other + PUBLISHED.substring(at + 1)))
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"&signature=abc", "&start_param=x", "&query_id=test", "&hash=", "&", "&%zz=1"})
    void nothingCanBeAdded(String more) {
        assertThat(checker.read(PUBLISHED + more)).isEmpty();
    }

    @Test
    void telegramsOwnSignatureIsAmongTheSignedFieldsAndANameIsDecodedOnce() {
        try (FakeTelegram telegram = FakeTelegram.start()) {
            FakeUser user = telegram.people().user(1L << 51, "Zoë %41 & a+b", null, "de");
            String data = MiniApps.launchData(user, "abc", Instant.EPOCH);
            LaunchData ours = new LaunchData(FakeTelegram.TOKEN);

            LaunchData.Launch launch = ours.read(data).orElseThrow();
            assertThat(launch.person())
                    .isEqualTo(new Person(new PersonId("telegram", "2251799813685248"), "Zoë %41 & a+b", null, "de"));
            assertThat(launch.start()).isEqualTo("abc");
            assertThat(ours.read(data.replaceFirst("&signature=\\w+", ""))).isEmpty();
        }
    }
}
