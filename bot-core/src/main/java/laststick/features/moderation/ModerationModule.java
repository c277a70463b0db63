package laststick.features.moderation;

import laststick.features.players.PlayersModule;
import laststick.features.settings.SettingsModule;
import laststick.runtime.routing.Hooks;
import laststick.runtime.routing.Services;

/** Wires up bars and hidden names. Other features know of them only through {@code Restrictions} and {@link Hooks}. */
public final class ModerationModule {
    private ModerationModule() {}

    public static void register(Services services, SettingsModule settings, PlayersModule players) {
        Sanctions sanctions = new Sanctions(services, players.pseudonyms());
        Refunds refunds = new Refunds(sanctions, services.timers());
        Moderation moderation =
                new Moderation(services.hooks(), sanctions, players.members(), refunds, players.erasure());
        settings.chats().restrictions().supply(sanctions);
        services.timers().register(Refunds.TIMER, refunds::proceed);
        services.hooks().onForget(Hooks.ForgetStep.ERASE, sanctions::forget);
        services.hooks().onPurge(sanctions::purge);
        new SanctionCommands(settings.chats(), players.members(), moderation).register(services, settings);
        services.hooks().screenActs(new SanctionGate(settings.chats(), moderation)::screen);
    }
}
