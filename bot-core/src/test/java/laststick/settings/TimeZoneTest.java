package laststick.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import laststick.Message;
import laststick.Played;
import laststick.text.Languages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeZoneTest extends Played {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            timezone=Europe/Berlin        | Berlin, where it is now 11:00
            Time zone: new york lock      | New York, where it is now 05:00
            boards=5 zone São Paulo       | Sao Paulo, where it is now 07:00
            пояс Москва                   | Moscow, where it is now 13:00
            tz=GMT+5:30                   | UTC+05:30, where it is now 15:30
            timezone=-3 fuse=30           | UTC-03:00, where it is now 07:00
            timezone=PST                  | Los Angeles, where it is now 02:00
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
                    assertThat(Zones.find(city).map(Object::toString)).contains(id);
                    assertThat(Zones.find(id).map(Object::toString)).contains(id);
                }));
    }
}
