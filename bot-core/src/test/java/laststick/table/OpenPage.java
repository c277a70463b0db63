package laststick.table;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import laststick.User;
import laststick.World;
import laststick.platform.PageRequest;
import laststick.platform.Scene;
import laststick.rules.nim.Move;
import laststick.runtime.routing.ButtonData;

/** Someone's open page, as the core sees it. Each act returns once the core has done all that it does without time passing. */
public final class OpenPage implements Page {
    private final World world;
    private final PageSession session;
    private final List<Page.Message> received = new ArrayList<>();
    private PageRequest lastRequest;
    private String invitation = "";
    private boolean closed;

    private OpenPage(World world) {
        this.world = world;
        this.session = world.connect(this);
    }

    /** As from a Mini App, whose launch data is good for a day. An empty id asks for the home screen. */
    public static OpenPage at(World world, User user, String match) {
        OpenPage page = new OpenPage(world);
        page.session.signIn(user.person(), world.clock.instant().plus(Duration.ofDays(1)), match);
        return page.settled();
    }

    public static OpenPage at(World world, User user, laststick.Message card) {
        return at(world, user, idOn(card));
    }

    /** Opens an address, which may be a personal link, in the browser that has this key. */
    public static OpenPage inBrowser(World world, String key, String url) {
        return arriving(world, key, url).settled();
    }

    /** The same, but leaves it to the test to run the clock. */
    static OpenPage arriving(World world, String key, String url) {
        OpenPage page = new OpenPage(world);
        URI address = URI.create(url);
        if (url.contains("#join=")) {
            page.invitation = Visits.NAME + "-" + address.getFragment().replace("join=", "");
            page.session.signInBrowser(key, null, page.invitation);
            return page;
        }
        page.session.signInBrowser(
                key,
                address.getFragment() == null ? null : address.getFragment().replace("link=", ""),
                requireNonNullElse(address.getQuery(), "").replace("match=", ""));
        return page;
    }

    /** Opens a match's plain address in a browser that nobody has signed in. */
    public static OpenPage anonymous(World world, String language, String match) {
        OpenPage page = new OpenPage(world);
        page.session.prefer(List.of(language));
        page.session.signInBrowser(null, null, match);
        return page.settled();
    }

    public static OpenPage local(World world, String language) {
        OpenPage page = new OpenPage(world);
        page.session.prefer(List.of("tlh", language));
        page.session.signInLocally("");
        return page.settled();
    }

    /** The id of the match that a card shows. */
    public static String idOn(laststick.Message card) {
        return card.buttons().stream()
                .flatMap(button -> ButtonData.parse(button.target()).stream())
                .map(ButtonData::id)
                .filter(id -> !id.isEmpty())
                .findFirst()
                .orElseThrow();
    }

    @Override
    public void send(Page.Message message) {
        assertThat(closed).as("nothing is sent to a closed page").isFalse();
        received.add(message);
    }

    @Override
    public void close() {
        closed = true;
    }

    public void leave() {
        session.end();
        settled();
    }

    public void reject(PageRejection why) {
        session.reject(why);
    }

    public boolean isClosed() {
        return closed;
    }

    /** Each of these returns what the person was told, or nothing. */
    public String start(String mode, String options) {
        Map<String, String> chosen = new LinkedHashMap<>();
        Stream.of(options.split(" ", -1))
                .filter(option -> !option.isEmpty())
                .forEach(option -> chosen.put(option.split("=", 2)[0], option.split("=", 2)[1]));
        return ask(new PageRequest("start", world.nextId(), "", 0, 0, "", 0, 0, mode, chosen));
    }

    public String open(String match) {
        return ask(new PageRequest("open", world.nextId(), match, 0, 0, "", 0, 0, "", Map.of()));
    }

    /** @param type {@code accept} or {@code decline} */
    String answers(String type, PageMessages.Entry challenge) {
        return ask(new PageRequest(type, world.nextId(), challenge.id(), challenge.step(), 0, "", 0, 0, "", Map.of()));
    }

