package laststick.runtime.timers;

import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Time that someone is given. It runs only while the bot, its database and all of these platforms are working. */
public record TimeLimit(List<String> platforms, Instant since, Duration length) {}
