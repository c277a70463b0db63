package laststick.telegram;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.telegram.telegrambots.meta.api.objects.User;

/** The bot's own account, as {@code getMe} describes it. */
record BotIdentity(User user) {
    /** The payload of the link that adds the bot to a group. */
    static final String ADDED_BY_LINK = "welcome";

    /** Without the {@code @}. */
    String username() {
        return user.getUserName();
    }

    boolean isCalled(String name) {
        return name.equalsIgnoreCase(username());
    }

    String directLink(String payload) {
        return "https://t.me/" + username() + "?start=" + payload;
    }

    /** Such a link opens the bot's Main Mini App, which only BotFather can set. */
    Optional<String> miniAppLink(String payload) {
        return Boolean.TRUE.equals(user.getHasMainWebApp())
                ? Optional.of("https://t.me/" + username() + "?startapp" + (payload.isEmpty() ? "" : "=" + payload))
                : Optional.empty();
    }

    String addToGroupLink() {
        return "https://t.me/" + username() + "?startgroup=" + ADDED_BY_LINK;
    }

    boolean canJoinGroups() {
        return !Boolean.FALSE.equals(user.getCanJoinGroups());
    }

    boolean hasInlineMode() {
        return Boolean.TRUE.equals(user.getSupportInlineQueries());
    }

    /** One sentence for each of BotFather's switches that takes something from the players. */
    List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        if (!hasInlineMode()) {
            warnings.add("Telegram's inline mode is off, so nobody can challenge in a chat that the bot is not in:"
                    + " send /setinline to @BotFather.");
        }
        if (!canJoinGroups()) {
            warnings.add("The bot cannot be added to Telegram groups: send /setjoingroups to @BotFather.");
        }
        return warnings;
    }
}
