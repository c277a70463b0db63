package laststick.features.honours;

import java.util.Optional;
import laststick.features.settings.ChatRepository;
import laststick.features.tournament.TournamentModule;
import laststick.platform.Errand;
import laststick.platform.Names;
import laststick.platform.Person;
import laststick.platform.PersonId;
import laststick.platform.Span;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;
import org.jspecify.annotations.Nullable;

/** Keeps each group's role or tag on its latest champion, and takes off only what the bot gave. */
final class Honours {
    /** Stored with timers, errands and notices, whose subject is the group. */
    private static final String OWNER = "honour";

    private final Errands errands;
    private final Notices notices;

    Honours(Services services, ChatRepository chats) {
        notices = new Notices(services.delivery(), chats, OWNER);
        errands = new Errands(services, chats, OWNER, this::next);
    }

    /** What is in force stays so until the platform has found this one fit. */
    void ask(Tx tx, Honour honour) {
        HonourRepository.save(tx, honour, false);
        errands.prompt(tx, honour.home().group());
    }

    void switchOff(Tx tx, String group) {
        HonourRepository.delete(tx, group, false);
        HonourRepository.delete(tx, group, true);
        takeOff(tx, group);
    }

    void passTo(Tx tx, String group, PersonId champion) {
        HonourRepository.confirmed(tx, group).ifPresent(honour -> {
            takeOff(tx, group);
            HonourRepository.want(tx, honour, champion);
        });
    }

    void takeOff(Tx tx, String group) {
        HonourRepository.unwantAll(tx, group);
        errands.prompt(tx, group);
    }

    void takeOff(Tx tx, String group, PersonId person) {
        if (HonourRepository.unwantIn(tx, group, person)) {
            errands.prompt(tx, group);
        }
    }

    /** Their id stays until the honour is off, since nothing else could find them. */
    void forget(Tx tx, Person person) {
        HonourRepository.forget(tx, person.id()).forEach(group -> errands.prompt(tx, group));
    }

    private Optional<Errands.Job> next(Tx tx, String group) {
        return HonourRepository.asked(tx, group)
                .map(this::confirming)
                .or(() -> HonourRepository.nextWearer(tx, group).flatMap(wearer -> jobFor(tx, group, wearer)));
    }

    private Optional<Errands.Job> jobFor(Tx tx, String group, Wearer wearer) {
        if (wearer.wanted()) {
            return HonourRepository.confirmed(tx, group)
                    .map(honour -> wearer.ours() ? giving(honour, wearer) : checking(honour, wearer));
        } else if (wearer.ours()) {
            return Optional.of(taking(wearer));
        }
        erase(tx, wearer);
        return next(tx, group);
    }

    private Errands.Job confirming(Honour asked) {
        Home home = asked.home();
        return new Errands.Job(home, new Errand.Check(asked.id(), asked.admin(), null), (tx, result) -> {
            if (!HonourRepository.asked(tx, home.group()).equals(Optional.of(asked))) {
                return; // An admin has asked for something else meanwhile.
            }
            HonourRepository.delete(tx, home.group(), false);
            if (result instanceof Errand.Found found) {
                confirm(
                        tx,
                        new Honour(home, found.honour(), Names.oneLine(found.name()), asked.admin()),
                        found.obstacle());
            } else if (result instanceof Errand.Refused refused) {
                notices.tell(tx, home, words -> words.text("honour.refused"), refused);
            }
        });
    }

    private void confirm(Tx tx, Honour honour, Errand.@Nullable Refused obstacle) {
        Home home = honour.home();
        HonourRepository.save(tx, honour, true);
        HonourRepository.unwantAll(tx, home.group());
        TournamentModule.latestChampion(tx, home.group())
                .ifPresent(champion -> HonourRepository.want(tx, honour, champion));
        notices.clear(tx, home);
        if (obstacle == null) {
            notices.tell(tx, home, words -> words.text("honour.current", new Span.Name(honour.name())));
        } else {
            notices.tellOnce(tx, home, words -> words.text("honour.waiting", new Span.Name(honour.name())), obstacle);
        }
    }

    private Errands.Job checking(Honour honour, Wearer wearer) {
        return new Errands.Job(
                honour.home(), new Errand.Check(honour.id(), honour.admin(), wearer.person()), (tx, result) -> {
                    if (result instanceof Errand.Refused refused) {
                        notGiven(tx, honour, wearer, refused);
                    } else if (result instanceof Errand.Found found && found.worn()) {
                        // Someone else gave it to them, so it is not the bot's to take off later.
                        HonourRepository.unwant(tx, wearer);
                    } else {
                        HonourRepository.markOurs(tx, wearer);
                    }
                });
    }

    private Errands.Job giving(Honour honour, Wearer wearer) {
        return new Errands.Job(
                honour.home(), new Errand.Give(honour.id(), honour.admin(), wearer.person()), (tx, result) -> {
                    if (result instanceof Errand.Refused refused) {
                        notGiven(tx, honour, wearer, refused);
                    } else {
                        HonourRepository.markGiven(tx, wearer);
                        notices.clear(tx, honour.home());
                    }
                });
    }

    /** If an earlier try or an earlier win has put it on them, it comes off. */
    private void notGiven(Tx tx, Honour honour, Wearer wearer, Errand.Refused why) {
        HonourRepository.unwant(tx, wearer);
        notices.tellOnce(tx, honour.home(), words -> words.text("honour.ungiven", new Span.Name(honour.name())), why);
    }

    private Errands.Job taking(Wearer wearer) {
        Honour honour = wearer.honour();
        return new Errands.Job(honour.home(), new Errand.Take(honour.id(), wearer.person()), (tx, result) -> {
            erase(tx, wearer);
            if (result instanceof Errand.Refused refused) {
                notices.tell(
                        tx,
                        honour.home(),
                        words -> words.text("honour.untaken", new Span.Name(honour.name())),
                        refused);
            }
        });
    }

    /** This may be the last trace of someone who has asked to be forgotten. */
    private static void erase(Tx tx, Wearer wearer) {
        HonourRepository.deleteUnwanted(tx, wearer);
        tx.scrubAfterCommit();
    }
}
