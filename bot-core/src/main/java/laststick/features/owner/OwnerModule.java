package laststick.features.owner;

import java.util.List;
import java.util.Set;
import laststick.features.settings.SettingsModule;
import laststick.platform.CommandSpec;
import laststick.platform.PersonId;
import laststick.runtime.routing.CommandRoute;
import laststick.runtime.routing.Hooks;
import laststick.runtime.routing.Services;

/** Wires up {@code /owner}, with its figures and its notice. */
public final class OwnerModule {
    private OwnerModule() {}

    public static OwnerTools register(Services services, SettingsModule settings, Notice notice, Set<PersonId> owners) {
        Counter counter = new Counter(services.store(), settings.chats());
        Hooks hooks = services.hooks();
        hooks.onPlay(counter::count);
        hooks.onAct(counter::noteTitle);
        hooks.onForget(Hooks.ForgetStep.ERASE, counter::forget);
        hooks.onPurge(Counter::purgePlayers);
        hooks.onPurge(Counter::purgeDays);

        OwnerTools tools = new OwnerTools(services.routes(), owners);
        OwnerCard card = new OwnerCard(tools, notice);
        OwnerCommand command = new OwnerCommand(tools, card::front);
        services.routes()
                .command(CommandRoute.of(OwnerTools.NAME, CommandSpec.Listing.ORDINARY, command::handle)
                        .withField(OwnerCommand.FIELD, CommandSpec.Kind.KEYED, List.of()));
        tools.buttons(OwnerTools.NAME, card::press);
        new NoticePage(services, tools, notice).register(services);
        return tools;
    }
}
