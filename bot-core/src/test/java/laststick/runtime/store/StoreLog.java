package laststick.runtime.store;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import java.util.List;
import org.slf4j.LoggerFactory;

/** Collects what the store tells the operator. */
final class StoreLog implements AutoCloseable {
    private final Logger logger = (Logger) LoggerFactory.getLogger(Store.class);
    private final ListAppender<ILoggingEvent> entries = new ListAppender<>();

    StoreLog() {
        entries.start();
        logger.setLevel(Level.INFO);
        logger.addAppender(entries);
    }

    List<String> lines() {
        return entries.list.stream().map(ILoggingEvent::getFormattedMessage).toList();
    }

    @Override
    public void close() {
        logger.detachAppender(entries);
        logger.setLevel(null);
    }
}
