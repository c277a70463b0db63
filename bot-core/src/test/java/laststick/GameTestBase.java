package laststick;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import laststick.platform.Button;
import laststick.platform.Place;
import laststick.rules.nim.Move;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rows;
import laststick.rules.nim.Rules;
import laststick.rules.nim.Solver;
import laststick.runtime.store.Database;
import laststick.runtime.store.Databases;
import laststick.runtime.store.TestDatabases;
import org.junit.jupiter.api.AfterEach;

/** For tests that read like played games: four people in a Telegram group whose admin is Ada, and two on Discord. */
public abstract class GameTestBase {
    protected final World world = new World(database(), 1);
    protected final User ada = world.user(world.telegram, "Ada").asAdmin(true);
    protected final User ben = world.user(world.telegram, "Ben");
    protected final User cleo = world.user(world.telegram, "Cleo");
    protected final User dirk = world.user(world.telegram, "Dirk");
    protected final Place group = world.group(world.telegram);
    protected final User yan = world.user(world.discord, "Yan").asAdmin(true);
    protected final User zoe = world.user(world.discord, "Zoe");
    protected final Place server = world.group(world.discord);

    protected Database database() {
        return Boolean.getBoolean("played.postgres") ? TestDatabases.postgres() : Databases.inMemory();
    }

    @AfterEach
    void checkConduct() {
        world.close();
    }

    /** Ada against Ben in the group. She starts, unless the options say otherwise. */
    protected Message match(String options) {
        return match(ada, ben, group, options);
    }

    protected Message match(User red, User blue, Place chat, String options) {
        Message card = red.sends(chat, "/challenge " + starting(options), blue);
        blue.presses(card, "Accept");
        return card;
    }

    /** A single board against Perfect in the direct message, which the person starts unless the options say otherwise. */
    protected Message againstBot(User user, String options) {
        String level = options.contains("level=") ? "" : " perfect";
        return user.sends("/play " + starting(options) + level + (options.contains("boards=") ? "" : " boards=1"));
    }

    /** Presses each label in turn, as whoever the card names. */
    protected void play(Message card, String labels, User... players) {
        for (String label : labels.split(", ", -1)) {
            actor(card, players).presses(card, label);
        }
    }

    /** Plays to the result, with best play where the last stick loses. Whoever chooses lets the rival start, and the
     * first of the players wins each race.
     */
    protected void playOut(Message card, User... players) {
        while (card.result().isEmpty()) {
            (card.isRacing() ? players[0] : actor(card, players))
                    .presses(card, card.has("I start") ? "Rival starts" : bestTake(card));
        }
    }

    protected static String bestTake(Message card) {
        Position position = Position.opening(new Rows(card.rows()), false);
        Move best = Solver.bestMoves(position, new Rules(false, card.text().contains("Up to three")))
                .get(0);
        return position.rows().total() == 1 && card.has("Pass") ? "Pass" : best.code();
    }

    protected User actor(Message card, User... players) {
        return (players.length == 0 ? Stream.of(ada, ben, cleo, dirk, yan, zoe) : Stream.of(players))
                .filter(user -> card.turn().contains(user.name()))
                .findFirst()
                .orElseThrow(() -> new AssertionError("Nobody is to act on\n" + card));
    }

    /** The menu of {@code /help}, turned to the page that this button opens. */
    protected static Message menuPage(User user, Place chat, String label) {
        Message menu = user.sends(chat, "/help");
        user.presses(menu, label);
        return menu;
    }

    /** Presses Resign twice. */
    protected void resign(User user, Message card) {
        user.presses(card, "Resign");
        world.pass(0.6);
        user.presses(card, "Resign");
    }

    /** Presses, checks that the card stays as it is, and returns the private reason. */
    protected static String refused(User user, Message card, Button button) {
        String before = card.toString();
        String notice = user.presses(card, button).notice();
        assertThat(card.toString()).isEqualTo(before);
        assertThat(notice).as("the answer to %s", button.label()).isNotEmpty();
        return notice;
    }

    protected static String refused(User user, Message card, String label) {
        return refused(user, card, card.button(label));
    }

    private static String starting(String options) {
        return options.contains("starts=") ? options : options + " starts=me";
    }
}
