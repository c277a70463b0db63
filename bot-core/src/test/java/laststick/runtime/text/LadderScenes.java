package laststick.runtime.text;

import laststick.Codes;
import laststick.Message;
import laststick.User;
import laststick.World;
import laststick.features.ladder.Climber;
import laststick.platform.Button;
import laststick.platform.Place;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rows;
import laststick.rules.nim.Rules;
import laststick.rules.nim.Solver;
import laststick.runtime.routing.ButtonData;

/** Every rung of the ladder, every answer in every lesson, and each number of stars. */
record LadderScenes(Tour tour, World world) {
    void play() {
        User pupil = tour.someone();
        Place group = tour.group();
        pupil.sends(group, "/learn");
        Message contents = pupil.sends("/learn");
        for (int chapter = 1; chapter <= 5; chapter++) {
            tour.press(pupil, contents, button("", chapter));
        }
        Codes.besides("beat_novice").forEach(rung -> tour.press(pupil, pupil.sends("/learn"), button(rung.code(), 0)));
        Codes.besides("pairs").forEach(lesson -> {
            tour.press(pupil, contents, button(lesson.code(), 0));
            contents.buttons().forEach(answer -> tour.press(pupil, contents, answer));
        });

        for (int stars = 1; stars <= 3; stars++) {
            User climber = tour.someone();
            Climber.give(world, climber, stars);
            tour.press(climber, climber.sends("/learn"), "button.share");
        }
        Message match = pupil.sends(group, "/play perfect rows=7-5 starts=me boards=1 pass=off");
        while (match.result().isEmpty()) {
            Position position = Position.opening(new Rows(match.rows()), false);
            tour.play(
                    match,
                    Solver.bestMoves(position, new Rules(false, false)).get(0).code());
        }
        pupil.sends("/stats");
        pupil.sends(group, "/top ladder");
    }

    private static Button button(String id, int step) {
        return ButtonData.of("learn", id, step).button("?", "show");
    }
}
