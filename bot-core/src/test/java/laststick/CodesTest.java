package laststick;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import laststick.base.Coded;
import org.junit.jupiter.api.Test;

class CodesTest {
    /** Databases and posted buttons hold these. Add to a line, or add a line, but change no word. */
    private static final String RELEASED = """
            accepted cancelled declined lapsed open replaced stopped
            back claim decider duel easier first help hint next ready rematch resign second take undo
            bar hide
            beat_easy beat_hard beat_medium beat_normal beat_novice beat_perfect break_a_four endgame first_duel \
            first_rush five_rows hard_duel last_wins leave_one lesson_classic lesson_copy lesson_pairs \
            lesson_stall lesson_switch lesson_token long_match long_rush odd_one_out only_token perfect_duel \
            random_rows short_fuse twenty_one two_rows up_to_three
            blue everyone onlookers red
            blue red
            bots lock puzzle reminders tournaments
            burnt last left stalled took
            cancelled crowded few lapsed missed running signup stopped won
            cancelled lapsed playing signup won
            challenge invitation setup
            chased counted hints limited practice rated rematch undo
            claimed dropped expired played resigned stopped
            classic copy pairs stall switch token
            coin early limit same
            direct group guest
            dormant live retired
            easy hard medium normal novice perfect
            forfeit played stopped
            kept lost threw
            list move retry
            """;

    @Test
    void renamingAConstantChangesNoCode() {
        assertThat(Codes.ENUMS.stream()
                        .map(constants -> constants.stream()
                                .map(Coded::code)
                                .sorted()
                                .collect(Collectors.joining(" "))
                                .strip()))
                .containsExactlyInAnyOrderElementsOf(RELEASED.lines().toList());
    }
}
