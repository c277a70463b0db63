package laststick.runtime.routing;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import laststick.platform.Event;
import laststick.platform.Person;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.platform.Text;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;
import org.jspecify.annotations.Nullable;

/** What features do when something happens that concerns them all. A hook runs in the transaction that caused it. */
public final class Hooks {
    /** Deletes a bounded number of old rows, in a transaction of its own and with no statement for each row. */
    public interface Purge {
        /** Returns whether there may be more to delete. */
        boolean run(Tx tx);
    }

    /** Hears how many positions someone has solved so far in a run of the rush. */
    public interface RushScore {
        void reached(Tx tx, PersonId person, int solved);
    }

    /**
     * People at a game of any kind.
     *
     * @param group our id for the group that the game falls under
     * @param endsMatch whether they have just finished a match or a party, as against practice or a rush
     */
    public record Play(List<PersonId> people, @Nullable String group, boolean endsMatch) {}

    /** A button that a feature adds to the admin's page of the settings. */
    public record AdminTool(String labelKey, String feature, String action) {}

    /** Someone whom an admin has just barred from a group. */
    public record Barred(Place chat, String group, PersonId person) {}

    /**
     * What a group makes of an act in it.
     *
     * @param request under the name that the group sees
     * @param takesPart false for someone who is barred
     * @param refusal what they are told in place of the handler's answer
     */
    public record Screened(
            Request request, boolean takesPart, @Nullable Function<Words, Text> refusal) {}

    /** The steps of {@code /forget}, in their order. Within a step the order must not matter. */
    public enum ForgetStep {
        /** Leave whatever could still call them to a match. */
        WITHDRAW,
        /** Give up their live matches, which books results. */
        RESIGN,
        /** Delete what is stored of them, now that nothing writes to it. */
        ERASE
    }

    private final List<Consumer<Tx>> starts = new ArrayList<>();
    private final Map<ForgetStep, List<BiConsumer<Tx, Person>>> forgets = new EnumMap<>(ForgetStep.class);
    private final List<BiConsumer<Tx, Event.Left>> leaves = new ArrayList<>();
    private final List<Consumer<Request>> acts = new ArrayList<>();
    private final List<Purge> purges = new ArrayList<>();
    private final List<BiConsumer<Tx, Barred>> bars = new ArrayList<>();
    private final List<Consumer<Tx>> hides = new ArrayList<>();
    private final Map<ForgetStep, List<BiConsumer<Tx, Person>>> shutOuts = new EnumMap<>(ForgetStep.class);
    private final List<BiConsumer<Tx, String>> groupShutOuts = new ArrayList<>();
    private final List<BiConsumer<Tx, PersonId>> challenges = new ArrayList<>();
    private final List<RushScore> scores = new ArrayList<>();
    private final List<BiConsumer<Tx, Play>> plays = new ArrayList<>();
    private final List<AdminTool> adminTools = new ArrayList<>();
    private Function<Request, Screened> screen = request -> new Screened(request, true, null);
    private @Nullable Gate gate;

    /** Runs when the process starts, before any act or timer. */
    public void onStart(Consumer<Tx> hook) {
        starts.add(hook);
    }

    public void onForget(ForgetStep step, BiConsumer<Tx, Person> hook) {
        forgets.computeIfAbsent(step, unused -> new ArrayList<>()).add(hook);
    }

    /**
     * Runs when someone may no longer play anywhere, as after an owner's block. It ends what they have going on, in the same
     * steps as {@code /forget}, but leaves their record.
     */
    public void onShutOut(ForgetStep step, BiConsumer<Tx, Person> hook) {
        shutOuts.computeIfAbsent(step, unused -> new ArrayList<>()).add(hook);
    }

    /** For what {@code /forget} and being shut out end in the same way. */
    public void onForgetOrShutOut(ForgetStep step, BiConsumer<Tx, Person> hook) {
        onForget(step, hook);
        onShutOut(step, hook);
    }

    public void shutOut(Tx tx, Person person) {
        shutOuts.values().forEach(step -> step.forEach(hook -> hook.accept(tx, person)));
    }

