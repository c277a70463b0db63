package laststick.features.honours;

import java.time.Instant;
import java.util.List;
import laststick.features.players.PlayersModule;
import laststick.features.settings.ChatRepository;
import laststick.features.settings.SettingsModule;
import laststick.features.tournament.TournamentListener;
import laststick.platform.PersonId;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.routing.Hooks;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;

/** Wires up the champion's role or tag, and scheduled events. */
public final class HonoursModule {
    private HonoursModule() {}

    /** Returns what has to hear of the tournaments. */
    public static TournamentListener register(Services services, SettingsModule settings, PlayersModule players) {
        ChatRepository chats = settings.chats();
        Honours honours = new Honours(services, chats);
        HonourCommands commands = new HonourCommands(chats, honours);
        List.of("champion", "role", "tag").forEach(word -> settings.addTypedTool(word, commands::typed));
        services.routes().adminButtons(HonourCommands.FEATURE, commands::press);

        Hooks hooks = services.hooks();
        hooks.addAdminTool(new Hooks.AdminTool("honour.tool", HonourCommands.FEATURE, HonourCommands.SHOW));
        hooks.onForget(Hooks.ForgetStep.ERASE, honours::forget);
        // A bar counts as leaving too.
        hooks.onLeave((tx, left) ->
                chats.groupId(tx, left.chat()).ifPresent(group -> honours.takeOff(tx, group, left.person())));
        players.onTopReset(honours::takeOff);
        settings.onReset(request -> chats.groupId(request.tx(), request.place())
                .ifPresent(group -> honours.switchOff(request.tx(), group)));
        return new Listener(honours, new ScheduledEvents(services, chats));
    }

    private record Listener(Honours honours, ScheduledEvents events) implements TournamentListener {
        @Override
        public void opened(Tx tx, String tournament, CardTarget home, String title, Instant start) {
            events.add(tx, tournament, home, title, start);
        }

        @Override
        public void started(Tx tx, String tournament) {
            events.removeIfEarly(tx, tournament);
        }

        @Override
        public void ended(Tx tx, String tournament) {
            events.remove(tx, tournament);
        }

        @Override
        public void champion(Tx tx, String group, PersonId champion) {
            honours.passTo(tx, group, champion);
        }
    }
}
