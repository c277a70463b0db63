package laststick.simulation;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import laststick.FakeInteraction;
import laststick.InMemoryPlatform;
import laststick.Message;
import laststick.User;
import laststick.World;
import laststick.features.owner.TypedId;
import laststick.platform.Button;
import laststick.platform.CommandSpec;
import laststick.platform.Event;
import laststick.platform.Friend;
import laststick.platform.Interaction;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.rules.nim.Rows;
import laststick.rules.nim.Solver;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.text.Languages;
import laststick.runtime.text.Words;

/** People who know the bot only by its list of commands and its messages, so that they try any new feature unasked. */
final class Crowd {
    /** Enough for a fifth pair in a tournament, which plays on private cards. */
    private static final int PEOPLE_A_NETWORK = 14;

    private static final int MESSAGES_IN_SIGHT = 40;
    private static final String LONGEST_NAME = "Featherstonehaugh %02d";
    private static final Pattern CODE = Pattern.compile("\\b[A-Z0-9]{4}-[A-Z0-9]{4}\\b");
    private static final List<String> TYPED = List.of("a1", "b1", "C2", "d1", "pass", "hello", "e99", "");
    private static final List<String> ROWS = List.of("classic", "random", "2-3", "6-6", "21", "1", "0-x");

    private static final Map<String, List<String>> FREE_TEXT = Map.of(
            "title", List.of("Cup", "*Cup* @everyone"),
            "do", List.of("notice", "notice *Down* @everyone", "notice for=2m Back soon", "notice off", "hm"),
            "start", List.of("in 2m", "in 10m", "in 1h", "friday 19:00", "25:00"),
            "timezone", List.of("Berlin", "UTC-3 puzzle=on", "Tokyo puzzle=on", "Atlantis"));

    private final World world;
    private final Random random;
    private final Auditor auditor;
    private final Map<PersonId, User> people = new LinkedHashMap<>();
    private final List<Place> chats = new ArrayList<>();
    private final List<String> oldButtons = new ArrayList<>();
    private final List<Event.Press> oldPresses = new ArrayList<>();

    /** Whoever acted just before a message appeared, and so probably asked for it. */
    private final Map<Message, User> askers = new HashMap<>();

    private final List<Message> messages = new ArrayList<>();
    private final Map<InMemoryPlatform, Integer> messagesRead = new HashMap<>();
    private final Queue<Supplier<Event.Act>> planned = new ArrayDeque<>();
    private final User owner;
    private FakeInteraction latest;
    private Message watched;

    Crowd(World world, Random random, Auditor auditor) {
        this.world = world;
        this.random = random;
        this.auditor = auditor;
        List<String> languages = Languages.all().stream().map(Words::code).toList();
        for (InMemoryPlatform network : List.of(world.telegram, world.discord)) {
            for (int number = 0; number < PEOPLE_A_NETWORK; number++) {
                User user = world.user(network, LONGEST_NAME.formatted(people.size()))
                        .asAdmin(number < 3)
                        .speaking(any(languages));
                people.put(user.person().id(), user);
            }
            Place forum = world.group(network);
            chats.addAll(List.of(
                    world.group(network),
                    forum,
                    new Place(forum.platform(), forum.kind(), forum.chat(), "7"),
                    world.guestChat(network)));
        }
        owner = peopleOn(chats.get(0)).get(0);
        world.ownedBy(owner.person().id());
    }

    /** The admins, so that enough of the crowd gets past the door of {@code /owner}. */
    PersonId[] owners() {
        List<PersonId> all = List.copyOf(people.keySet());
        return IntStream.range(0, all.size())
                .filter(i -> i % PEOPLE_A_NETWORK < 3)
                .mapToObj(all::get)
                .toArray(PersonId[]::new);
    }

    Event.Act nextAct() {
        readNewMessages();
        FakeInteraction before = latest;
        Event.Act act = before != null && !before.link().isEmpty() ? follow(userOf(before), before.link()) : choose();
        latest = (FakeInteraction) act.interaction();
        return act;
    }

    Optional<Message> anyMessage() {
        return inSight(message -> true);
    }

    /** A group, or someone's direct message. */
    Place anyChat() {
        return random.nextBoolean()
                ? any(chats.stream().filter(Place::isGroup).toList()).wholeChat()
                : anyone().direct();
    }

    Event.Moved upgradeAGroup() {
        Place old = chats.set(0, world.group(world.telegram));
        return new Event.Moved(old, chats.get(0));
    }

