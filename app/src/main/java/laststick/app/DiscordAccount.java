package laststick.app;

import static laststick.app.Setting.DISCORD_API_URL;
import static laststick.app.Setting.DISCORD_BOT_TOKEN;

import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import laststick.discord.DiscordAdapter;
import laststick.http.Proxies;
import laststick.platform.Adapter;
import okhttp3.Request;

/** Reads Discord's settings, and makes its adapter from them. */
final class DiscordAccount implements Account {
    static final String HOW_TO_GET_A_TOKEN =
            "At https://discord.com/developers/applications make or open your application, then Bot, then Reset Token.";

    private final SettingValue source;
    private final String token;
    private final URI apiUrl;

    private DiscordAccount(SettingValue source, URI apiUrl) {
        this.source = source;
        this.token = source.token();
        this.apiUrl = apiUrl;
    }

    /** Validates the URL even when there is no token. */
    static Optional<DiscordAccount> from(RawSettings settings) {
        Optional<URI> apiUrl = settings.get(DISCORD_API_URL).map(value -> value.url("http://host:8080/api/v10"));
        return settings.get(DISCORD_BOT_TOKEN)
                .map(token -> new DiscordAccount(token, apiUrl.orElse(DiscordAdapter.DEFAULT_API_URL)));
    }

    @Override
    public String platform() {
        return "Discord";
    }

    @Override
    public Adapter newAdapter(Proxies proxies) {
        return new DiscordAdapter(token, apiUrl, proxies);
    }

    @Override
    public Request.Builder whoAmI() {
        return new Request.Builder()
                .url(apiUrl.toString().replaceFirst("/+$", "") + "/users/@me")
                .header("Authorization", "Bot " + token)
                .header("User-Agent", "DiscordBot (last-stick, 1)");
    }

    @Override
    public UsageException rejected() {
        return new UsageException(source.where(), "Discord rejected " + DISCORD_BOT_TOKEN + ". " + HOW_TO_GET_A_TOKEN);
    }

    @Override
    public List<String> secrets() {
        return List.of(token);
    }

    @Override
    public Map<Setting, String> shown() {
        return Map.of(DISCORD_BOT_TOKEN, "(hidden)", DISCORD_API_URL, Account.show(apiUrl));
    }
}