    /**
     * Is given our id for a group that may no longer play. All its views are then lost for good, so this is only for what
     * would outlast that.
     */
    public void onGroupShutOut(BiConsumer<Tx, String> hook) {
        groupShutOuts.add(hook);
    }

    public void groupShutOut(Tx tx, String group) {
        groupShutOuts.forEach(hook -> hook.accept(tx, group));
    }

    /** There is only one. */
    public void guardWith(Gate only) {
        gate = only;
    }

    public Gate gate() {
        return requireNonNull(gate);
    }

    /** Runs when the platform says that a member has left a group. */
    public void onLeave(BiConsumer<Tx, Event.Left> hook) {
        leaves.add(hook);
    }

    /** Has the first look at each act of a person who is not anonymous. There is only one. */
    public void screenActs(Function<Request, Screened> hook) {
        screen = hook;
    }

    /** Runs before the handler of each act of a person who is neither anonymous nor barred, so it has to be cheap. */
    public void onAct(Consumer<Request> hook) {
        acts.add(hook);
    }

    /** Runs when a member is barred, after the {@link #onLeave} hooks, for what a mere departure lets go on. */
    public void onBar(BiConsumer<Tx, Barred> hook) {
        bars.add(hook);
    }

    public void barred(Tx tx, Barred barred) {
        left(tx, new Event.Left(barred.chat(), barred.person(), ""));
        bars.forEach(hook -> hook.accept(tx, barred));
    }

    /** Runs when an admin has hidden a member's name. */
    public void onHide(Consumer<Tx> hook) {
        hides.add(hook);
    }

    public void hidden(Tx tx) {
        hides.forEach(hook -> hook.accept(tx));
    }

    /**
     * Runs when a challenge that names someone opens, changes or closes, or their own invitation or search for a stranger
     * does. Their id may be an {@code @username}.
     */
    public void onChallenge(BiConsumer<Tx, PersonId> hook) {
        challenges.add(hook);
    }

    public void challengeChanged(Tx tx, PersonId named) {
        challenges.forEach(hook -> hook.accept(tx, named));
    }

    /** Runs at each right answer, so that a score holds even if its run is never finished. */
    public void onRushScore(RushScore hook) {
        scores.add(hook);
    }

    public void rushScored(Tx tx, PersonId person, int solved) {
        scores.forEach(hook -> hook.reached(tx, person, solved));
    }

    /** Runs when a game begins and when it is played to a result, and at each answer in a rush. It must only write. */
    public void onPlay(BiConsumer<Tx, Play> hook) {
        plays.add(hook);
    }

    public void played(Tx tx, Play play) {
        plays.forEach(hook -> hook.accept(tx, play));
    }

    public void onPurge(Purge purge) {
        purges.add(purge);
    }

    public void addAdminTool(AdminTool tool) {
        adminTools.add(tool);
    }

    public void started(Tx tx) {
        starts.forEach(hook -> hook.accept(tx));
    }

    public void left(Tx tx, Event.Left left) {
        leaves.forEach(hook -> hook.accept(tx, left));
    }

    /** Takes an act through {@link #screenActs} and {@link #onAct} to its handler. */
    public void pass(Request asked, Consumer<Request> handler) {
        Screened screened = screen.apply(asked);
        if (screened.takesPart) {
            acts.forEach(hook -> hook.accept(screened.request));
        }
        if (screened.refusal == null) {
            handler.accept(screened.request);
        } else {
            screened.request.tell(screened.refusal);
        }
    }

    /** Takes a tap that concerns a chat's game through that chat's checks, the {@link Gate} included. */
    public void passInChat(Request asked, Consumer<Request> handler) {
        gate().pass(asked, admitted -> pass(admitted, handler), handler);
    }

    public void forget(Tx tx, Person person) {
        forgets.values().forEach(step -> step.forEach(hook -> hook.accept(tx, person)));
    }

    public List<Purge> purges() {
        return List.copyOf(purges);
    }

    public List<AdminTool> adminTools() {
        return List.copyOf(adminTools);
    }
}
