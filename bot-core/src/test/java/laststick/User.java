package laststick;

import java.util.List;
import laststick.platform.Button;
import laststick.platform.Card;
import laststick.platform.Event;
import laststick.platform.Friend;
import laststick.platform.Person;
import laststick.platform.Place;
import laststick.platform.Suggestion;

/** Someone on a {@link InMemoryPlatform}. Each act returns once the bot has done all that it does without time passing. */
public final class User {
    private final World world;
    private final InMemoryPlatform network;
    private Person person;

    /** Null if the platform will not say. */
    Boolean admin = false;

    boolean anonymous;

    User(World world, InMemoryPlatform network, Person person) {
        this.world = world;
        this.network = network;
        this.person = person;
    }

    public Person person() {
        return person;
    }

    public String name() {
        return person.name();
    }

    public Place direct() {
        return Place.directWith(person.id());
    }

    public User asAdmin(Boolean is) {
        admin = is;
        return this;
    }

    public User asAnonymous() {
        anonymous = true;
        return this;
    }

    public User called(String name) {
        person = new Person(person.id(), name, person.username(), person.language());
        return this;
    }

    public User speaking(String language) {
        person = new Person(person.id(), person.name(), person.username(), language);
        return this;
    }

    /** Sends a command or other text in the direct message. */
    public Message sends(String text) {
        return sends(direct(), text, (Friend) null);
    }

    public Message sends(Place chat, String text) {
        return sends(chat, text, (Friend) null);
    }

    public Message sends(Place chat, String text, User friend) {
        return sends(chat, text, new Friend.Known(friend.person));
    }

    /** Returns the newest message that this brought to the chat, or null. */
    public Message sends(Place chat, String text, Friend friend) {
        int before = network.messages().size();
        String[] words = text.split(" ", 2);
        world.deliver(
                text.startsWith("/")
                        ? new Event.Command(
                                deedIn(chat), words[0].substring(1), words.length > 1 ? words[1] : "", friend)
                        : new Event.Typed(deedIn(chat), text, null, false));
        return network.messages().stream()
                .skip(before)
                .filter(message -> message.place().sameRoomAs(chat))
                .reduce(null, (older, newer) -> newer);
    }

    /** Follows a link into the direct message. */
    public Message follows(String link) {
        return sends("/start " + link.substring(link.indexOf('=') + 1));
    }

    public FakeInteraction presses(Message message, String label) {
        return presses(message, message.button(label));
    }

    public FakeInteraction presses(Message message, Button button) {
        Event.Press press = press(message, button.target());
        world.deliver(press);
        return (FakeInteraction) press.interaction();
    }

    /** A press that has not been delivered yet. */
    public Event.Press press(Message message, String data) {
        return new Event.Press(deedIn(message.place()), data, message.address(), message.isPrivate());
    }

    public List<Suggestion> searches(String query) {
        return suggested(query, false);
    }

    /** Mentions the bot in a chat that it is not in, and returns the card that it posts. */
    public Card mentions(String following) {
        return suggested(following, true).get(0).card();
    }

    private List<Suggestion> suggested(String query, boolean sent) {
        FakeInteraction deed = deedIn(new Place(network.name(), Place.Kind.GUEST, "", ""));
        world.deliver(new Event.InlineQuery(deed, query, sent));
        return deed.suggestions();
    }

    public FakeInteraction deedIn(Place chat) {
        return world.track(new FakeInteraction(world.nextId(), this, chat, world));
    }
}
