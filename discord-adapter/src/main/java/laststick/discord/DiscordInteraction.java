package laststick.discord;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import laststick.platform.Interaction;
import laststick.platform.Person;
import laststick.platform.Place;
import laststick.platform.Text;

/** A command or a press. Discord sends the permissions of that moment with it, so nothing needs asking. */
record DiscordInteraction(
        String id,
        Person person,
        Place place,
        Optional<String> groupTitle,
        boolean admin,
        boolean privateOnly,
        List<String> missingPermissions,
        InteractionResponder responder,
        CardRenderer renderer)
        implements Interaction {

    @Override
    public CompletableFuture<Boolean> isAdmin() {
        return CompletableFuture.completedFuture(admin);
    }

    @Override
    public void acknowledge() {
        responder.acknowledge();
    }

    /** An ephemeral message always stays until it is dismissed. */
    @Override
    public void notice(Text text, boolean sticky) {
        responder.notice(renderer.notice(text));
    }
}
