package laststick.app;

import static laststick.app.BotProcess.eventually;
import static laststick.app.BotProcess.with;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import laststick.testkit.FakePlatform;
import laststick.testkit.FakeProxy;
import laststick.testkit.discord.FakeDiscord;
import laststick.testkit.telegram.FakeTelegram;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The bot where only a proxy reaches the platforms. */
class ProxyTest {
    @TempDir
    Path folder;

    private final FakeTelegram telegram = FakeTelegram.start().withoutRateLimits();
    private final FakeProxy proxy = new FakeProxy("ada:secret/part");
    private final String address = "ada:secret%2Fpart@" + proxy.address();

    ProxyTest() throws IOException {}

    @AfterEach
    void close() throws IOException {
        telegram.close();
        proxy.close();
    }

    private Run checkOnline(String... namesAndValues) {
        Map<String, String> environment = new HashMap<>(telegram.environment());
        for (int i = 0; i < namesAndValues.length; i += 2) {
            environment.put(namesAndValues[i], namesAndValues[i + 1]);
        }
        Run check = Run.of(folder, environment, "check", "--online");
        assertThat(check.out() + check.err()).doesNotContain("secret");
        return check;
    }

    @ParameterizedTest
    @CsvSource({"http_proxy, http, CONNECT", "ALL_PROXY, socks5h, SOCKS"})
    void bothPlatformsAndTheGatewayGoThroughIt(String variable, String scheme, String tunnel) throws Exception {
        try (FakeDiscord discord = FakeDiscord.start().withoutRateLimits()) {
            Map<String, String> environment = with(telegram.environment(), variable, scheme + "://" + address);
            environment.putAll(discord.environment());
            environment.replaceAll((name, value) -> value.replace("127.0.0.1", "platform.invalid"));
            environment.put("LAST_STICK_LOG", "debug");
            try (BotProcess bot = BotProcess.serve(folder, environment).awaitReady()) {
                for (FakePlatform platform : List.of(telegram, discord)) {
                    eventually(() -> assertThat(platform.connected()).isTrue());
                    Friends.startMatch(platform);
                }

                assertThat(proxy.passed()).as("the gateway").anyMatch(line -> line.startsWith(tunnel + " 127.0.0.1:"));
                assertThat(bot.output())
                        .contains("://(hidden)@" + proxy.address())
                        .doesNotContain("secret", "ERROR");
            }
        }
    }

    @Test
    void theVariablesRankAsInCurl() throws IOException {
        assertThat(checkOnline("HTTPS_PROXY", address).out()).contains("Telegram accepts");
        assertThat(checkOnline("ALL_PROXY", address, "no_proxy", "127.0.0.0/8").out())
                .contains("Telegram accepts");
        assertThat(proxy.passed()).isEmpty();

        String wrong = proxy.address();
        assertThat(checkOnline("http_proxy", address, "HTTP_PROXY", wrong, "ALL_PROXY", wrong)
                        .out())
                .contains("Telegram, through the proxy http://(hidden)@" + proxy.address() + ", accepts");
        Files.writeString(folder.resolve(".env"), "all_proxy=socks5://" + address);
        assertThat(checkOnline().out()).contains("through the proxy socks5://");
        assertThat(proxy.passed()).extracting(line -> line.split(" ", -1)[0]).contains("GET", "SOCKS");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            http://ada:secret@%s      | the proxy wants another user or password
            socks5://ada:secret@%s    | authentication failed). Check the proxy
            socks4://ada:secret@%s    | HTTP_PROXY must start with http://, https://, socks5:// or socks5h://
            http://ada:secret@%s0000  | HTTP_PROXY takes a proxy such as
            """)
    void aProxyThatWillNotDoIsBlamedAndNotTheToken(String value, String message) {
        Run check = checkOnline("HTTP_PROXY", value.formatted(proxy.address()));

        assertThat(check.exitCode()).isEqualTo(2);
        assertThat(check.err()).contains(message);
    }

    @Test
    void aProxyMeantForOtherProgramsStopsNoOtherCommand() {
        assertThat(Run.of(folder, Map.of("ALL_PROXY", "socks4://host"), "play", "rows=99")
                        .err())
                .contains("99")
                .doesNotContain("PROXY");
    }
}
