package laststick.runtime.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.Map;
import laststick.GameTestBase;
import laststick.Message;
import laststick.platform.Card;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class WhoseLanguageTest extends GameTestBase {
    @Test
    void aSharedCardKeepsItsOpenersLanguage() {
        Message card = ada.speaking("de").sends(group, "/challenge starts=me", ben.speaking("ru"));
        ben.presses(card, "Annehmen");
        play(card, "D1, C2");
        world.restart();
        play(card, "Passen");

        assertThat(card.text()).contains("💨 Ada passt.", "▶ Ben ist am Zug");
        assertThat(ben.sends(group, "/board").turn()).isEqualTo("▶ Ben ist am Zug");
    }

    @Test
    void theGroupsLanguageComesBeforeTheOpeners() {
        ada.sends(group, "/settings language=es");
        Message card = ben.speaking("ru").sends(group, "/challenge starts=me");
        cleo.speaking("de").presses(card, "Aceptar");

        assertThat(card.turn()).isEqualTo("▶ Le toca a Ben");
        assertThat(ben.sends(group, "/top").text()).contains("Ranking");
        assertThat(ben.sends("/rules").text()).contains("До 2 побед");
    }

    @Test
    void aNoticeIsInItsReadersLanguageWhateverTheCards() {
        ada.sends(group, "/settings language=es");
        Message card = ada.sends(group, "/challenge starts=me");
        ben.speaking("ru").presses(card, "Aceptar");

        assertThat(refused(ben, card, "A1")).isEqualTo("Сейчас ходит Ada.");
        assertThat(refused(cleo.speaking("de"), card, "A1")).startsWith("Hier spielen Ada und Ben.");
        assertThat(refused(dirk, card, "?")).startsWith("Whoever takes the last stick loses.");
    }

    @Test
    void aReplyIsInItsReadersLanguageOnlyWhereNobodyElseSeesIt() {
        ada.sends(group, "/settings language=es");
        yan.sends(server, "/settings language=es");

        assertThat(ben.speaking("de").sends(group, "/rules").text()).contains("Al mejor de 3");
        assertThat(zoe.speaking("de").sends(server, "/rules").text()).contains("Wer zuletzt nimmt, verliert");
        assertThat(zoe.sends(server, "/challenge").has("Aceptar")).isTrue();
    }

    @Test
    void aChosenLanguageComesBeforeTheAppsEverywhere() {
        ben.speaking("ru").sends("/settings language=pt");
        Message card = match("");

        assertThat(refused(ben, card, "A1")).isEqualTo("É a vez de Ada.");
        assertThat(ben.sends(group, "/challenge").has("Aceitar")).isTrue();
        assertThat(ben.sends("/settings language=auto").text()).startsWith("✅ Сохранено.");
    }

    @Test
    void eachOnlineSeatHasItsOwn() {
        Message invitation = ada.speaking("ru").sends("/invite starts=me");
        Message there = zoe.speaking("pt-BR").sends("/join " + invitation.code());
        Message here = world.latestIn(ada.direct());
        ada.presses(here, "Поехали");
        zoe.presses(there, "Bora");
        ada.presses(here, "C2");

        assertThat(here.text()).contains("Ada берёт 2 из ряда C.", "▶ Ходит Zoe", "через 30 секунд");
        assertThat(there.text()).contains("Ada tirou 2 da fileira C.", "▶ Vez de Zoe", "em 30 segundos");
    }

    @Test
    void anInlineChallengeKeepsItsSendersLanguage() {
        Card sent = ada.speaking("es").searches("starts=me").get(0).card();
        Message card = world.telegram.add(world.guestChat(world.telegram), null, sent);
        ben.speaking("de").presses(card, "Aceptar");

        assertThat(card.turn()).isEqualTo("▶ Le toca a Ada");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            de, Gespeichert
            DE, Gespeichert
            Deutsch, Gespeichert
            german, Gespeichert
            pt-BR, Salvo
            português, Salvo
            portugues, Salvo
            espanol, Guardado
            Spanish, Guardado
            russian, Сохранено
            русский, Сохранено
            РУССКИЙ, Сохранено
            english, Saved
            """)
    void aLanguageIsSetByItsCodeOrEitherOfItsNames(String typed, String saved) {
        assertThat(ada.sends(group, "/settings language=" + typed).text()).startsWith("✅ " + saved);
    }

    @Test
    void anUnknownLanguageIsRefusedWithTheKnownOnes() {
        assertThat(ada.speaking("de").sends(group, "/settings language=klingon").text())
                .contains("kann nicht klingon sein", "en, de, es", "auto");
    }

    @Test
    void theButtonsSetEachLanguageAndTheCardFollowsAtOnce() {
        Message card = ada.sends(group, "/settings");
        String shown = "App language";
        for (Words language : Languages.all()) {
            ada.presses(card, "🌐 " + shown);
            ada.presses(card, language.name());
            shown = language.name();

            assertThat(card.text()).startsWith(language.plain("settings.title.group"));
            assertThat(ben.sends(group, "/challenge").labels()).contains(language.plain("button.accept"));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "pt-BR, pt",
        "pt-br, pt",
        "pt_PT, pt",
        "es-419, es",
        "es-ES, es",
        "RU, ru",
        "en-GB, en",
        "zh-Hans, en",
        "tlh, en",
        "des, en",
        "-, en",
        "'', en",
        ", en"
    })
    void anAppsTagPicksItsLanguageElseEnglish(String tag, String code) {
        assertThat(ada.speaking(tag).sends("/help").text())
                .contains(Languages.find(code).orElseThrow().plain("help.typed"));
    }

    @ParameterizedTest
    @MethodSource("laststick.runtime.text.LanguageFile#codes")
    void passCanBeTypedAsItsLabelOrInEnglish(String code) {
        Words words = Languages.forTag(code);
        Map.of(ada, words.plain("button.pass").toUpperCase(Locale.ROOT), ben, "pass")
                .forEach((player, typed) -> {
                    Message card = againstBot(player.speaking(code), "");
                    player.sends(typed);

                    assertThat(card.text()).doesNotContain("🎟 0 –");
                    assertThat(card.history().get(0)).contains("🎟 0 –");
                });
    }
}
