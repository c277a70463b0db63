package laststick.runtime.text;

import java.time.Duration;
import laststick.Message;
import laststick.User;
import laststick.World;
import laststick.platform.Button;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rows;
import laststick.rules.rush.Rush;

/** Dares with each of their refusals, a shared best and win over Perfect, and the puzzle's reminders. */
record ComingBackScenes(Tour tour, World world) {
    void play() {
        dares();
        perfect();
        reminders();
    }

    private void dares() {
        User host = tour.someone();
        Message card = run(host, "/rush", 1);
        tour.press(host, card, "button.share");
        tour.press(tour.someone(), card, "button.dare");
        tour.press(host, card, "button.dare");
        String join = "/join " + world.latestIn(host.direct()).code();
        for (int taker = 0; taker < 10; taker++) {
            User friend = tour.someone(world.discord);
            run(friend, join, taker % 2);
            friend.sends(join);
        }
        tour.someone().sends(join);
        for (int dare = 0; dare < 10; dare++) {
            world.pass(10);
            tour.press(host, run(host, "/rush", 0), "button.dare");
        }
    }

    private Message run(User user, String command, int right) {
        Message card = user.sends(command);
        tour.press(user, card, "rush.button.go");
        for (int answer = 0; answer < right + Rush.LIVES; answer++) {
            tour.play(card, take(card, answer < right));
        }
        return card;
    }

    private static String take(Message card, boolean right) {
        Rows rows = new Rows(card.rows());
        return Position.opening(rows, false).takes(Rush.RULES).stream()
                .filter(take -> new Rush.Answer(rows, take).isRight() == right)
                .findFirst()
                .orElseThrow()
                .code();
    }

    private void perfect() {
        User winner = tour.someone();
        Message card = winner.sends("/play level=perfect boards=1 pass=off starts=me rows=3-4-5");
        while (card.result().isEmpty()) {
            tour.play(card, take(card, true));
        }
        tour.press(winner, card, "button.share");
    }

    private void reminders() {
        User user = tour.someone();
        Message card = user.sends("/puzzle");
        Button remind = tour.button(card, "button.remind");
        tour.press(user, card, remind);
        for (int day = 0; day < 3; day++) {
            world.restartAfter(Duration.ofDays(1));
            world.pass(5);
        }
        tour.press(user, world.latestIn(user.direct()), "button.stop");
        user.sends("/settings reminders=off");
        tour.press(user, card, remind);
    }
}