    /** Lifts every block, also those that a stray press has made, or whose lifting a fault has swallowed. */
    void unblockAll() {
        List<TypedId> blocked = new ArrayList<>(world.<List<TypedId>>inStore(tx -> tx.list(
                "SELECT * FROM group_access WHERE blocked = 1",
                row -> new TypedId(row.text("platform"), row.text("chat")))));
        if (world.rowsIn("blocks") > 0) {
            people.keySet().forEach(person -> blocked.add(TypedId.of(person)));
        }
        for (TypedId id : blocked) {
            world.deliver(new Event.Command(owner.deedIn(owner.direct()), "owner", "unblock " + id, null));
            world.pass(1);
        }
    }

    /** A press that asks for nothing, on a message that has a button to press. */
    Optional<Event.Press> nudge(Message message) {
        return message.buttons().stream()
                .findFirst()
                .map(button -> readerOf(message).press(message, ""));
    }

    private Event.Act choose() {
        if (!planned.isEmpty()) {
            return planned.remove().get();
        }
        int roll = random.nextInt(100);
        Optional<Event.Act> act = roll < 72 ? playWithoutASlip() : Optional.empty();
        if (act.isPresent()) {
            return act.get();
        }
        if (roll < 25) {
            act = Optional.ofNullable(watched)
                    .filter(message ->
                            !message.isDeleted() && !message.buttons().isEmpty())
                    .map(this::press);
        } else if (roll < 50) {
            act = inSight(message -> !message.turn().isEmpty() || message.isRacing())
                    .map(this::press);
        } else if (roll < 72) {
            act = inSight(message -> !message.buttons().isEmpty()).map(this::press);
        } else if (roll < 77 && !oldPresses.isEmpty()) {
            act = Optional.of(pressAgain());
        } else if (roll < 80 && !oldButtons.isEmpty()) {
            act = inSight(this::isSettled).map(message -> readerOf(message).press(message, wrongButton()));
        } else if (roll < 82) {
            act = inSight(message -> CODE.matcher(message.text()).find()).map(this::join);
        } else if (roll < 84) {
            User user = anyone();
            act = Optional.of(new Event.Typed(user.deedIn(user.direct()), any(TYPED), null, false));
        } else if (roll < 85) {
            act = Optional.of(random.nextBoolean() ? search() : addTheBot());
        } else if (roll < 86) {
            // One command among so many would seldom gather its players.
            Place chat = any(chats);
            act = Optional.of(new Event.Command(someoneIn(chat).deedIn(chat), "party", "", null));
        } else if (roll < 87) {
            act = Optional.of(random.nextInt(4) == 0 ? block() : moderate());
        } else if (roll < 88 && random.nextBoolean()) {
            act = Optional.of(queueForAWinner());
        } else if (roll < 88) {
            // Remind me and Dare a friend would seldom be chosen.
            act = inSight(message -> reminderOrDareOn(message).isPresent())
                    .map(message -> readerOf(message)
                            .press(message, reminderOrDareOn(message).orElseThrow()));
        } else if (roll < 89) {
            act = switch (random.nextInt(5)) {
                case 0, 1 -> Optional.of(letTheCoinDecide());
                case 2 -> Optional.of(dareAFriend());
                default -> Optional.of(pressLatest(this::awaitedOn, any(chats.subList(0, 3)), "faster:.*"));
            };
        } else if (roll < 90) {
            act = Optional.of(
                    switch (random.nextInt(4)) {
                        case 0 -> hostATournament();
                        case 1 -> askForAReminder();
                        default -> queueForAWinner();
                    });
        }
        return act.orElseGet(this::command);
    }

    private static Optional<String> reminderOrDareOn(Message message) {
        return message.buttons().stream()
                .map(Button::target)
                .filter(data -> data.matches("1:nudge::0:start|1:dare:.*"))
                .findFirst();
    }

    private Event.Act press(Message message) {
        Place place = message.place();
        List<User> likely = Stream.concat(
                        message.card().awaited().stream()
                                .filter(people::containsKey)
                                .map(people::get),
                        message.card().awaited().isEmpty() && random.nextBoolean()
                                ? Stream.ofNullable(askers.get(message))
                                : Stream.empty())
                .filter(user -> user.direct().platform().equals(place.platform()) && message.isVisibleTo(user))
                .toList();
        User user = likely.isEmpty() || place.isDirect() || random.nextInt(8) == 0 ? readerOf(message) : any(likely);
        watched = message;
        Button button = random.nextInt(5) < 3 ? sensibleButton(message) : any(message.buttons());
        if (button.style() == Button.Style.LINK) {
            return follow(user, button.target());
        }
        Event.Press press = user.press(message, button.target());
        oldButtons.add(any(message.buttons()).target());
        oldPresses.add(press);
        return press;
    }

