package laststick.telegram;

import static org.assertj.core.api.Assertions.assertThat;

import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Text;
import laststick.testkit.telegram.BotFather;
import laststick.testkit.telegram.Fault;
import org.junit.jupiter.api.Test;

class ProfileTest extends AdapterFixture {
    private final BotFather botFather = telegram.botFather();

    @Test
    void aNewBotGetsItsDescriptionsAndItsPictureOnce() {
        connectFully();
        adapter.close();
        long written = telegram.calls("setMyDescription");
        connectFully();

        assertThat(botFather.description("")).contains("Take sticks");
        assertThat(botFather.description("de")).contains("Hölzchen");
        assertThat(botFather.shortDescription("")).contains("Nim");
        assertThat(botFather.shortDescription("ru")).contains("Ним");
        assertThat(botFather.pictures()).isEqualTo(1);
        assertThat(telegram.calls("setMyDescription")).isEqualTo(written);
        assertThat(log).isEmpty();
    }

    @Test
    void whatTheOperatorHasSetStays() {
        botFather.setDescription("Our club's bot");
        botFather.addPicture();
        connectFully();
        until(() -> Thread.getAllStackTraces().keySet().stream()
                .noneMatch(thread -> thread.getName().equals("telegram-profile")));

        assertThat(telegram.calls("setMyDescription")).isZero();
        assertThat(telegram.calls("setMyProfilePhoto")).isZero();
        assertThat(botFather.shortDescription("")).contains("Nim");
    }

    @Test
    void anOperatorsLaterWordsAreNotHiddenByOurTranslations() {
        connectFully();
        adapter.close();
        botFather.setDescription("Our club's bot");
        connectFully();

        assertThat(botFather.description("")).isEqualTo("Our club's bot");
        assertThat(botFather.description("de")).isEmpty();
    }

    @Test
    void aServerThatLacksAMethodIsLoggedAndAPassingFailureTriedAgain() {
        faults.failNext("getMyDescription", Fault.NOT_FOUND);
        faults.failNext("setMyProfilePhoto", Fault.BAD_GATEWAY);
        connectFully();

        assertThat(botFather.description("")).isEmpty();
        assertThat(log).hasSize(2).first().asString().containsIgnoringCase("getMyDescription: 404");
    }

    @Test
    void switchesThatAreOffAreWarnedOfAndNoButtonNeedsThem() throws Exception {
        botFather.setInlineMode(false);
        botFather.setGroups(false);
        connect();

        Posted card = shown(Card.of(Text.of("Menu"), ButtonRow.of(new Button("Share", "", Button.Style.SHARE))));

        assertThat(card.message().buttons()).isEmpty();
        assertThat(log)
                .satisfiesExactly(
                        line -> assertThat(line).contains("/setinline"),
                        line -> assertThat(line).contains("/setjoingroups"));
    }
}