    /** Sends a request of any type. */
    public String taps(String type, String match, String text) {
        return ask(new PageRequest(type, world.nextId(), match, 0, 0, "", 0, 0, text, Map.of()));
    }

    /** The link on the latest invitation's screen, if that was open. */
    public Optional<String> invitationLink() {
        return latest(FriendScreens.Invite.class)
                .map(FriendScreens.Invite::link)
                .map(InviteLink::address);
    }

    /** Gives a name and presses Join, on a page that an invitation's link has opened. */
    public String visits(String name) {
        return taps(Visits.NAME, invitation, name);
    }

    public String signOut() {
        return ask(new PageRequest("signOut", world.nextId(), "", 0, 0, "", 0, 0, "", Map.of()));
    }

    /** Does something such as {@code hint}, {@code take C2} or {@code lift A0} */
    public String does(String action) {
        return ask(action(action, seat(), scene().step()));
    }

    public PageRequest action(String action, int seat, int step) {
        String[] words = action.split(" ", 2);
        Move.Take take = words.length == 1
                ? new Move.Take(0, 0)
                : (Move.Take) Move.parse(words[1]).orElseThrow();
        return new PageRequest(
                "act", world.nextId(), match(), step, seat, words[0], take.row(), take.count(), "", Map.of());
    }

    public String ask(PageRequest request) {
        submit(request);
        settled();
        return closed ? denial() : requireNonNullElse(answer().text(), "");
    }

    /** Leaves it to the test to run the clock. */
    public void submit(PageRequest request) {
        lastRequest = request;
        session.request(request);
    }

    public PageRequest lastRequest() {
        return lastRequest;
    }

    public String denial() {
        return latest(PageMessages.Denied.class).map(PageMessages.Denied::text).orElse("");
    }

    /** The id of the match that is showing, or an empty one. */
    public String match() {
        return received.stream()
                .filter(message -> Set.of("game", "home", "puzzle", "record").contains(message.type()))
                .reduce((older, newer) -> newer)
                .map(shown ->
                        shown instanceof PageMessages.Game game ? game.scene().id() : "")
                .orElse("");
    }

    public int step() {
        return scene().step();
    }

    /** The one to act for: of two, the mover's, and for an onlooker Red's. */
    public int seat() {
        List<Integer> own = scene().own();
        return own.size() == 1
                ? own.get(0)
                : own.isEmpty() ? 0 : requireNonNullElse(scene().turn().mover(), 0);
    }

    public boolean plays() {
        return !scene().own().isEmpty();
    }

    public boolean seesAHint() {
        return scene().turn().hint() != null;
    }

    public List<String> offers() {
        return offers(seat());
    }

    /** The codes of what this page may do for the seat, besides lifting and taking. */
    public List<String> offers(int seat) {
        return scene().actions().stream()
                .filter(action -> scene().own().contains(seat) && action.seats().contains(seat))
                .map(Scene.Action::code)
                .toList();
    }

    public List<Integer> rows() {
        return scene().rows();
    }

    /** All that it has been sent but the language's own lines, as text. */
    public List<String> everythingSent() {
        return received.stream()
                .filter(message -> !(message instanceof PageMessages.Words))
                .map(Object::toString)
                .toList();
    }

    public Scene scene() {
        return latest(PageMessages.Game.class).orElseThrow().scene();
    }

    PageMessages.Answer answer() {
        PageMessages.Answer answer = latest(PageMessages.Answer.class).orElseThrow();
        assertThat(answer.id()).as("the latest request is answered").isEqualTo(lastRequest.id());
        return answer;
    }

    <T> Optional<T> latest(Class<T> type) {
        return received.stream().filter(type::isInstance).map(type::cast).reduce((older, newer) -> newer);
    }

    Optional<Page.Message> latestOf(Class<?>... types) {
        return received.stream()
                .filter(message -> List.of(types).contains(message.getClass()))
                .reduce((older, newer) -> newer);
    }

    private OpenPage settled() {
        world.clock.settle();
        return this;
    }
}
