package laststick;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import laststick.platform.Abilities;
import laststick.platform.Button;
import laststick.platform.Card;
import laststick.platform.Errand;
import laststick.platform.Interaction;
import laststick.platform.Outcome;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.platform.Platform;

/** A platform in memory. It notes every call, and whatever a real one would refuse. */
public final class InMemoryPlatform implements Platform {
    /** A post or an edit. The message is null for a post. */
    public record Call(Instant at, Place place, Message message, Card card) {}

    public final InMemoryErrands errands = new InMemoryErrands();

    private final String name;
    private final Abilities abilities;
    private final ManualLoop loop;
    private final List<String> violations;
    private final Map<String, Message> messages = new LinkedHashMap<>();
    private final List<Call> calls = new ArrayList<>();
    private Function<Call, Outcome> fault = call -> null;
    private Function<Call, Duration> lag = call -> Duration.ZERO;
    private Predicate<Call> replyLost = call -> false;
    private boolean ready = true;
    private boolean silent;
    private boolean hidesReplies;
    private boolean hasMiniApp;
    private int probes;

    InMemoryPlatform(String name, ManualLoop loop, List<String> violations) {
        this.name = name;
        this.abilities = RecordedAbilities.of(name);
        this.loop = loop;
        this.violations = violations;
    }

    /** Answers each call with what the function gives, or where that is null as usual. */
    public void failWith(Function<Call, Outcome> outcome) {
        fault = outcome;
    }

    /** Applies each call at once, and answers it this much later. */
    public void lagBy(Function<Call, Duration> delay) {
        lag = delay;
    }

    /** Applies these calls, and then reports that they failed. */
    public void loseReplyWhen(Predicate<Call> lost) {
        replyLost = lost;
    }

    public void heal() {
        replyLost = call -> false;
        fault = call -> null;
        lag = call -> Duration.ZERO;
        ready = true;
        silent = false;
    }

    public void goDown() {
        ready = false;
        fault = call -> new Outcome.Failed("the network is down");
    }

    /** Nothing gets through, and nothing says so. */
    public void goSilent() {
        silent = true;
        fault = call -> new Outcome.Failed("no reply came");
        lag = call -> Duration.ofSeconds(10);
    }

    /** Makes every reply in a shared chat private, without a warning beforehand. */
    public void hideReplies() {
        hidesReplies = true;
    }

    public int probes() {
        return probes;
    }

    @Override
    public CompletableFuture<Boolean> probe() {
        probes++;
        boolean heard = ready && !silent;
        CompletableFuture<Boolean> answer = new CompletableFuture<>();
        loop.after(silent ? Duration.ofSeconds(10) : Duration.ZERO, () -> answer.complete(heard));
        return answer;
    }

    public List<Call> calls() {
        return calls;
    }

    public Collection<Message> messages() {
        return messages.values();
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Abilities abilities() {
        return abilities;
    }

    @Override
    public boolean ready() {
        return ready;
    }

    @Override
    public Optional<String> directLink(String payload) {
        if (!payload.matches("[A-Za-z0-9_-]{1,64}")) {
            violations.add("a link with the payload " + payload);
        }
        return abilities.toasts() && ready ? Optional.of("https://t.me/StickBot?start=" + payload) : Optional.empty();
    }

    /** As its operator does with BotFather. */
    public void registerMiniApp() {
        hasMiniApp = true;
    }

    @Override
    public Optional<String> miniAppLink(String payload) {
        return Optional.of("https://t.me/StickBot?startapp=" + payload).filter(link -> hasMiniApp);
    }

    @Override
    public Optional<String> addToGroupLink() {
        return Optional.of("https://" + name() + ".example.org/add");
    }

    @Override
    public CompletableFuture<Outcome> post(Place place, Card card, boolean privately, Interaction cause) {
        if (privately && !abilities.privateReplies()) {
            violations.add("a private post: " + card.text().plain());
        }
        return call(new Call(loop.instant(), place, null, card), () -> {
            if (cause == null && (privately || place.isGuest())) {
                return new Outcome.Unreachable("nobody asked");
            }
            boolean forced = hidesReplies && !privately && cause != null && !place.isDirect();
            return new Outcome.Accepted(
                    add(place, privately || forced ? cause.person().id() : null, card)
                            .address(),
                    forced);
        });
    }

    @Override
    public CompletableFuture<Outcome> edit(Place place, String address, Card card, Interaction cause) {
        Message message = messages.get(address);
        return call(new Call(loop.instant(), place, message, card), () -> {
            if (message == null || message.isDeleted()) {
                return new Outcome.Unreachable("the message is gone");
            }
            message.show(card);
            return new Outcome.Accepted(address);
        });
    }

    @Override
    public CompletableFuture<Outcome> delete(Place place, String address, Card instead) {
        Message message = messages.get(address);
        return place.isGuest() || message == null
                ? edit(place, address, instead, null)
                : call(new Call(loop.instant(), place, message, instead), () -> {
                    message.delete();
                    return new Outcome.Accepted(address);
                });
    }

    @Override
    public CompletableFuture<Errand.Result> run(Place group, Errand errand) {
        boolean event = errand instanceof Errand.Announce || errand instanceof Errand.Withdraw;
        if (!group.isGroup() || (event && !abilities.has(Abilities.Trait.SCHEDULED_EVENTS))) {
            violations.add(errand + " in " + group);
        }
        Errand.Result result = silent ? new Errand.Failed("no reply came") : errands.run(errand);
        CompletableFuture<Errand.Result> answer = new CompletableFuture<>();
        loop.after(Duration.ZERO, () -> answer.complete(result));
        return answer;
    }

    /** Makes a message without the bot's knowing, as sending a suggestion does. */
    public Message add(Place place, PersonId visibleTo, Card card) {
        Message message = new Message(place, "m" + (messages.size() + 1), visibleTo, card);
        messages.put(message.address(), message);
        return message;
    }

    private CompletableFuture<Outcome> call(Call call, Supplier<Outcome> usual) {
        calls.add(call);
        violations.addAll(CardLimits.brokenBy(call.card()));
        if (!(call.place().isDirect() && abilities.has(Abilities.Trait.MINI_APPS))
                && call.card().rows().stream()
                        .flatMap(row -> row.buttons().stream())
                        .anyMatch(button -> button.style() == Button.Style.MINI_APP)) {
            violations.add("a Mini App button in " + call.place());
        }
        Outcome applied = Objects.requireNonNullElseGet(fault.apply(call), usual);
        Outcome outcome = replyLost.test(call) ? new Outcome.Failed("no reply came") : applied;
        CompletableFuture<Outcome> answer = new CompletableFuture<>();
        loop.after(lag.apply(call), () -> answer.complete(outcome));
        return answer;
    }
}
