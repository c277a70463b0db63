package laststick.features.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import laststick.runtime.text.Languages;
import laststick.runtime.text.Words;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class PlanParserTest {
    private static final ZoneId BERLIN = ZoneId.of("Europe/Berlin");
    private static final ZonedDateTime MONDAY =
            LocalDateTime.parse("2027-03-01T11:00").atZone(BERLIN);

    @ParameterizedTest
    @CsvFileSource(resources = "/tournament/phrasings.csv", delimiter = '|')
    void aTimeIsUnderstoodAskedAboutOrRefused(String language, String typed, String expected) {
        Words words = Languages.forTag(language);

        assertThat(outcome(typed, false, words, MONDAY)).isEqualTo(expected);
        assertThat(outcome("title=Cup start=" + typed, true, words, MONDAY)).isEqualTo(expected);
        assertThat(outcome(typed + " \"Cup\"", false, words, MONDAY)).isEqualTo(expected);
        assertThat(outcome("Spring Cup " + typed, false, words, MONDAY)).isIn(expected, "no");
        if (PlanParser.parse(typed, false, words, MONDAY) instanceof PlanParser.Understood understood) {
            assertThat(understood.plan().title()).isEmpty();
            assertThat(understood.plan().isWeekly()).isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2027-03-02T00:30 | tomorrow 1am                   | 03-02T01:00 03-03T01:00
            2027-03-02T00:30 | tomorrow 7pm                   | 03-02T19:00 03-03T19:00
            2027-03-01T23:30 | tomorrow 1am                   | 03-02T01:00
            2027-03-01T20:00 | this evening at 7              | no
            2027-03-02T05:00 | tomorrow 9am PST               | 03-02T18:00 03-03T18:00
            2027-03-06T11:00 | next friday 7pm                | 03-12T19:00
            2027-10-25T11:00 | sunday 02:30                   | 10-31T02:30 10-31T02:30
            2027-03-01T11:00 | every friday 7pm MST           | 03-06T03:00 03-06T03:00
            2026-12-30T11:00 | 2 january 19:00                | 01-02T19:00
            """)
    void someTimesHaveTwoReadingsOnlyNowAndThen(LocalDateTime now, String typed, String expected) {
        assertThat(outcome(typed, false, Languages.english(), now.atZone(BERLIN)))
                .isEqualTo(expected);
    }

    @Property(seed = "20", tries = 150)
    void noOrderOfTheSamePartsGivesAnotherPlan(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> language = List.of(
                        List.of(
                                "en",
                                "friday|on Saturday|March 5th|5 march|2027-03-05|tomorrow|03/04|every sunday",
                                "19:00|at 7pm|7:30 PM|noon|at 7|midnight|at 2 at night",
                                "PST|UTC+2|GMT -3|Europe/London|Eastern time|IST"),
                        List.of(
                                "de",
                                "am Freitag|5.3.|morgen|freitags",
                                "um 19 Uhr|19.30|2 Uhr nachts",
                                "MEZ|Wiener Zeit"),
                        List.of(
                                "es",
                                "el viernes|5 de marzo|mañana",
                                "a las 19:00|a las 9 de la mañana",
                                "hora de Lima"),
                        List.of(
                                "pt",
                                "na sexta|amanhã|dia 12",
                                "às 19h|19h30|às 2 da madrugada",
                                "horário de Brasília"),
                        List.of("ru", "в пятницу|5 марта|завтра", "в 19:00|в 7 вечера|в 2 ночи", "мск|по Москве"))
                .get(random.nextInt(5));
        Words words = Languages.forTag(language.get(0));
        List<String> parts = new ArrayList<>(List.of("\"Friday Cup\"", "duel"));
        for (String choices : language.subList(1, 3 + random.nextInt(2))) {
            String[] each = choices.split("\\|", -1);
            parts.add(each[random.nextInt(each.length)]);
        }
        ZonedDateTime now = MONDAY.minusMinutes(random.nextInt(7 * 24 * 60));
        String expected = outcome(String.join(" ", parts), false, words, now);
        assertThat(expected).as("%s", parts).isNotEqualTo("no");

        Collections.shuffle(parts, random);
        String typed = String.join(" ", parts);

        assertThat(outcome(typed, false, words, now)).as(typed).isEqualTo(expected);
        assertThat(outcome(typed.replace("\"Friday Cup\"", "Spring Cup"), false, words, now))
                .as(typed)
                .isIn(expected, "no");
    }

    @Test
    void aWeeklySeriesKeepsTheZoneThatWasNamed() {
        Schedule week = plan("fridays 7pm Eastern", false, Languages.english()).schedule();
        List<String> inBerlin = new ArrayList<>();
        for (int i = 0; i < 5; i++) {
            inBerlin.add(week.at().atZone(BERLIN).toLocalTime().toString());
            week = week.next(week.at(), true);
        }

        assertThat(inBerlin).containsExactly("01:00", "01:00", "00:00", "00:00", "01:00");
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
            Christmas Cup                               | Christmas Cup  | false | false | false
            title=Friday Cup                            | Friday Cup     | false | false | false
            Game Night                                  | Game Night     | false | false | false
            Game Night friday 19:00                     | Game Night     | false | false | true
            The Last Stick Cup in 2h                    | The Last Stick Cup | false | false | true
            Round 2 friday 19:00                        | Round 2        | false | false | true
            friday Spring Cup 19:00                     | Spring Cup     | false | false | true
            friday 19:00 Cup                            | Cup            | false | false | true
            in 2h Thunderdome                           | Thunderdome    | false | false | true
            Spring Cup Friday 7pm Eastern               | Spring Cup     | false | false | true
            7pm PST Saturday Spring Cup                 | Spring Cup     | false | false | true
            start="friday 19:00" title="Berlin Open"    | Berlin Open    | false | false | true
            Кубок осени по пятницам в 19:00             | Кубок осени    | false | true  | true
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
            Spring Cup fridya 19:00   | fridya could be a time, a day or a time zone
            Friday Cup                | Friday could be
            Friday Cup 19:00          | Friday could be
            Sunday Cup friday 19:00   | Sunday could be
            Berlin Open friday 19:00  | Berlin could be
            Copa de Madrid viernes 19:00 | Madrid could be
            Cup last friday 19:00     | last could be
            Cup 15 19:00              | 15 could be
            24h Cup                   | 24h could be
            every friday 19:00 weekly=off | I cannot use weekly=off
            friday                    | Times that I understand: in 2h, friday 19:00
            friday at 7               | Friday 5 March, 19:00 (Berlin): 2027-03-05 19:00
            friday 25:00              | Times that I understand
            Cup 30 february 19:00     | Times that I understand
            Cup 3/5 19:00             | Which time do you mean?
            in -2h                    | Times that I understand
            weekly                    | needs a start time
            today 9am                 | has passed
            today 9:00                | 2027-03-01 21:00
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

    /** The start, or "no". For a question, the starts that its suggestions give when they are typed in. */
    private static String outcome(String typed, boolean fields, Words words, ZonedDateTime now) {
        PlanParser.Result result = PlanParser.parse(typed, fields, words, now);
        if (result instanceof PlanParser.Understood understood) {
            Schedule start = understood.plan().schedule();
            return start == null ? "no start" : inBerlin(start);
        }
        List<String> lines =
                ((PlanParser.Refused) result).why().apply(words).plain().lines().toList();
        if (!lines.get(0).equals(words.plain("tournament.time.which"))) {
            return "no";
        }
        return lines.stream()
                .skip(1)
                .map(line -> line.substring(line.indexOf("): ") + 3).replace(" weekly", ""))
                .flatMap(suggestion -> TimeReader.read(suggestion, TimeWords.of(words), now, false).stream())
                .map(reading -> inBerlin(reading.schedule()))
                .collect(Collectors.joining(" "));
    }

    private static String inBerlin(Schedule start) {
        return start.at().atZone(BERLIN).toLocalDateTime().toString().substring("2027-".length());
    }

    private static Plan plan(String typed, boolean fields, Words words) {
        PlanParser.Result result = PlanParser.parse(typed, fields, words, MONDAY);
        if (result instanceof PlanParser.Refused refused) {
            throw new AssertionError(typed + ": " + refused.why().apply(words).plain());
        }
        return ((PlanParser.Understood) result).plan();
    }
}
