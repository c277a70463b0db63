package laststick.discord;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.locks.LockSupport;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.requests.Request;
import net.dv8tion.jda.api.requests.Response;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.utils.data.DataObject;
import net.dv8tion.jda.internal.requests.RestActionImpl;
import org.jspecify.annotations.Nullable;

/**
 * Makes calls through JDA. Each has a deadline after which it is never sent, and its future completes, always normally,
 * only when it can no longer land. So a call that was given up on cannot overwrite a later one.
 */
final class Rest {
    private static final int MOST_PENDING = 10_000;
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final Duration DRAIN = Duration.ofSeconds(2);
    private static final Duration CALLBACK_PAUSE = Duration.ofMillis(200);

    private final Gateway gateway;
    private final Threads threads;
    private final Set<Pending> pending = ConcurrentHashMap.newKeySet();

    Rest(Gateway gateway, Threads threads) {
        this.gateway = gateway;
        this.threads = threads;
    }

    /** Waits its turn in JDA's rate limiter, which also sits out a 429. */
    CompletableFuture<Answer> send(Route.CompiledRoute route, @Nullable DataObject body) {
        JDA jda = gateway.jda();
        if (jda == null || pending.size() >= MOST_PENDING) {
            return refused(jda);
        }
        Pending call = new Pending();
        // JDA looks at a deadline only when the call's turn comes, which a long 429 can put off for minutes.
        call.backstop = threads.after(PATIENCE.plus(Http.CALL_TIMEOUT), () -> call.end(Answer.lost("timed out")));
        try {
            new Action(jda, route, body, call)
                    .deadline(System.currentTimeMillis() + PATIENCE.toMillis())
                    .queue(null, failure -> call.end(Answer.lost(failure)));
        } catch (RejectedExecutionException e) {
            call.end(Answer.lost("closed"));
        }
        return call.answer;
    }

    /**
     * Sends an interaction's callback, and tries again through passing failures until the deadline. It goes past the
     * rate limiter, which would keep a bucket for each interaction and has no limit to apply.
     */
    CompletableFuture<Answer> callback(Route.CompiledRoute route, DataObject body, long deadlineMillis) {
        JDA jda = gateway.jda();
        if (jda == null || pending.size() >= MOST_PENDING) {
            return refused(jda);
        }
        Pending call = new Pending();
        attempt(call, () -> callBack(jda, route, body, deadlineMillis, call, CALLBACK_PAUSE));
        return call.answer;
    }

    private void attempt(Pending call, Runnable attempt) {
        try {
            threads.callbacks.execute(attempt);
        } catch (RejectedExecutionException e) {
            call.end(Answer.lost("closed"));
        }
    }

    private void callBack(
            JDA jda, Route.CompiledRoute route, DataObject body, long deadline, Pending call, Duration pause) {
        if (System.currentTimeMillis() >= deadline || gateway.bannedUntil() > System.currentTimeMillis()) {
            call.end(call.last);
            return;
        }
        Action action = new Action(jda, route, body, null);
        Answer answer = action.runHere(deadline);
        Duration wait = action.retryAfter.isZero() ? pause : action.retryAfter;
        if (answer.isPassing() && System.currentTimeMillis() + wait.toMillis() < deadline) {
            call.last = answer;
            Runnable again = () -> callBack(jda, route, body, deadline, call, pause.multipliedBy(2));
            call.backstop = threads.after(wait, () -> attempt(call, again));
        } else {
            call.end(answer);
        }
    }

    private static CompletableFuture<Answer> refused(@Nullable JDA jda) {
        return completedFuture(Answer.lost(jda == null ? "not connected" : "too many calls are waiting"));
    }

    void drain() {
        long end = System.nanoTime() + DRAIN.toNanos();
        while (!pending.isEmpty() && System.nanoTime() < end) {
            LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
        }
    }

    void abandon() {
        List.copyOf(pending).forEach(call -> call.end(Answer.lost("closed")));
    }

    private final class Pending {
        final CompletableFuture<Answer> answer = new CompletableFuture<>();
        volatile @Nullable Future<?> backstop;
        volatile Answer last = Answer.NO_TOKEN;

        Pending() {
            pending.add(this);
        }

        void end(Answer result) {
            Future<?> timer = backstop;
            if (timer != null) {
                timer.cancel(false);
            }
            // Calls that follow from this one are pending before it is not, so that draining sees no gap.
            answer.complete(result);
            pending.remove(this);
        }
    }

    /** A request whose response, a refusal included, is a value: JDA would build entities of it, or throw. */
    private final class Action extends RestActionImpl<Void> {
        private final @Nullable Pending call;
        private Answer answer = Answer.lost("timed out");
        private Duration retryAfter = Duration.ZERO;

        Action(JDA jda, Route.CompiledRoute route, @Nullable DataObject body, @Nullable Pending call) {
            super(jda, route, body);
            this.call = call;
        }

        Answer runHere(long deadline) {
            try {
                // Unqueued, the request runs on this thread, and has been answered when submit returns.
                var unused = deadline(deadline).submit(false);
                return answer;
            } catch (RejectedExecutionException e) {
                return Answer.lost("closed");
            }
        }

        @Override
        public void handleResponse(Response response, Request<Void> request) {
            Exception failure = response.getException();
            answer = failure != null ? Answer.lost(failure) : Answer.of(response.code, response::getObject);
            okhttp3.Response raw = response.getRawResponse();
            if (response.isRateLimit() && raw != null) {
                retryAfter = Duration.ofMillis(response.retryAfter);
                // Only Cloudflare's refusals lack this header, and calling on would prolong its ban.
                if (raw.header("Via") == null) {
                    gateway.ban(retryAfter);
                }
            }
            if (call != null) {
                call.end(answer);
            }
        }
    }
}
