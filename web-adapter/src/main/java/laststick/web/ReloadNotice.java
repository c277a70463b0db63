package laststick.web;

import java.util.Optional;
import laststick.runtime.text.Languages;
import laststick.runtime.text.Words;
import laststick.table.Page;

/** Asks the player to reload a page that is too old to name its release, and so will not reload by itself. */
final class ReloadNotice {
    private Words words = Languages.english();
    private boolean given;

    /** The notice, if it is due after this message. It follows the first screen, which would wipe it away. */
    synchronized Optional<Page.Message> after(Page.Message sent) {
        if (sent.type().equals("words")) {
            words = Languages.forTag(
                    Wire.JSON.valueToTree(sent).path("language").asText());
        }
        if (given || !(sent.type().equals("home") || sent.type().equals("game"))) {
            return Optional.empty();
        }
        given = true;
        return Optional.of(new Wire.Notice(words.plain("table.outdated")));
    }
}
