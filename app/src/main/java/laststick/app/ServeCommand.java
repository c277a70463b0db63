package laststick.app;

import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import laststick.LastStick;
import laststick.base.Threads;
import laststick.platform.Adapter;
import laststick.platform.Inbox;
import laststick.runtime.store.Database;
import laststick.runtime.store.Databases;
import laststick.runtime.store.Postgres;
import laststick.web.TableServer;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Runs the bot until it is told to stop. On PostgreSQL it may stand by first, and again after losing the lock. */
final class ServeCommand {
    // Docker kills a container ten seconds after asking it to stop. Whatever is cut short here is already committed.
    private static final int SECONDS_TO_STOP = 9;
    private static final Executor OWN_THREAD = Threads.fresh("serve");

    private final Configuration configuration;
    private final PrintStream out;
    private final CompletableFuture<Void> stop = new CompletableFuture<>();
    private volatile @Nullable Running running;

    /** What there is to report on while this process is the active one. */
    record Running(LastStick core, List<Adapter> adapters) {}

    ServeCommand(Configuration configuration, PrintStream out) {
        this.configuration = configuration;
        this.out = out;
    }

    void run() {
        if (configuration.accounts().isEmpty()) {
            throw Account.noneConfigured();
        }
        ProxySettings.announce(configuration.settings(), out);
        // Handlers rather than a shutdown hook, so that a stop that was asked for ends with exit code 0.
        List.of("TERM", "INT").forEach(signal -> Signals.register(signal, this::stopOrHalt));
        serveUntilStopped();
    }

    void serveUntilStopped() {
        configuration.postgres().ifPresent(Postgres::check);
        try (StatusServer status = configuration
                .http()
                .map(address -> new StatusServer(
                        address,
                        () -> running,
                        () -> configuration.postgres().filter(Postgres::isDown).isPresent()))
                .orElse(null)) {
            while (!stop.isDone()) {
                takeTurn(status == null ? time -> {} : status::recordPressToCard);
            }
        }
        // Throws if it was a rejected token that stopped us.
        await(stop);
    }

    void askToStop() {
        stop.complete(null);
    }

    private void stopOrHalt() {
        askToStop();
        CompletableFuture.delayedExecutor(SECONDS_TO_STOP, TimeUnit.SECONDS, OWN_THREAD)
                .execute(() -> Runtime.getRuntime().halt(1));
    }

    private void takeTurn(Consumer<Duration> pressToCard) {
        CompletableFuture<Void> lockLost = new CompletableFuture<>();
        CompletableFuture<Database> opening = CompletableFuture.supplyAsync(() -> open(lockLost), OWN_THREAD);
        List<Adapter> adapters = configuration.accounts().stream()
                .map(account -> account.newAdapter(configuration.proxies()))
                .toList();
        await(CompletableFuture.anyOf(opening, stop));
        if (stop.isDone()) {
            return;
        }
        try (Database database = opening.join()) {
            out.println("Data: " + database.location());
            if (database.isNew()) {
                out.println(
                        "This database is new and empty. If it should hold data, stop the bot and restore a backup.");
            }
            LastStick core = LastStick.start(
                    database,
                    adapters.stream()
                            .map(adapter -> new LockGuard(adapter, database))
                            .toList(),
                    new LastStick.Config(
                            configuration.rules(),
                            configuration.flourishes(),
                            configuration.throttle(),
                            pressToCard,
                            configuration.table().map(TableSettings::address).orElse(null),
                            configuration.outsiders(),
                            configuration.owners()));
            Inbox inbox = event -> database.isExclusive()
                    ? core.accept(event)
                    : CompletableFuture.failedFuture(new IllegalStateException("This process is no longer active"));
            try (TableServer table = configuration
                    .table()
                    .map(settings -> settings.start(core, configuration.accounts()))
                    .orElse(null)) {
                if (table != null) {
                    out.println(
                            "Table: " + configuration.table().orElseThrow().address() + ", from port " + table.port());
                }
                running = new Running(core, adapters);
                for (int i = 0; i < adapters.size(); i++) {
                    adapters.get(i)
                            .start(
                                    inbox,
                                    core.commands(),
                                    listener(configuration.accounts().get(i)));
                }
                await(CompletableFuture.anyOf(lockLost, stop));
            } finally {
                running = null;
                adapters.forEach(Adapter::stopReceiving);
                // Answers to presses do not pass the guard, so without the lock the adapters cannot wait for the core.
                CompletableFuture.anyOf(CompletableFuture.runAsync(core::close, OWN_THREAD), lockLost)
                        .whenComplete((ended, failure) -> closeTogether(adapters))
                        .join();
            }
        }
    }

    private Database open(CompletableFuture<Void> lockLost) {
        if (configuration.postgres().isEmpty()) {
            return Databases.sqlite(configuration.sqlite(), out::println);
        }
        try {
            return configuration.postgres().get().awaitTurn(new Postgres.Listener() {
                @Override
                public void standingBy() {
                    out.println("Standing by: this process takes over when " + configuration.location() + " is free.");
                }

                @Override
                public void lost() {
                    lockLost.complete(null);
                    LoggerFactory.getLogger(ServeCommand.class)
                            .warn(
                                    "This process cannot see its lock on the database, so it stops playing until it has it again");
                }
            });
        } catch (InterruptedException e) {
            throw new IllegalStateException("Nothing interrupts this thread", e);
        }
    }

    private Adapter.Listener listener(Account account) {
        return new Adapter.Listener() {
            @Override
            public void connected(String botName, String addToGroupLink) {
                out.println(account.platform() + ": " + botName + " is ready. Add it to a group: " + addToGroupLink);
                ClassArchive.makeSoon();
            }

            @Override
            public void tokenRejected() {
                stop.completeExceptionally(account.rejected());
            }
        };
    }

    /** Each may wait a second or two for its last answers. */
    private static void closeTogether(List<Adapter> adapters) {
        await(CompletableFuture.allOf(adapters.stream()
                .map(adapter -> CompletableFuture.runAsync(adapter::close, OWN_THREAD))
                .toArray(CompletableFuture<?>[]::new)));
    }

    private static void await(CompletableFuture<?> future) {
        try {
            future.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
