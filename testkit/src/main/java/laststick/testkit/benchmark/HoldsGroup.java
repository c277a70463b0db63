package laststick.testkit.benchmark;

import static laststick.testkit.benchmark.HoldsChats.button;

import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import laststick.testkit.FakeButton;
import laststick.testkit.FakeChat;
import laststick.testkit.FakeMessage;
import laststick.testkit.FakeUser;
import laststick.testkit.benchmark.HoldsBystander.Work;

/** A group with a long history, and all that {@link Holds} does to it. */
final class HoldsGroup {
    /**
     * One thing to watch.
     *
     * @param prepare what comes first, and is not watched
     * @param aftermath for how long the batches that the act leaves behind are watched
     */
    record Step(String name, Work prepare, Work act, Duration aftermath) {
        Step(String name, Work act, int millis) {
            this(name, () -> {}, act, Duration.ofMillis(millis));
        }

        Step after(Work first) {
            return new Step(name, first, act, aftermath);
        }
    }

    /** The bot takes a quicker second press of Resign for a slip of the finger. */
    private static final int SECOND_THOUGHT_MILLIS = 600;

    private final HoldsChats chats;
    private final HoldsDatabase database;
    private final FakeUser admin;
    private final FakeUser keen;
    private final FakeChat group;
    private final String groupId;
    private final HoldsHistory history;
    private final FakeMessage signUp;

    HoldsGroup(HoldsChats chats, HoldsDatabase database, int members, int entrants)
            throws InterruptedException, SQLException {
        this.chats = chats;
        this.database = database;
        admin = chats.telegram.user("Ada");
        keen = chats.telegram.user("Ken");
        group = chats.approvedGroup(admin);
        groupId = chats.telegram.chats().id(group);
        winOnce();
        history = new HoldsHistory(database, keen.id(), members);
        signUp = adminSays("/tournament");
        for (int i = 0; i < entrants; i++) {
            chats.presses(chats.telegram.user("Player" + i), signUp, button(signUp, "Join"));
        }
        HoldsDatabase.await("the sign-ups", () -> signUp.text().contains(entrants + " players"));
    }

    private void winOnce() throws InterruptedException {
        FakeMessage card = chats.says(keen, group, "/challenge starts=coin", "Ken");
        chats.presses(admin, card, card.buttons().get(0), "Rated");
        chats.presses(admin, card, button(card, "Resign"));
        Thread.sleep(SECOND_THOUGHT_MILLIS);
        chats.presses(admin, card, button(card, "Resign"), "resigned");
    }

    List<Step> steps() {
        return List.of(
                new Step("every page of /top", this::readTop, 0),
                new Step("/stats", this::readStats, 0),
                new Step("/history", () -> chats.says(keen, chats.telegram.directWith(keen), "/history", "Ada"), 0),
                new Step("/owner", chats::ownerLooks, 0),
                new Step(
                        "starting a full tournament",
                        () -> chats.presses(admin, signUp, button(signUp, "Start"), " vs "),
                        1000),
                new Step("ending it", this::endTournament, 1000),
                new Step("a bar", () -> sanction("bar", true), 2000),
                new Step("unbar", () -> sanction("unbar", false), 0),
                new Step("blocking a person", () -> chats.ownerSays("block", keen.id()), 200),
                new Step("/forget", this::forget, 200).after(() -> chats.ownerSays("unblock", keen.id())),
                new Step("resetting the leaderboard", () -> adminSays("/settings top reset"), 1500),
                new Step("withdrawing the approval", () -> chats.ownerSays("withdraw", groupId), 1000),
                new Step("blocking the group", () -> chats.ownerSays("block", groupId), 1000)
                        .after(() -> readmit("approve")),
                new Step("the group's removal", () -> chats.telegram.chats().removeBot(group), 1000)
                        .after(() -> readmit("unblock")));
    }

    /** The admin has only lost, so the whole group is counted to find her place. */
    private void readTop() {
        FakeMessage card = adminSays("/top");
        for (FakeButton page : card.buttons()) {
            chats.presses(admin, card, page);
        }
    }

    private void readStats() {
        adminSays("/stats");
        chats.says(keen, group, "/stats", "Ken");
        chats.says(admin, group, "/stats @member7", "M7");
    }

    private void endTournament() throws InterruptedException, SQLException {
        adminSays("/tournament cancel");
        database.awaitRows(false, "tournaments WHERE state = 'running'");
    }

    private void sanction(String verb, boolean undoes) throws InterruptedException, SQLException {
        chats.telegram.command(admin, group, "settings", null, verb, "@" + history.keenUsername());
        database.awaitRows(undoes, "rated_results WHERE undone_by IS NOT NULL");
    }

    private void forget() throws InterruptedException, SQLException {
        FakeMessage question = chats.says(keen, chats.telegram.directWith(keen), "/forget", "cannot be undone");
        chats.presses(keen, question, button(question, "Erase everything"), "");
        database.awaitRows(false, "timers WHERE owner IN ('erasure', 'seats')");
    }

    /** So that each way of losing the group finds as many cards as the first. */
    private void readmit(String verb) throws SQLException {
        chats.ownerSays(verb, groupId);
        history.restoreCards();
    }

    private FakeMessage adminSays(String line) {
        return chats.says(admin, group, line, "");
    }
}
