package laststick.telegram;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import laststick.chat.Interaction;
import laststick.chat.Person;
import laststick.chat.Place;
import laststick.chat.Suggestion;
import laststick.chat.Text;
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
        Voice voice,
        @Nullable Query query,
        @Nullable Integer messageId,
        Answers answers)
        implements Interaction {

    /** In whose name someone writes. Only a group's admins can write as the group. */
    enum Voice {
        OWN,
        GROUP,
        CHANNEL
    }

    record Query(Kind kind, String id) {
        enum Kind {
            PRESS,
            SEARCH
        }
    }

    @Override
    public boolean anonymous() {
        return voice != Voice.OWN;
    }

    @Override
    public CompletableFuture<Boolean> isAdmin() {
        if (anonymous() || !place.isGroup()) {
            return CompletableFuture.completedFuture(voice == Voice.GROUP);
        }
        return answers.isAdmin(place, person);
    }

    @Override
    public void acknowledge() {
        notice(Text.EMPTY, false);
    }

    @Override
    public void notice(Text text, boolean sticky) {
        answer(text, sticky, null);
    }

    /** Given both words and a link, Telegram's apps show the words and never open the link. */
    @Override
    public void open(String link, Text text) {
        answer(Text.EMPTY, false, link);
    }

    @Override
    public void suggest(List<Suggestion> suggestions) {
        if (query != null && query.kind() == Query.Kind.SEARCH) {
            answers.suggest(query.id(), suggestions);
        } else {
            acknowledge();
        }
    }

    private void answer(Text text, boolean sticky, @Nullable String link) {
        if (query == null) {
            return;
        }
        switch (query.kind()) {
            case PRESS -> answers.toast(query.id(), place, text, sticky, link);
            case SEARCH -> answers.suggest(query.id(), List.of());
        }
    }
}
