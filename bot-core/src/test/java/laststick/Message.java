package laststick;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import laststick.platform.Button;
import laststick.platform.Card;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.platform.Span;

/** One of the bot's messages, read as a player would read it. */
public final class Message {
    private static final Pattern ROW = Pattern.compile("^[A-E] +(\\d+) ", Pattern.MULTILINE);
    private static final Pattern TAKE = Pattern.compile("[A-E]\\d+");

    private final Place place;
    private final String address;
    private final PersonId visibleTo;
    private final List<Card> history = new ArrayList<>();
    private boolean deleted;

    Message(Place place, String address, PersonId visibleTo, Card card) {
        this.place = place;
        this.address = address;
        this.visibleTo = visibleTo;
        history.add(card);
    }

    public Place place() {
        return place;
    }

    public String address() {
        return address;
    }

    public boolean isPrivate() {
        return visibleTo != null;
    }

    public boolean isVisibleTo(User user) {
        return visibleTo == null || visibleTo.equals(user.person().id());
    }

    public Card card() {
        return history.get(history.size() - 1);
    }

    /** Every text that it has shown, oldest first. */
    public List<String> history() {
        return history.stream().map(card -> card.text().plain()).toList();
    }

    public String text() {
        return card().text().plain();
    }

    /** The names of those who were notified when it was posted. */
    public List<String> notified() {
        return history.get(0).text().spans().stream()
                .filter(span -> span instanceof Span.Mention || span instanceof Span.Username)
                .map(Span::plain)
                .toList();
    }

    public List<Integer> rows() {
        return ROW.matcher(text())
                .results()
                .map(row -> Integer.valueOf(row.group(1)))
                .toList();
    }

    /** The line that says who must act, or an empty one. */
    public String turn() {
        return lineStarting("▶");
    }

    /** Whether it shows a duel's race for the first move. */
    public boolean isRacing() {
        return !lineStarting("⚡").isEmpty() && turn().isEmpty() && !takes().isEmpty();
    }

    /** The line that names the winner, or an empty one. */
    public String result() {
        return lineStarting("🏆");
    }

    /** The code on an invitation. */
    public String code() {
        return Pattern.compile("/join (\\S+)")
                .matcher(text())
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    public List<Button> buttons() {
        return card().rows().stream().flatMap(row -> row.buttons().stream()).toList();
    }

    public List<String> labels() {
        return buttons().stream().map(Button::label).toList();
    }

    public List<String> takes() {
        return labels().stream()
                .map(Message::bare)
                .filter(TAKE.asMatchPredicate())
                .toList();
    }

    public boolean has(String label) {
        return find(label).isPresent();
    }

    /** The button with this label, leaving aside an emoji before it and whatever follows a space. */
    public Button button(String label) {
        return find(label).orElseThrow(() -> new AssertionError("No button " + label + " on\n" + this));
    }

    /** As when someone deletes it in their app. */
    public void delete() {
        deleted = true;
    }

    public boolean isDeleted() {
        return deleted;
    }

    public void show(Card card) {
        history.add(card);
    }

    private Optional<Button> find(String label) {
        return buttons().stream()
                .filter(button ->
                        button.label().equals(label) || bare(button.label()).equals(label))
                .findFirst()
                .or(() -> buttons().stream()
                        .filter(button -> bare(button.label()).startsWith(label + " "))
                        .findFirst());
    }

    private static String bare(String label) {
        return label.replaceFirst("^\\P{L}+", "");
    }

    private String lineStarting(String mark) {
        return text().lines().filter(line -> line.startsWith(mark)).findFirst().orElse("");
    }

    @Override
    public String toString() {
        return text()
                + card().rows().stream()
                        .map(row -> row.buttons().stream()
                                .map(button -> "[" + button.label() + "]")
                                .collect(Collectors.joining(" ", "\n", "")))
                        .collect(Collectors.joining());
    }
}
