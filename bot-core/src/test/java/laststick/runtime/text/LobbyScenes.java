package laststick.runtime.text;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import laststick.Message;
import laststick.User;
import laststick.World;
import laststick.platform.Button;
import laststick.platform.Event;
import laststick.platform.Friend;
import laststick.platform.Outcome;
import laststick.platform.Place;
import laststick.rules.options.Option;

/** Every way into a match, the settings, and whatever turns a person away. */
record LobbyScenes(Tour tour, World world) {
    void play() {
        welcome();
        challenges();
        invitations();
        options();
        everyValue();
        adminPages();
        rooms();
        troubles();
        cardsOutOfReach();
        anonymousAdmin();
        limitsElsewhere();
        stillClocks();
        fullGroup();
    }

    private void welcome() {
        User user = tour.someone();
        Place group = tour.group();
        Stream.of("/start", "hello", "/help", "/play").forEach(user::sends);
        user.sends(group, "/help");
        menuPages(user, user.direct());
        menuPages(tour.someone().asAdmin(true), group);
        menuPages(tour.someone(world.discord), world.group(world.discord));
        Message welcome = user.sends(group, "/start");
        tour.press(user, welcome, "menu.friend");
        Button open = tour.button(welcome, "menu.open");
        tour.press(user, welcome, open);
        tour.press(user, welcome, open);
        for (String query : List.of("", "bords")) {
            world.deliver(new Event.InlineQuery(tour.note(user.deedIn(world.guestChat(world.telegram))), query, false));
        }
    }

    private void menuPages(User user, Place chat) {
        Message menu = user.sends(chat, "/help");
        Stream.of("menu.friend", "button.back", "menu.more").forEach(key -> tour.press(user, menu, key));
    }

    private void challenges() {
        User opener = tour.someone();
        User friend = tour.someone();
        Place group = tour.group();
        opener.sends(group, "/challenge", opener);
        opener.sends(group, "/challenge Ben");
        opener.sends(group, "/challenge", Friend.Robot.ANOTHER_BOT);
        Message card = opener.sends(group, "/challenge", friend);
        Button accept = tour.button(card, "button.accept");
        tour.press(opener, card, accept);
        tour.press(tour.someone(), card, accept);
        tour.press(friend, card, "button.cancel");
        tour.press(opener, card, "button.rules");
        tour.press(opener, card, "rule.taps.one");
        tour.press(friend, card, accept);
        tour.press(friend, card, "button.decline");
        tour.press(friend, card, accept);

        opener.sends(group, "/challenge", tour.someone());
        tour.press(opener, opener.sends(group, "/challenge"), "button.cancel");
        friend.sends(group, "/challenge");
        Message late = opener.sends(group, "/challenge fuse=60");
        Button acceptLate = tour.button(late, "button.accept");
        world.pass(60);
        tour.press(friend, late, acceptLate);
        tour.press(tour.someone(), late, acceptLate);
        world.skip(Duration.ofMinutes(10));
    }

    private void invitations() {
        User host = tour.someone();
        User guest = tour.someone(world.discord);
        List<Message> invitations =
                Stream.generate(() -> host.sends("/invite")).limit(6).toList();
        List<String> joins = invitations.stream()
                .limit(3)
                .map(invitation -> "/join " + invitation.code())
                .toList();
        host.sends(joins.get(0));
        tour.press(guest, guest.sends(joins.get(0)), "button.ready");
        tour.press(host, invitations.get(1), "button.cancel");
        world.skip(Duration.ofDays(1));
        joins.forEach(guest::sends);
        guest.sends("/join");
        Collections.nCopies(6, "/join AAAA-AAAA").forEach(guest::sends);
    }

    private void options() {
        User user = tour.someone();
        user.sends("/rules");
        Stream.of(
                        "last=wins boards=5 rows=random take=three pass=off fuse=30 taps=two starts=rival level=hard",
                        "boards=1 rows=21-21-21-21-21 starts=me reminders=off",
                        "bords",
                        "boards=2",
                        "boards=",
                        "rows=99",
                        "boards=1 boards=5",
                        "take=row",
                        "x".repeat(1000))
                .forEach(typed -> {
                    user.sends("/settings " + typed);
                    user.sends("/rules");
                });
        User owner = tour.someone();
        Message card = owner.sends("/settings");
        tour.press(owner, card, "rule.rows.classic");
        tour.press(owner, card, "rule.rows.random");
        tour.press(owner, card, "button.back");
        tour.press(owner, card, "settings.language.auto");
        tour.press(owner, card, card.button(tour.words.name()));
        tour.press(owner, card, "settings.reset");
        owner.sends(world.guestChat(world.telegram), "/settings");
    }

    /** Each value is a label, and a hint or a lift marks one in rows of every length. */
    private void everyValue() {
        User user = tour.someone();
        for (Option option : Option.values()) {
            option.choices().forEach(value -> user.sends("/settings " + option.key() + "=" + value));
        }
        world.pace(true, false);
        for (String rows : List.of("1", "2", "3", "4", "5", "6", "7")) {
            User player = tour.someone();
            Message card = player.sends("/play perfect starts=me taps=two rows=" + rows);
            world.pass(3);
            tour.press(player, card, card.button("A1"));
            tour.press(player, card, "button.hint", 20);
        }
        world.pace(false, false);
    }

