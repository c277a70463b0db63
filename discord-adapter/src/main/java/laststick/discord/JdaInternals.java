package laststick.discord;

import com.neovisionaries.ws.client.WebSocket;
import java.util.function.Consumer;
import java.util.stream.Stream;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.interactions.Interaction;
import net.dv8tion.jda.api.requests.Request;
import net.dv8tion.jda.api.requests.Response;
import net.dv8tion.jda.api.requests.RestAction;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;
import net.dv8tion.jda.internal.JDAImpl;
import net.dv8tion.jda.internal.handle.SocketHandler;
import net.dv8tion.jda.internal.interactions.InteractionImpl;
import net.dv8tion.jda.internal.requests.RestActionImpl;
import okhttp3.RequestBody;
import org.jspecify.annotations.Nullable;

/** All that the adapter needs of JDA beyond its public API, and so the one class to check after an upgrade. */
final class JdaInternals {
    private JdaInternals() {}

    /** A call with a body of our own, through JDA's rate limiter. Any response is handed on: JDA would throw a refusal. */
    static RestAction<Void> rawCall(
            JDA jda, Route.CompiledRoute route, @Nullable DataObject body, Consumer<Response> then) {
        return new RestActionImpl<>(jda, route, body) {
            @Override
            public void handleResponse(Response response, Request<Void> request) {
                then.accept(response);
            }
        };
    }

    /** Waits for such a call whose reply is a list. A refusal is thrown. */
    static Stream<DataObject> awaitList(JDA jda, Route.CompiledRoute route, @Nullable RequestBody body) {
        return new RestActionImpl<DataArray>(jda, route, body, (response, request) -> response.getArray())
                .complete().stream(DataArray::getObject);
    }

    /** JDA keeps an interaction, its whole message included, for ten seconds unless it sees it answered. */
    static void release(Interaction interaction) {
        ((InteractionImpl) interaction).releaseHook(true);
    }

    /** JDA has no public way to send a heartbeat, or to drop a connection so that it resumes. */
    static WebSocket socketOf(JDA shard) {
        return ((JDAImpl) shard).getClient().socket;
    }

    /** Has the event's payloads changed before JDA reads them. Its public listeners hear of one only afterwards. */
    static void amendPayloads(JDA shard, String event, Consumer<DataObject> change) {
        JDAImpl jda = (JDAImpl) shard;
        jda.getClient()
                .getHandlers()
                .computeIfPresent(event, (name, own) -> own instanceof Amending ? own : new Amending(jda, change, own));
    }

    private static final class Amending extends SocketHandler {
        private final Consumer<DataObject> change;
        private final SocketHandler next;

        Amending(JDAImpl jda, Consumer<DataObject> change, SocketHandler next) {
            super(jda);
            this.change = change;
            this.next = next;
        }

        @Override
        protected @Nullable Long handleInternally(DataObject content) {
            change.accept(content);
            next.handle(responseNumber, allContent);
            return null;
        }
    }
}