    /** The best move, or else the first button, which is the way onward. By chance alone, little would be finished. */
    private Button sensibleButton(Message message) {
        Button first = message.buttons().get(0);
        return ButtonData.parse(first.target())
                .flatMap(data -> auditor.match(data.id()))
                .flatMap(match -> match.openPosition()
                        .map(position -> ":"
                                + Solver.bestMove(position, match.rules(), random)
                                        .code()))
                .flatMap(move -> message.buttons().stream()
                        .filter(button -> button.target().endsWith(move))
                        .findFirst())
                .orElse(first);
    }

    /** A button that was on its message once, and may be still. */
    private Event.Act pressAgain() {
        Event.Press old = any(last(oldPresses));
        Place place = old.interaction().place();
        User user = old.ephemeral() || random.nextBoolean() ? userOf(old.interaction()) : someoneIn(place);
        return new Event.Press(user.deedIn(place), old.data(), old.address(), old.ephemeral());
    }

    /** Another message's button, whole or mangled. */
    private String wrongButton() {
        String data = any(last(oldButtons));
        return switch (random.nextInt(4)) {
            case 0 -> data.substring(0, random.nextInt(Math.max(1, data.length())));
            case 1 -> data.replaceFirst(":\\d+:", ":" + random.nextInt(12) + ":");
            default -> data;
        };
    }

    /** Until the bot has stored a message's address, it can only take a button's word for what the message is. */
    private boolean isSettled(Message message) {
        return message.history().size() > 1 && !message.buttons().isEmpty();
    }

    private Event.Act join(Message invitation) {
        User user = anyone();
        String code = CODE.matcher(invitation.text())
                .results()
                .findFirst()
                .orElseThrow()
                .group();
        return new Event.Command(user.deedIn(placeFor(user)), "join", code, null);
    }

    private Event.Act search() {
        User user = someoneIn(chats.get(0));
        return new Event.InlineQuery(
                user.deedIn(new Place(world.telegram.name(), Place.Kind.GUEST, "", "")),
                "boards=1",
                random.nextBoolean());
    }

    /** Most sanctions are soon lifted, or in the end nobody could play. */
    private Event.Act moderate() {
        Place group = any(chats.stream().filter(Place::isGroup).toList());
        User admin = peopleOn(group).get(0);
        User member = someoneIn(group);
        Friend named = random.nextBoolean()
                ? new Friend.Known(member.person())
                : new Friend.ByUsername(member.person().username());
        String word = random.nextBoolean() ? "bar" : "hide";
        if (random.nextInt(5) > 0) {
            planned.add(() -> new Event.Command(member.deedIn(group), "challenge", "", null));
            planned.add(() -> new Event.Command(admin.deedIn(group), "settings", "un" + word, named));
        }
        return new Event.Command(admin.deedIn(group), "settings", word, named);
    }

    /** Each block is soon lifted, as a sanction is. */
    private Event.Act block() {
        User user = anyone();
        Place place = placeFor(user);
        TypedId id = place.isGroup() && random.nextInt(3) == 0
                ? TypedId.of(place)
                : TypedId.of(user.person().id());
        planned.add(() -> new Event.Command(user.deedIn(place), "challenge", "", null));
        planned.add(() -> new Event.Command(owner.deedIn(owner.direct()), "owner", "unblock " + id, null));
        return new Event.Command(owner.deedIn(owner.direct()), "owner", "block " + id, null);
    }

    /** A match of one stick, after which several press Play the winner. By chance alone, nobody would queue. */
    private Event.Act queueForAWinner() {
        Place group = any(chats.stream().filter(Place::isGroup).toList());
        User red = someoneIn(group);
        planned.add(() -> pressLatest(someoneIn(group), group, "accept"));
        planned.add(() -> pressLatest(red, group, "A1"));
        for (int press = 0; press < 3; press++) {
            planned.add(() -> pressLatest(someoneIn(group), group, "play"));
        }
        return new Event.Command(red.deedIn(group), "challenge", "rows=1 boards=1 starts=me", null);
    }

