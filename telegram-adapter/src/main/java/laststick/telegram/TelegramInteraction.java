package laststick.telegram;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import laststick.platform.Interaction;
import laststick.platform.Person;
import laststick.platform.Place;
import laststick.platform.Suggestion;
import laststick.platform.Text;
import org.jspecify.annotations.Nullable;

/**
 * One update from a person, and the way back to them.
 *
 * @param query what waits for an answer; a message needs none
 * @param messageId of the message that they wrote
 */
record TelegramInteraction(
        String id,
        Person person,
        Place place,
        Optional<String> groupTitle,
        WritesAs writesAs,
        @Nullable Query query,
        @Nullable Integer messageId,
        QueryAnswerer answerer)
        implements Interaction {

    /** In whose name someone writes. Only a group's admins can write as the group. */
    enum WritesAs {
        SELF,
        GROUP,
        CHANNEL
    }

    /** @param chatInstance of a press: the only sign of which chat an inline message is in */
    record Query(Kind kind, String id, @Nullable String chatInstance) {
        enum Kind {
            PRESS,
            SEARCH,
            /** In guest mode. Its only answer is a message, so with nothing to post it gets none. */
            MENTION
        }
    }

    @Override
    public Optional<String> guestId() {
        return Optional.ofNullable(query).map(Query::chatInstance);
    }

    @Override
    public boolean anonymous() {
        return writesAs != WritesAs.SELF;
    }

    @Override
    public CompletableFuture<Boolean> isAdmin() {
        if (anonymous() || !place.isGroup()) {
            return CompletableFuture.completedFuture(writesAs == WritesAs.GROUP);
        }
        return answerer.isAdmin(place, person);
    }

    @Override
    public void acknowledge() {
        notice(Text.EMPTY, false);
    }

    @Override
    public void notice(Text text, boolean sticky) {
        if (query != null && query.kind() == Query.Kind.PRESS) {
            answerer.toast(query.id(), place, text, sticky);
        } else if (query != null && query.kind() == Query.Kind.SEARCH) {
            answerer.suggest(query.id(), List.of());
        }
    }

    @Override
    public void open(String link, Text text) {
        if (query != null && query.kind() == Query.Kind.PRESS) {
            answerer.open(query.id(), link);
        } else {
            acknowledge();
        }
    }

    @Override
    public void suggest(List<Suggestion> suggestions) {
        if (query != null && query.kind() == Query.Kind.SEARCH) {
            answerer.suggest(query.id(), suggestions);
        } else if (query != null && query.kind() == Query.Kind.MENTION && !suggestions.isEmpty()) {
            answerer.postAsGuest(query.id(), suggestions.get(0));
        } else {
            acknowledge();
        }
    }
}
