package laststick.discord;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import laststick.platform.Errand;
import laststick.platform.Errand.Reason;
import laststick.platform.Errand.Refused;
import laststick.platform.Errand.Result;
import laststick.platform.Place;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.entities.Guild;

/** Runs errands. What the bot may do is read from JDA's cache first, since Discord bans a bot for too many 403s. */
record ErrandRunner(Gateway gateway, ApiClient api) {
    CompletableFuture<Result> run(Place group, Errand errand) {
        return completedFuture(errand)
                .thenCompose(asked -> start(group, asked))
                .exceptionally(failure -> new Errand.Failed(Objects.requireNonNullElse(failure.getCause(), failure)
                        .getClass()
                        .getSimpleName()));
    }

    private CompletableFuture<Result> start(Place group, Errand errand) {
        long id = Long.parseUnsignedLong(group.chat());
        JDA shard = gateway.shardOf(id);
        if (shard == null || shard.getStatus() != JDA.Status.CONNECTED || shard.isUnavailable(id)) {
            return completedFuture(new Errand.Failed("the server is out of reach"));
        }
        Guild server = shard.getGuildById(id);
        if (server == null) {
            return completedFuture(new Refused(Reason.OTHER, "the bot is not in the server"));
        } else if (errand instanceof Errand.Check check) {
            return new RoleErrands(api, server).check(check);
        } else if (errand instanceof Errand.Give give) {
            return new RoleErrands(api, server).give(give);
        } else if (errand instanceof Errand.Take take) {
            return new RoleErrands(api, server).take(take);
        } else if (errand instanceof Errand.Announce announce) {
            return new EventErrands(api, server).announce(group.room(), announce);
        }
        return new EventErrands(api, server).withdraw((Errand.Withdraw) errand);
    }
}