    private Event.Act askForAReminder() {
        User user = anyone();
        planned.add(() -> pressLatest(user, user.direct(), "nudge::0:start"));
        return new Event.Command(user.deedIn(user.direct()), "puzzle", "", null);
    }

    /** Everyone joins. It has to wait if the group's last one is still running. */
    private Event.Act hostATournament() {
        Place group = any(chats.stream().filter(Place::isGroup).toList());
        User admin = peopleOn(group).get(0);
        planned.add(() -> new Event.Command(admin.deedIn(group), "tournament", "duel boards=1 in 10m", null));
        planned.add(() -> pressLatest(someoneIn(group), group, "notify::0:toggle"));
        peopleOn(group).forEach(player -> planned.add(() -> pressLatest(player, group, "join")));
        planned.add(() -> pressLatest(admin, group, "start"));
        peopleOn(group).forEach(player -> planned.add(() -> pressLatest(player, group, "card|ready")));
        return new Event.Command(admin.deedIn(group), "settings", "champion=King", null);
    }

    /** Boards of one stick leave no room for a slip, if each loser lets the rival start. */
    private Event.Act letTheCoinDecide() {
        Place group = any(chats.stream().filter(Place::isGroup).toList());
        planned.add(() -> pressLatest(someoneIn(group), group, "accept"));
        return new Event.Command(
                someoneIn(group).deedIn(group), "challenge", "rows=1 boards=3 starts=coin pass=off", null);
    }

    /** The next step of such a match, on a card that is current. */
    private Optional<Event.Act> playWithoutASlip() {
        List<String> steps = auditor.liveMatches().stream()
                .filter(match -> match.options().boards() == 3
                        && match.options().fixedRows().equals(Optional.of(Rows.of(1))))
                .map(match -> "1:m:" + match.id() + ":" + match.step() + ":")
                .flatMap(data -> Stream.of(data + "A1", data + "second"))
                .toList();
        return last(messages).stream()
                .filter(message -> !message.isDeleted())
                .flatMap(message -> message.buttons().stream()
                        .filter(button -> steps.contains(button.target()))
                        .<Event.Act>map(button -> awaitedOn(message).press(message, button.target())))
                .findFirst();
    }

    /** A rush of blind presses, and a friend who takes up its dare. */
    private Event.Act dareAFriend() {
        User host = anyone();
        User friend = anyone();
        planned.add(() -> pressLatest(host, host.direct(), "go"));
        for (int press = 0; press < 5; press++) {
            planned.add(() -> pressLatest(host, host.direct(), "A1|dare:.*"));
        }
        planned.add(() -> last(messages).stream()
                .filter(message -> message.place().sameRoomAs(host.direct()))
                .flatMap(message -> CODE.matcher(message.text()).results())
                .reduce((older, newer) -> newer)
                .<Event.Act>map(code -> new Event.Command(friend.deedIn(friend.direct()), "join", code.group(), null))
                .orElseGet(this::command));
        planned.add(() -> pressLatest(friend, friend.direct(), "dare"));
        return new Event.Command(host.deedIn(host.direct()), "rush", "", null);
    }

    private User awaitedOn(Message message) {
        return message.card().awaited().stream()
                .filter(id -> people.containsKey(id)
                        && id.platform().equals(message.place().platform()))
                .map(people::get)
                .findFirst()
                .orElseGet(() -> readerOf(message));
    }

    private Event.Act pressLatest(User user, Place chat, String ending) {
        return pressLatest(message -> user, chat, ending);
    }

    /** @param ending a pattern for the last fields of the button's data */
    private Event.Act pressLatest(Function<Message, User> presser, Place chat, String ending) {
        return last(messages).stream()
                .filter(message -> message.place().sameRoomAs(chat) && !message.isPrivate() && !message.isDeleted())
                .flatMap(message -> message.buttons().stream()
                        .filter(button -> button.target().matches(".*:(" + ending + ")"))
                        .<Supplier<Event.Act>>map(
                                button -> () -> presser.apply(message).press(message, button.target())))
                .reduce((older, newer) -> newer)
                .orElse(this::command)
                .get();
    }

    private Event.Act addTheBot() {
        return new Event.Added(someoneIn(chats.get(0)).deedIn(chats.get(0)));
    }

