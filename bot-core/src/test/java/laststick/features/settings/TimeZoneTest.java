package laststick.features.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import laststick.GameTestBase;
import laststick.Message;
import laststick.runtime.text.Languages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeZoneTest extends GameTestBase {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            timezone=Europe/Berlin        | Berlin, where it is now 11:00
            Time zone: new york lock      | New York, where it is now 05:00
            boards=5 zone São Paulo       | Sao Paulo, where it is now 07:00
            пояс Москва                   | Moscow, where it is now 13:00
            tz=GMT+5:30                   | UTC+05:30, where it is now 15:30
            timezone=-3 fuse=30           | UTC-03:00, where it is now 07:00
            timezone=PST                  | Los Angeles, where it is now 02:00
            timezone=Eastern Time         | New York, where it is now 05:00
            zona hora de España           | Madrid, where it is now 11:00
            timezone=India                | Delhi, where it is now 15:30
            timezone=UTC +2               | UTC+02:00, where it is now 12:00
            пояс МСК+2                    | UTC+05:00, where it is now 15:00
            """)
    void isTypedAsPeopleTypeIt(String typed, String shown) {
        assertThat(ada.sends(group, "/settings " + typed).text()).contains("Saved");

        world.restart();

        assertThat(ben.sends(group, "/settings").text()).contains(shown);
    }

    @Test
    void anUnknownOneGetsExamplesAndSavesNothing() {
        assertThat(ada.sends(group, "/settings boards=5 timezone=Middle Earth").text())
                .contains("Middle Earth", "timezone=Berlin");
        assertThat(ben.sends(group, "/settings timezone=Berlin").text()).contains("admins");
        assertThat(ada.sends(group, "/settings").text()).contains("Best of 3").doesNotContain("Time zone");
    }

    @Test
    void aNameThatSeveralZonesGoByIsAskedAbout() {
        assertThat(ada.sends(group, "/settings timezone=IST").text())
                .contains("timezone=Asia/Kolkata", "timezone=Europe/Dublin", "timezone=Asia/Jerusalem");
        assertThat(ada.sends(group, "/settings").text()).doesNotContain("Time zone");
    }

    @Test
    void everyOtherNameGivesTheZonesOfItsLine() throws IOException {
        assertThat(Files.readAllLines(Path.of("src/main/resources/laststick/settings/zone-names.txt")))
                .filteredOn(line -> line.contains(" = "))
                .isNotEmpty()
                .allSatisfy(line -> {
                    String[] sides = line.split(" = ", 2);
                    assertThat(sides[1].split(", ", -1))
                            .filteredOn(name -> !name.startsWith("@"))
                            .allSatisfy(name -> assertThat(Zones.find(name))
                                    .map(Object::toString)
                                    .containsExactly(sides[0].split(" ", -1)));
                });
    }

    @Test
    void isSetWithButtonsAndGoesWithAReset() {
        Message card = yan.sends(server, "/settings");
        List.of("Admin", "Time zone", "Sydney").forEach(label -> yan.presses(card, label));
        assertThat(card.text()).contains("Sydney, where it is now 21:00");

        assertThat(yan.sends(server, "/settings reset").text()).doesNotContain("Sydney");
    }

    @Test
    void everyListedCityNamesItsZone() {
        Languages.all()
                .forEach(words -> assertThat(Zones.cities(words)).isNotEmpty().allSatisfy((city, id) -> {
                    assertThat(Zones.find(city)).map(Object::toString).containsExactly(id);
                    assertThat(Zones.find(id)).map(Object::toString).containsExactly(id);
                }));
    }
}
