package laststick.features.owner;

import java.util.List;
import java.util.Set;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.CommandSpec;
import laststick.platform.PersonId;
import laststick.runtime.routing.CommandRoute;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Services;

/** Wires up {@code /owner}. */
public final class OwnerModule {
    private OwnerModule() {}

    public static OwnerTools register(Services services, Set<PersonId> owners) {
        OwnerTools tools = new OwnerTools(services.routes(), owners);
        OwnerCommand command = new OwnerCommand(tools, request -> card(tools, request));
        services.routes()
                .command(CommandRoute.of(OwnerTools.NAME, CommandSpec.Listing.ORDINARY, command::handle)
                        .withField(OwnerCommand.FIELD, CommandSpec.Kind.KEYED, List.of()));
        tools.buttons(OwnerTools.NAME, (request, data) -> request.reply().update(card(tools, request)));
        return tools;
    }

    private static Card card(OwnerTools tools, Request request) {
        return Card.of(request.words().text("owner.title"), ButtonRow.grid(2, tools.frontButtons(request)));
    }
}
