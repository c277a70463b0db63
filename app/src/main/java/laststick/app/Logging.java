package laststick.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.ConsoleAppender;
import ch.qos.logback.core.encoder.LayoutWrappingEncoder;
import ch.qos.logback.core.spi.ContextAwareBase;
import java.util.List;
import java.util.logging.LogManager;
import org.slf4j.LoggerFactory;

/** Sends the log to standard error. Logback finds this as a service; reading XML would take it a third of a second. */
public final class Logging extends ContextAwareBase implements Configurator {
    private static volatile List<String> secrets = List.of();
    private static volatile String level = "info";

    /** Call it before anything logs. It leaves Logback's start to whichever thread first needs it. */
    static void setUp(String ourLevel, List<String> toHide) {
        level = ourLevel;
        secrets = List.copyOf(toHide);
        // The JDK's own logging, which the PostgreSQL driver and OkHttp use, would get round the hiding of secrets.
        LogManager.getLogManager().reset();
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) ->
                LoggerFactory.getLogger(Logging.class).error("The thread {} failed", thread.getName(), failure));
    }

    @Override
    public ExecutionStatus configure(LoggerContext logs) {
        LayoutWrappingEncoder<ILoggingEvent> encoder = new LayoutWrappingEncoder<>();
        encoder.setContext(logs);
        encoder.setCharset(UTF_8);
        encoder.setLayout(new LogLayout(secrets));
        encoder.start();
        ConsoleAppender<ILoggingEvent> console = new ConsoleAppender<>();
        console.setContext(logs);
        console.setTarget("System.err");
        console.setEncoder(encoder);
        console.start();

        Logger root = logs.getLogger(Logger.ROOT_LOGGER_NAME);
        root.addAppender(console);
        root.setLevel(Level.WARN);
        logs.getLogger("laststick").setLevel(Level.toLevel(level));
        // These also throw what they log, and the operator is then told in a sentence.
        logs.getLogger("org.flywaydb").setLevel(Level.OFF);
        logs.getLogger("org.sqlite").setLevel(Level.OFF);
        // It warns of malformed requests, which any stranger can send without end.
        logs.getLogger("org.eclipse.jetty").setLevel(Level.ERROR);
        // It logs an error for every call that an outage cuts off. Those are tried again, and show in the metrics.
        logs.getLogger("net.dv8tion.jda.internal.requests.Requester").setLevel(Level.OFF);
        return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
    }
}
