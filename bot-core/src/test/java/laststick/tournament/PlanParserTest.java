package laststick.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import laststick.text.Languages;
import laststick.text.Words;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanParserTest {
    private static final ZoneId BERLIN = ZoneId.of("Europe/Berlin");
    private static final ZonedDateTime MONDAY =
            LocalDateTime.parse("2027-03-01T11:00").atZone(BERLIN);

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            en | in 2h                          | 03-01T13:00
            en | 2h                             | 03-01T13:00
            en | in 1h30                        | 03-01T12:30
            en | In 1h 30m                      | 03-01T12:30
            en | in 1.5 hours                   | 03-01T12:30
            en | in an hour                     | 03-01T12:00
            en | in half an hour                | 03-01T11:30
            en | in 2 days and 5 minutes        | 03-03T11:05
            en | 19:00                          | 03-01T19:00
            en | 19.05                          | 03-01T19:05
            en | at 9:30                        | 03-02T09:30
            en | friday 19:00                   | 03-05T19:00
            en | Fri, 7:30 PM                   | 03-05T19:30
            en | 7pm on Friday                  | 03-05T19:00
            en | friday evening at 7            | 03-05T19:00
            en | monday 12:00                   | 03-01T12:00
            en | monday 10:00                   | 03-08T10:00
            en | next monday 12:00              | 03-08T12:00
            en | tonight at 8                   | 03-01T20:00
            en | tomorrow noon                  | 03-02T12:00
            en | tomorrow 12am                  | 03-02T00:00
            en | March 5th 7pm                  | 03-05T19:00
            en | 5 march 19:00                  | 03-05T19:00
            en | 2027-03-05 19:00               | 03-05T19:00
            en | 2027-03-05T19:00               | 03-05T19:00
            en | friday 19:00 UTC               | 03-05T20:00
            en | friday 1pm EST                 | 03-05T19:00
            en | start=friday 19:00             | 03-05T19:00
            en | в пятницу в 19:00              | 03-05T19:00
            de | in einer Stunde                | 03-01T12:00
            de | am Freitag um 19 Uhr           | 03-05T19:00
            de | übermorgen 19.30               | 03-03T19:30
            de | heute abend um 8               | 03-01T20:00
            de | 5.3. 19:00                     | 03-05T19:00
            es | el sabado a las 7 de la tarde  | 03-06T19:00
            es | mañana a las 9 de la mañana    | 03-02T09:00
            es | 5 de marzo a las 19:00         | 03-05T19:00
            es | dentro de media hora           | 03-01T11:30
            pt | sexta-feira às 19h30           | 03-05T19:30
            pt | 19h                            | 03-01T19:00
            pt | daqui a 2h                     | 03-01T13:00
            ru | через час                      | 03-01T12:00
            ru | через 2 дня                    | 03-03T11:00
            ru | завтра в 7 вечера              | 03-02T19:00
            ru | пт 21:00 мск                   | 03-05T19:00
            ru | 5 марта в 19:00                | 03-05T19:00
            """)
    void readsTimesAsPeopleTypeThem(String language, String typed, String expected) {
        Plan plan = plan(typed, false, Languages.forTag(language));

        assertThat(plan.schedule().at().atZone(BERLIN).toLocalDateTime()).hasToString("2027-" + expected);
        assertThat(plan.title()).isEmpty();
        assertThat(plan.isWeekly()).isFalse();
    }

    @Test
    void everyExampleThatTheBotGivesIsUnderstood() {
        assertThat(Languages.all())
                .allSatisfy(words -> assertThat(words.plain("tournament.times").split(", ", -1))
                        .allSatisfy(example -> assertThat(
                                        plan(example, false, words).schedule())
                                .isNotNull()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Friday Cup                                  | Friday Cup     | false | false | false
            Friday Cup duel friday 19:00 weekly         | Friday Cup     | true  | true  | true
            every friday at 7pm Spring cup 2027         | Spring cup 2027| false | true  | true
            "in 2h, or never" in 2h                     | in 2h, or never| false | false | true
            title=our cup duel=on in 2h weekly=off      | our cup        | true  | false | true
            Weekly Duel Night fri 20:00                 | Weekly Duel Night | true | true | true
            «кубок» дуэль каждую пятницу в 19:00        | кубок          | true  | true  | true
            Copa de otoño todos los viernes a las 19:00 | Copa de otoño  | false | true  | true
            Duel                                        | ~~             | true  | false | false
            """)
    void tellsTheTitleFromTheRest(String typed, String title, boolean duel, boolean weekly, boolean timed) {
        Plan plan = plan(typed, false, Languages.english());

        assertThat(List.of(plan.title(), plan.duel(), plan.isWeekly(), plan.schedule() != null))
                .containsExactly(title, duel, weekly, timed);
    }

    @Test
    void aFieldIsTakenAsItIs() {
        Plan plan = plan("start=friday 19:00 title=duel at 19:00 weekly=on", true, Languages.english());

        assertThat(plan.title()).isEqualTo("duel at 19:00");
        assertThat(plan.duel()).isFalse();
        assertThat(plan.isWeekly()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            banana                    | I cannot use banana
            Hard                      | I cannot use Hard
            Spring Cup boards=5       | I cannot use boards=5
            duel=perhaps              | I cannot use duel=perhaps
            friday 19:00 wekly        | I cannot use wekly
            Spring Cup fridya 19:00   | I cannot use fridya
            friday                    | Times that I understand: in 2h, friday 19:00
            friday at 7               | Times that I understand
            friday 25:00              | Times that I understand
            Cup 30 february 19:00     | Times that I understand
            Cup 3/5 19:00             | Times that I understand
            in -2h                    | Times that I understand
            weekly                    | needs a start time
            today 9:00                | has passed
            in 99999 weeks            | up to 31 days
            Abcdefghij Abcdefghij Abcdefghij Abcdefghij | up to 40 characters
            """)
    void refusesWhatItCannotUse(String typed, String answer) {
        assertThat(PlanParser.parse(typed, false, Languages.english(), MONDAY))
                .isInstanceOfSatisfying(
                        PlanParser.Refused.class,
                        refused -> assertThat(
                                        refused.why().apply(Languages.english()).plain())
                                .contains(answer));
    }

    @Test
    void anHourThatTheClocksSkipComesBackTheWeekAfter() {
        Schedule first = Schedule.at(LocalDateTime.parse("2027-03-21T02:30"), BERLIN);
        Schedule skipped = first.next(first.at(), true);

        assertThat(skipped.at().atZone(BERLIN).toLocalDateTime()).hasToString("2027-03-28T03:30");
        assertThat(skipped.next(skipped.at(), true).at().atZone(BERLIN).toLocalDateTime())
                .hasToString("2027-04-04T02:30");
    }

    private static Plan plan(String typed, boolean fields, Words words) {
        PlanParser.Result result = PlanParser.parse(typed, fields, words, MONDAY);
        if (result instanceof PlanParser.Refused refused) {
            throw new AssertionError(typed + ": " + refused.why().apply(words).plain());
        }
        return ((PlanParser.Understood) result).plan();
    }
}
