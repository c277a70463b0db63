package laststick.features.access;

import java.util.List;
import laststick.features.owner.OwnerTools;
import laststick.features.settings.ChatRepository;
import laststick.platform.PersonId;
import laststick.runtime.routing.Hooks;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Signatures;

/** Wires up the gate, and adds blocks and approvals to {@code /owner}. */
public final class AccessModule {
    private AccessModule() {}

    /** It comes after the other features, since whether someone may still play rests on what they make of a departure. */
    public static void register(Services services, ChatRepository chats, OwnerTools tools, boolean approvedOnly) {
        Access access = new Access(
                approvedOnly,
                tools.owners(),
                new BlockRepository(new Signatures(services.random())),
                new GroupRepository(chats));
        AccessGate gate = new AccessGate(access);
        Evictions evictions = new Evictions(services, access);
        List<String> platforms = services.timers().uptime().platforms().stream()
                .filter(platform -> !platform.equals(PersonId.TABLE))
                .toList();
        new AccessCommands(access, new Decisions(access, evictions, services.delivery()), platforms).register(tools);
        services.timers().register(Evictions.TIMER, evictions::proceed);
        services.delivery().keepOutOf(access::isClosed);

        Hooks hooks = services.hooks();
        hooks.guardWith(gate);
        hooks.onStart(access::load);
        hooks.onAct(gate::acted);
        hooks.onLeave(evictions::left);
        hooks.onPurge(Sightings::purge);
        hooks.onForget(Hooks.ForgetStep.ERASE, (tx, person) -> {
            access.blocks().forget(tx, person.id());
            Sightings.forget(tx, person.id());
        });
    }
}
