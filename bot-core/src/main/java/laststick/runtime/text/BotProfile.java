package laststick.runtime.text;

import laststick.platform.CommandSpec.Translated;

/** What a platform shows about the bot before anyone has written to it. */
public final class BotProfile {
    private BotProfile() {}

    /** At most 512 characters. */
    public static Translated description() {
        return Languages.translated("profile.description");
    }

    /** At most 120 characters. */
    public static Translated shortDescription() {
        return Languages.translated("profile.short");
    }
}