    private void adminPages() {
        User admin = tour.someone().asAdmin(true);
        User member = tour.someone();
        Place group = tour.group();
        member.sends(group, "/settings");
        Message card = tour.adminPage(admin, group);
        Stream.of("toggle.lock.off", "toggle.bots.on", "toggle.tournaments.off", "stop.tool")
                .forEach(key -> tour.press(admin, card, key));
        admin.sends(group, "/settings starts=me");
        member.sends(group, "/play");
        member.sends(group, "/challenge boards=5");
    }

    private void rooms() {
        User admin = tour.someone().asAdmin(true);
        Place group = tour.group();
        Message welcome = admin.sends(new Place(group.platform(), group.kind(), group.chat(), "1"), "/start");
        tour.press(admin, welcome, "menu.friend");
        tour.press(admin, tour.adminPage(admin, group), "rooms.only");
        for (int topic = 1000; topic < 1030; topic++) {
            Place room = new Place(group.platform(), group.kind(), group.chat(), String.valueOf(topic));
            tour.press(admin, tour.adminPage(admin, room), "rooms.add");
        }
        admin.sends(welcome.place(), "/challenge");
        admin.sends(welcome.place(), "/help");
        tour.press(admin, welcome, "menu.open");
    }

    private void troubles() {
        Place group = tour.group();
        Message settings = tour.someone().asAdmin(true).sends(group, "/settings");
        tour.press(tour.someone().asAdmin(null), settings, "settings.admin");
        Message welcome = tour.someone().sends(group, "/start");
        Button playTheBot = tour.button(welcome, "menu.bot");
        tour.press(tour.someone(), welcome, "menu.friend");
        tour.press(tour.someone().asAnonymous(), welcome, "menu.open");

        world.missingPermissions.put(group, List.of("View Channel", "Send Messages in Threads"));
        tour.press(tour.someone(), welcome, "menu.open");
        world.telegram.failWith(call -> call.place().isGroup() ? new Outcome.Forbidden("Send Messages") : null);
        tour.someone().sends(tour.group(), "/help");
        world.telegram.heal();

        world.database.failCommitsWhen(() -> true);
        tour.press(tour.someone(), welcome, playTheBot);
        world.database.failCommitsWhen(() -> false);
        world.pass(10);

        world.pace(false, true);
        User hasty = tour.someone();
        for (int i = 0; i < 40; i++) {
            tour.press(hasty, settings, "settings.admin");
        }
        world.pace(false, false);
    }

    private void cardsOutOfReach() {
        User host = tour.someone();
        User guest = tour.someone();
        Message theirs =
                guest.sends("/join " + host.sends("/invite starts=rival").code());
        tour.press(guest, theirs, "button.ready");
        theirs.delete();
        tour.press(host, world.latestIn(host.direct()), "button.ready");

        User solver = tour.someone();
        solver.sends("/puzzle");
        solver.sends(tour.group(), "/board");
    }

    private void anonymousAdmin() {
        User admin = tour.someone().asAdmin(true).asAnonymous();
        Place group = tour.group();
        tour.press(tour.someone(), admin.sends(group, "/settings"), "settings.admin");
        for (int i = 0; i < 11; i++) {
            tour.someone().sends(group, "/play easy starts=me");
        }
        String list = admin.sends(group, "/settings end").text();
        admin.sends(
                group, "/settings " + list.substring(list.lastIndexOf("end ")).substring(0, 9));
    }

    private void limitsElsewhere() {
        User host = tour.someone().asAdmin(true);
        Place group = tour.group();
        String code = host.sends(group, "/invite").code();
        host.sends(group, "/settings lock");
        tour.someone().sends("/join " + code);

        world.pace(false, true);
        Place busy = tour.group();
        for (int i = 0; i < 3; i++) {
            tour.someone().sends(busy, "/play easy starts=me");
        }
        host.sends("/play easy");
        host.sends(busy, "/board");
        world.pass(30);
        world.pace(false, false);
    }

    private void stillClocks() {
        tour.someone(world.discord).sends("/play easy starts=me fuse=12");
        world.pass(8);
        Place server = world.group(world.discord);
        User admin = tour.someone(world.discord).asAdmin(true);
        Message signUp = admin.sends(server, "/tournament");
        for (int i = 0; i < 3; i++) {
            tour.press(tour.someone(world.discord), signUp, "tournament.button.join");
        }
        tour.press(admin, signUp, "tournament.button.start");
        world.idle(Duration.ofMinutes(11));
    }

    private void fullGroup() {
        Place server = world.group(world.discord);
        User admin = tour.someone(world.discord).asAdmin(true);
        for (int i = 0; i <= 200; i++) {
            tour.someone(world.discord).sends(server, "/play easy starts=me rows=2");
        }
        Message card = tour.adminPage(admin, server);
        tour.press(admin, card, "stop.tool");
        tour.press(admin, card, card.button("1"));
    }
}
