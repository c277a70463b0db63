package laststick;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import laststick.platform.Interaction;
import laststick.platform.Person;
import laststick.platform.Place;
import laststick.platform.Suggestion;
import laststick.platform.Text;

/** One act of a person, and how the bot answered it. */
public final class FakeInteraction implements Interaction {
    private final String id;
    private final User user;
    private final Place place;
    private final World world;
    private int answers;
    private String notice = "";
    private boolean sticky;
    private String link = "";
    private List<Suggestion> suggestions = List.of();

    FakeInteraction(String id, User user, Place place, World world) {
        this.id = id;
        this.user = user;
        this.place = place;
        this.world = world;
    }

    /** What this person alone was told, or nothing. */
    public String notice() {
        return notice;
    }

    @Override
    public void notice(Text text, boolean stays) {
        answers++;
        notice = text.plain();
        sticky = stays;
        if (notice.length() > CardLimits.LONGEST_NOTICE) {
            world.violations.add("a notice of " + notice.length() + ": " + notice);
        }
    }

    public boolean isSticky() {
        return sticky;
    }

    /** Where the answer took them, or nowhere. */
    public String link() {
        return link;
    }

    public List<Suggestion> suggestions() {
        return suggestions;
    }

    public int answers() {
        return answers;
    }

    /** The same event, as the platform would deliver it again. */
    public FakeInteraction again() {
        return world.track(new FakeInteraction(id, user, place, world));
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public Person person() {
        return user.person();
    }

    @Override
    public Place place() {
        return place;
    }

    @Override
    public boolean anonymous() {
        return user.anonymous;
    }

    @Override
    public Optional<String> guestId() {
        return Optional.ofNullable(world.guestIds.get(place));
    }

    @Override
    public Optional<String> groupTitle() {
        return Optional.ofNullable(world.titles.get(place));
    }

    @Override
    public boolean privateOnly() {
        return world.privateOnly.contains(place);
    }

    @Override
    public List<String> missingPermissions() {
        return world.missingPermissions.getOrDefault(place, List.of());
    }

    @Override
    public CompletableFuture<Boolean> isAdmin() {
        return user.admin == null
                ? CompletableFuture.failedFuture(new IOException("no answer"))
                : CompletableFuture.completedFuture(user.admin);
    }

    @Override
    public void acknowledge() {
        answers++;
    }

    @Override
    public void open(String to, Text text) {
        answers++;
        link = to;
    }

    @Override
    public void suggest(List<Suggestion> offered) {
        answers++;
        suggestions = offered;
        offered.forEach(suggestion -> world.violations.addAll(CardLimits.brokenBy(suggestion.card())));
    }
}
