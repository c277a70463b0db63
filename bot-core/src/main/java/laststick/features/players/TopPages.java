package laststick.features.players;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import laststick.features.settings.ChatRepository;
import laststick.features.settings.PolicyDenial;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Event;
import laststick.platform.PersonId;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Later;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** {@code /top}: one public card, whose pages anyone in the group may turn. It ends with the place of whoever did. */
public final class TopPages {
    public static final String FEATURE = "tops";

    /** Goes before a page's name, to ask for one's place on it without changing the card. */
    private static final String OWN_PLACE = "me ";

    private static final int MOST_GROUPS = 20;
    private static final int LATEST_READ = 12;
    private static final int OTHERS_NAMED = 3;

    /**
     * A group that lists someone. They know it by who else has played there lately, as only owners see titles.
     *
     * @param playedAt when they last played there themselves
     */
    public record Group(String id, List<String> others, Instant playedAt) {}

    /**
     * One page, as a member reads it outside the group.
     *
     * @param ownName as the group sees them
     */
    public record Reading(TopPage page, Text text, List<String> others, String ownName, Optional<String> ownPlace) {}

    private final ChatRepository chats;
    private final List<TopPage> pages = new ArrayList<>();

    TopPages(ChatRepository chats) {
        this.chats = chats;
    }

    void add(TopPage page) {
        pages.add(page);
        pages.sort(Comparator.comparingInt(TopPage::order));
    }

    public List<TopPage> all() {
        return List.copyOf(pages);
    }

    /** The latest groups that list the person. */
    public List<Group> groupsOf(Tx tx, PersonId person) {
        List<Later<Group>> asked = MemberRepository.groupsOf(tx, person, MOST_GROUPS).stream()
                .map(group -> othersIn(tx, group.getKey(), person)
                        .map(others -> new Group(group.getKey(), others, group.getValue())))
                .toList();
        return asked.stream().map(Later::get).toList();
    }

    /** There is none unless the group lists the reader, which it does not once they have left or while they are barred. */
    public Optional<Reading> read(Tx tx, PersonId reader, String group, String name, Words words) {
        TopPage page = named(name);
        return listed(tx, group, reader)
                .get()
                .map(member -> new Reading(
                        page,
                        page.source().text(tx, group, words),
                        othersIn(tx, group, reader).get(),
                        member.person().name(),
                        page.ranking().placeOf(tx, group, reader).get()));
    }

    private Later<Optional<MemberRepository.Member>> listed(Tx tx, String group, PersonId person) {
        return MemberRepository.askWithId(tx, group, person)
                .map(found -> found.filter(member -> !member.departed()
                        && chats.restrictions().checkBar(tx, group, person).isEmpty()));
    }

    private static Later<List<String>> othersIn(Tx tx, String group, PersonId person) {
        return MemberRepository.askLatest(tx, group, 0, LATEST_READ)
                .map(latest -> latest.stream()
                        .filter(member ->
                                !member.departed() && !member.person().id().equals(person))
                        .limit(OTHERS_NAMED)
                        .map(member -> member.person().name())
                        .sorted()
                        .toList());
    }

    void command(Request request, Event.Command command) {
        TopPage page = named(command.arguments().strip());
        inGroup(request, group -> request.reply().announce(card(request, group, page, placeOf(request, group, page))));
    }

    void press(Request request, ButtonData data) {
        boolean turns = !data.action().startsWith(OWN_PLACE);
        TopPage page = named(turns ? data.action() : data.action().substring(OWN_PLACE.length()));
        inGroup(request, group -> {
            Later<Optional<String>> place = placeOf(request, group, page);
            Words words = request.ownWords();
            Text own = place.get()
                    .map(rank -> words.text("table.record.place", rank))
                    .orElseGet(() -> words.text("table.record.unplaced"));
            if (turns) {
                request.reply().update(card(request, group, page, place));
                // A card that has to wait may be turned again by someone else before it is seen.
                request.reply().confirmIfSlow(() -> own);
            } else {
                request.reply().tell(own);
            }
        });
    }

    private Later<Optional<String>> placeOf(Request request, String group, TopPage page) {
        Later<Optional<String>> place = page.ranking().placeOf(request.tx(), group, request.personId());
        return listed(request.tx(), group, request.personId()).map(member -> member.flatMap(unused -> place.get()));
    }

    /** The first page stands in for one that is not known. */
    private TopPage named(String name) {
        return pages.stream()
                .filter(page -> page.name().equalsIgnoreCase(name))
                .findFirst()
                .orElse(pages.get(0));
    }

    private void inGroup(Request request, Consumer<String> handler) {
        chats.groupId(request.tx(), request.place())
                .ifPresentOrElse(handler, () -> request.needsGroup(PolicyDenial.noGroup(request, "top.nogroup")));
    }

    /** Everyone reads it, so it names whose place it tells. */
    private Card card(Request request, String group, TopPage shown, Later<Optional<String>> place) {
        Words words = request.sharedWords();
        ButtonData data = ButtonData.of(FEATURE, "", 0);
        List<Button> buttons = Stream.concat(
                        pages.stream()
                                .filter(page -> !page.equals(shown))
                                .map(page -> data.button(words.plain(page.labelKey()), page.name())),
                        Stream.of(data.button(words.plain("top.own.button"), OWN_PLACE + shown.name())))
                .toList();
        // The page goes first, so that the place shares its round trip.
        Text page = shown.source().text(request.tx(), group, words);
        Text own = place.get()
                .map(rank -> words.text(
                        "top.own.line", new Span.Name(request.person().name()), rank))
                .orElse(Text.EMPTY);
        return Card.of(Text.paragraphs(page, own), ButtonRow.grid(2, buttons));
    }
}