    private Event.Act command() {
        List<CommandSpec> commands = world.commands();
        // Those with fields open the matches, so they come up more often.
        CommandSpec command = any(
                random.nextBoolean()
                        ? commands
                        : commands.stream()
                                .filter(spec -> spec.parameters().stream()
                                        .anyMatch(field -> field.name().equals("friend")))
                                .toList());
        User user = anyone();
        Place place = placeFor(user);
        StringJoiner arguments = new StringJoiner(" ");
        Friend friend = null;
        for (CommandSpec.Parameter field : command.parameters()) {
            if (random.nextInt(3) > 0) {
                continue;
            }
            switch (field.kind()) {
                case KEYED ->
                    arguments.add(field.name() + "="
                            + any(
                                    field.choices().isEmpty()
                                            ? FREE_TEXT.getOrDefault(field.name(), ROWS)
                                            : field.choices()));
                case BARE -> arguments.add(any(TYPED));
                case PERSON -> friend = new Friend.Known(any(peopleOn(place)).person());
            }
        }
        return new Event.Command(user.deedIn(place), command.name(), arguments.toString(), friend);
    }

    private static Event.Act follow(User user, String link) {
        return new Event.Command(user.deedIn(user.direct()), "start", link.substring(link.indexOf('=') + 1), null);
    }

    private void readNewMessages() {
        if (latest != null && !latest.suggestions().isEmpty()) {
            Place guest = chats.stream().filter(Place::isGuest).findFirst().orElseThrow();
            world.telegram.add(guest, null, any(latest.suggestions()).card());
        }
        for (InMemoryPlatform network : List.of(world.telegram, world.discord)) {
            int read = messagesRead.getOrDefault(network, 0);
            if (network.messages().size() > read) {
                network.messages().stream().skip(read).forEach(message -> {
                    messages.add(message);
                    // A tap at the table can post a card before anyone has acted in a chat.
                    askers.put(message, latest == null ? anyone() : userOf(latest));
                    if (latest != null && message.place().sameRoomAs(latest.place())) {
                        maybeRush(message);
                    }
                });
                messagesRead.put(network, network.messages().size());
            }
        }
    }

    /** Several people press the first button of a group's new menu, and then its asker tries others and the green one, as at a sign-up. */
    private void maybeRush(Message message) {
        List<Button> buttons = message.buttons();
        boolean menu = message.place().isGroup()
                && !message.isPrivate()
                && message.card().awaited().isEmpty()
                && buttons.size() > 3
                && buttons.stream().noneMatch(button -> button.style() == Button.Style.LINK);
        if (menu && random.nextBoolean()) {
            for (int press = 0; press < 5; press++) {
                planned.add(
                        () -> readerOf(message).press(message, buttons.get(0).target()));
            }
            for (int press = 0; press < 2; press++) {
                planned.add(
                        () -> askers.get(message).press(message, any(buttons).target()));
            }
            planned.add(() -> askers.get(message)
                    .press(
                            message,
                            message.buttons().stream()
                                    .filter(button -> button.style() == Button.Style.SUCCESS)
                                    .findFirst()
                                    .orElse(buttons.get(0))
                                    .target()));
        }
    }

    /** Mostly a recent message, and now and then one from long ago. */
    private Optional<Message> inSight(Predicate<Message> wanted) {
        List<Message> candidates = new ArrayList<>(random.nextInt(20) == 0 ? messages : last(messages));
        Collections.shuffle(candidates, random);
        return candidates.stream()
                .filter(message -> !message.isDeleted() && wanted.test(message))
                .findFirst();
    }

    private Place placeFor(User user) {
        return random.nextInt(4) == 0
                ? user.direct()
                : any(chats.stream()
                        .filter(chat -> chat.platform().equals(user.direct().platform()))
                        .toList());
    }

    private User someoneIn(Place place) {
        return place.isDirect() ? people.get(new PersonId(place.platform(), place.chat())) : any(peopleOn(place));
    }

    /** A private card has only one. */
    private User readerOf(Message message) {
        return message.isPrivate()
                ? any(people.values().stream().filter(message::isVisibleTo).toList())
                : someoneIn(message.place());
    }

    private List<User> peopleOn(Place place) {
        return people.values().stream()
                .filter(user -> user.direct().platform().equals(place.platform()))
                .toList();
    }

    private User userOf(Interaction act) {
        return people.get(act.person().id());
    }

    User user(PersonId id) {
        return people.get(id);
    }

    User anyone() {
        return any(List.copyOf(people.values()));
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static <T> List<T> last(List<T> all) {
        return all.subList(Math.max(0, all.size() - MESSAGES_IN_SIGHT), all.size());
    }
}
