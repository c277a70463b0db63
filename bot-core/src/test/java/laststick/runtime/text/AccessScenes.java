package laststick.runtime.text;

import java.util.stream.Stream;
import laststick.Message;
import laststick.Outsiders;
import laststick.User;
import laststick.World;
import laststick.features.owner.TypedId;
import laststick.platform.Place;

/** An owner's blocks and approvals, and what those who are refused hear. It leaves the bot private. */
record AccessScenes(Tour tour, World world) {
    void play() {
        User owner = tour.someone();
        world.ownedBy(owner.person().id());
        blocks(owner);
        approvals(owner);
    }

    private void blocks(User owner) {
        User member = tour.someone();
        Message match = tour.match(member, tour.someone(), "");
        String person = " " + TypedId.of(member.person().id());
        String group = " " + TypedId.of(match.place());
        Stream.of(
                        "block nobody",
                        "block pigeon:1",
                        "block telegram:1",
                        "block " + TypedId.of(owner.person().id()),
                        "unblock" + person,
                        "approve" + person,
                        "block" + person,
                        "block" + person,
                        "block" + group,
                        "approve" + group)
                .forEach(typed -> owner.sends("/owner " + typed));
        member.sends("/play");
        tour.press(tour.someone(), match, match.buttons().get(0));
        Message question = member.sends("/forget");
        tour.press(member, question, "forget.confirm");

        Message card = owner.sends("/owner");
        pressEach(owner, card, "access.button.blocks", "1", "access.button.unblock", "button.back");
        pressEach(owner, card, "access.button.people", "1", "button.back", "access.button.groups");
    }

    private void approvals(User owner) {
        Message cup = tour.someone().asAdmin(true).sends(tour.group(), "/tournament");
        String join = tour.press(owner, cup, "tournament.button.join").link();
        world.admit(new Outsiders(true, true, true));
        owner.follows(join);
        Place group = tour.group();
        User outsider = tour.someone();
        outsider.sends(group, "/play");
        outsider.sends("/play");
        Message card = owner.sends("/owner approve");
        pressEach(owner, card, "1", "access.button.approve");
        owner.sends("/owner approve " + TypedId.of(group));
        pressEach(owner, card, "button.back", "access.button.approved", "1", "access.button.withdraw");
        owner.sends("/owner withdraw " + TypedId.of(group));
        world.inStore(tx -> {
            for (int row = 0; row < 1000; row++) {
                tx.write("INSERT INTO blocks (digest, platform, since) VALUES (?, 'telegram', 0)", "d" + row);
            }
            return true;
        });
        world.restart();
        owner.sends("/owner block telegram:2");
    }

    /** Each is a label's key, or a number in a list. */
    private void pressEach(User owner, Message card, String... keys) {
        for (String key : keys) {
            tour.press(owner, card, key.contains(".") ? tour.button(card, key) : card.button(key));
        }
    }
}
