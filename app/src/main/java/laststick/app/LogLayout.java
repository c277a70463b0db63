package laststick.app;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.IThrowableProxy;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.LayoutBase;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.slf4j.helpers.MessageFormatter;

/** Formats an entry of the log, leaving out secrets and what people wrote. */
final class LogLayout extends LayoutBase<ILoggingEvent> {
    private static final String HIDDEN = "(hidden)";
    // Discord's interaction tokens, which are not known beforehand, and the credentials in any URL.
    private static final Pattern LOOKS_SECRET = Pattern.compile("[\\w-]{60,}|(?<=://)[^/\\s:@]*:[^/\\s@]+(?=@)");
    private static final Pattern PAYLOAD = Pattern.compile("(?s)[\\r\\n{].*");

    private final List<String> secrets;

    LogLayout(List<String> secrets) {
        this.secrets = secrets.stream().filter(secret -> !secret.isEmpty()).toList();
    }

    @Override
    public String doLayout(ILoggingEvent event) {
        String text = event.getLoggerName().startsWith("laststick") ? ours(event) : libraries(event);
        return "%s %-5s %s%n"
                .formatted(event.getInstant().truncatedTo(ChronoUnit.SECONDS), event.getLevel(), hide(text));
    }

    /** The text without its secrets. */
    String hide(String text) {
        for (String secret : secrets) {
            text = text.replace(secret, HIDDEN);
        }
        return LOOKS_SECRET.matcher(text).replaceAll(HIDDEN);
    }

    /** Our own code passes an exception only for a bug, which deserves its stack trace. */
    private static String ours(ILoggingEvent event) {
        String message = String.valueOf(event.getFormattedMessage()).replaceAll("\\p{Cc}+", " ");
        IThrowableProxy failure = event.getThrowableProxy();
        return failure == null
                ? message
                : message + "\n" + ThrowableProxyUtil.asString(failure).stripTrailing();
    }

    /** Libraries quote payloads, which hold what people wrote, so only their own words and their numbers are kept. */
    private static String libraries(ILoggingEvent event) {
        Object[] arguments = event.getArgumentArray() == null ? new Object[0] : event.getArgumentArray();
        Object[] harmless = Arrays.stream(arguments)
                .map(argument -> argument instanceof Number || argument instanceof Enum ? argument : "…")
                .toArray();
        String message = String.valueOf(MessageFormatter.basicArrayFormat(event.getMessage(), harmless));
        String source = event.getLoggerName().substring(event.getLoggerName().lastIndexOf('.') + 1);
        IThrowableProxy failure = event.getThrowableProxy();
        return source + ": " + PAYLOAD.matcher(message).replaceFirst("")
                + (failure == null ? "" : " (" + failure.getClassName() + ")");
    }
}
