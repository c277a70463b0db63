package laststick.app;

import java.net.URI;
import java.util.List;
import java.util.Map;
import laststick.http.Proxies;
import laststick.platform.Adapter;
import okhttp3.Request;

/** One platform's validated settings, which make its adapter. No class of the platform's library is loaded before {@link #newAdapter}. */
sealed interface Account permits TelegramAccount, DiscordAccount {
    /** The platform's name as people write it. */
    String platform();

    Adapter newAdapter(Proxies proxies);

    /** A call that changes nothing and succeeds only with a good token. */
    Request.Builder whoAmI();

    /** What the operator should switch on for the bot, given the body of the reply to {@link #whoAmI}. */
    default List<String> warnings(String whoAmIReply) {
        return List.of();
    }

    /** Names the setting and the fix. */
    UsageException rejected();

    /** The same for a 404 in answer to {@link #whoAmI}. */
    default UsageException notFound() {
        return new UsageException(platform() + " answered with status 404. Check its token and API URL.");
    }

    List<String> secrets();

    /** The effective settings, fit to print. */
    Map<Setting, String> shown();

    /** A base URL without its credentials. */
    static String show(URI url) {
        return url.toString().replaceFirst("//[^/]*@", "//(hidden)@");
    }

    static UsageException noneConfigured() {
        return new UsageException("There is no bot token. Set one or both of these, in .env or in the environment:\n"
                + "  TELEGRAM_BOT_TOKEN  " + TelegramAccount.HOW_TO_GET_A_TOKEN + "\n"
                + "  DISCORD_BOT_TOKEN   " + DiscordAccount.HOW_TO_GET_A_TOKEN + "\n"
                + "To play here with no token, use \"table\" or \"play\" in place of \"serve\".");
    }
}
