package laststick.testkit.discord;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import laststick.testkit.FakeChat;
import laststick.testkit.FakeMessage;
import laststick.testkit.discord.HttpSocket.Response;

/** What can go wrong on Discord, on cue. What the bot could not have foreseen is not held against it. */
public final class Faults {
    private static final int CUT_WITHOUT_A_FRAME = 1006;

    private final World world;
    private final Gateway gateway;
    private final Interactions interactions;
    private final Api api;
    private final HttpSocket http;

    Faults(World world, Gateway gateway, Interactions interactions, Api api, HttpSocket http) {
        this.world = world;
        this.gateway = gateway;
        this.interactions = interactions;
        this.api = api;
        this.http = http;
    }

    /** Answers the route's next call with a proxy's error page. Each of these cues waits behind those before it. */
    public void failNext(Route route, int status) {
        cue(route, (resource, call) -> new Response(status, "", "<html>Error " + status + "</html>"));
    }

    /** Answers it with this JSON, and does not carry it out. */
    public void answerNext(Route route, int status, String json) {
        cue(route, (resource, call) -> new Response(status, "", json));
    }

    /** Answers it with Cloudflare's ban of the address, during which any call is a violation. */
    public void banAtNext(Route route, Duration length) {
        cue(route, (resource, call) -> {
            api.bannedUntil = System.nanoTime() + length.toNanos();
            return Api.ban(length);
        });
    }

    /** Answers it with a 429, which must then be obeyed for that channel or token. */
    public void rateLimitNext(Route route, Duration wait) {
        cue(route, (resource, call) -> api.limits.impose(route, resource, wait));
    }

    /** Carries it out, and then answers with a 500 in place of its reply. */
    public void loseNextReply(Route route) {
        cue(route, (resource, call) -> {
            Response lost = call.get();
            return new Response(500, lost.headers(), "<html>Error 500</html>");
        });
    }

    /** Carries it out, and leaves the bot waiting for a reply until {@link #cutConnections}. */
    public void hangNext(Route route) {
        cue(route, (resource, call) -> call.get().status() < 300 ? Response.SILENCE : Response.CUT);
    }

    private void cue(Route route, Api.Fault fault) {
        locked(() ->
                api.faults.computeIfAbsent(route, first -> new ArrayDeque<>()).add(fault));
    }

    /** Resets the connections to the REST API. */
    public void cutConnections() {
        http.cutConnections();
    }

    /** Cuts the gateway. Its sessions can be resumed. */
    public void dropGateway() {
        closeGateway(CUT_WITHOUT_A_FRAME);
    }

    /** Lets the gateway's connections die without a word. Their sessions can be resumed on new ones. */
    public void silenceGateway() {
        locked(gateway::silenceAll);
    }

    /** Tells each shard that its session is invalid, so that it must log in anew. */
    public void invalidateSessions() {
        locked(gateway::invalidateAll);
    }

    /** Leaves none of the day's logins until the given time has passed. One before that is a violation. */
    public void useUpLogins(Duration untilReset) {
        locked(() -> gateway.loginsResetAt = System.nanoTime() + untilReset.toNanos());
    }

    /** Makes a user install's replies ephemeral without warning, as slow mode and AutoMod can. */
    public void forcePrivateReplies(FakeChat chat) {
        locked(() -> ((Channel) chat).forcesPrivacy = true);
    }

    /** Closes the gateway with one of Discord's codes. After 1000 its sessions are gone. */
    public void closeGateway(int code) {
        locked(() -> gateway.closeAll(code));
    }

    /** Cuts every connection, old or new, until {@link #endOutage}. */
    public void startOutage() {
        world.down = true;
        dropGateway();
        cutConnections();
    }

    /** The same for the REST API alone, while presses still arrive. */
    public void startApiOutage() {
        world.down = true;
        cutConnections();
    }

    public void endOutage() {
        world.down = false;
    }

    /** Resets the bot's token, as its owner can in the developer portal. The gateway learns of it when it next connects. */
    public void revokeToken() {
        locked(() -> world.tokenRevoked = true);
    }

    /** Ends the life of every interaction token so far. Using one is a violation only after a first refusal. */
    public void expireTokens() {
        locked(interactions::expireTokens);
    }

    /** Makes every interaction that waits for its callback too old for one, as if it had been held up on its way. */
    public void lapseUnanswered() {
        locked(interactions::lapseUnanswered);
    }

    public void redeliverLast() {
        locked(interactions::redeliverLast);
    }

    /** Sends shard 0 any event, however malformed. */
    public void dispatch(String event, String json) {
        locked(() -> gateway.dispatch(null, event, Json.read(json)));
    }

    /** Deletes a message as a moderator would. A bot without message intents is not told. */
    public void deleteMessage(FakeMessage message) {
        locked(() -> ((Message) message).deleted = true);
    }

    /** Kicks the bot from a server, or blocks it in a direct message. */
    public void removeBot(FakeChat chat) {
        Channel channel = (Channel) chat;
        locked(() -> {
            Server server = channel.server;
            if (server == null) {
                channel.blocked = true;
                return;
            }
            server.hasBot = false;
            server.kickedBot = true;
            interactions.excuseUnfinished();
            gateway.dispatch(server, "GUILD_DELETE", Json.of("id", server.id));
        });
    }

    /** Sets which permissions a server's channel, and its threads, deny the bot. */
    public void deny(FakeChat chat, Permission... permissions) {
        Channel channel = (Channel) chat;
        locked(() -> {
            channel.deniedToBot = Arrays.stream(permissions)
                    .mapToLong(permission -> permission.bit)
                    .sum();
            gateway.dispatch(channel.server, "CHANNEL_UPDATE", Payloads.announced(channel, world.bot));
        });
    }

    /** Archives a thread. Its messages cannot be edited until a post wakes it. */
    public void archive(FakeChat thread) {
        Channel channel = (Channel) thread;
        locked(() -> {
            channel.archived = true;
            gateway.dispatch(channel.server, "THREAD_UPDATE", Payloads.channel(channel, world.bot));
        });
    }

    private void locked(Runnable change) {
        synchronized (world) {
            change.run();
        }
    }
}
