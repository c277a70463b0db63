package laststick.app;

import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.LongStream;
import laststick.LastStick;
import laststick.LastStick.Vitals;
import laststick.platform.Adapter;
import laststick.runtime.store.StoreException;
import org.jspecify.annotations.Nullable;

/** Collects the figures for Prometheus. All but the timer and memory are zero unless the process is the active one. */
final class Metrics {
    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final Supplier<ServeCommand.@Nullable Running> running;
    private final Timer pressToCard;

    Metrics(Supplier<ServeCommand.@Nullable Running> running) {
        this.running = running;
        pressToCard = Timer.builder("laststick.press.to.card")
                .description("From a press to the platform's accepting its card")
                .serviceLevelObjectives(LongStream.of(10, 25, 50, 100, 250, 500, 1_000, 2_500, 5_000, 15_000)
                        .mapToObj(Duration::ofMillis)
                        .toArray(Duration[]::new))
                .register(registry);
        counter("presses", "Buttons pressed", core -> core.vitals().presses());
        counter(
                "match.cache.hits",
                "Matches found in memory",
                core -> core.vitals().cacheHits());
        counter(
                "match.cache.misses",
                "Matches read from the database",
                core -> core.vitals().cacheMisses());
        counter("cards.refused", "Posts and edits that a platform refused", LastStick::refusedCards);
        for (StoreException.Kind kind : StoreException.Kind.values()) {
            counter(
                    "store.failures",
                    "Transactions that failed",
                    core -> core.storeFailures(kind),
                    "kind",
                    kind.name().toLowerCase(Locale.ROOT));
        }
        gauge("active", "1 unless starting, standing by or stopping", vitals -> 1);
        gauge("database.up", "1 while the database takes writes", vitals -> vitals.databaseUp() ? 1 : 0);
        gauge("live.matches", "Matches being played", Vitals::liveMatches);
        gauge("views.behind", "Messages that do not show their latest card yet", Vitals::viewsBehind);
        new JvmMemoryMetrics().bindTo(registry);
    }

    void recordPressToCard(Duration time) {
        pressToCard.record(time);
    }

    String scrape() {
        // The platforms are known only once they run.
        adapters().stream().map(Adapter::name).forEach(this::registerPlatform);
        return registry.scrape();
    }

    private void registerPlatform(String name) {
        if (registry.find("laststick.platform.up").tag("platform", name).gauge() != null) {
            return;
        }
        Gauge.builder("laststick.platform.up", this, metrics -> metrics.read(name, adapter -> adapter.ready() ? 1 : 0))
                .description("1 if presses are getting through")
                .tag("platform", name)
                .register(registry);
        FunctionCounter.builder(
                        "laststick.rate.limited", this, metrics -> metrics.read(name, Adapter::timesRateLimited))
                .description("Answers with status 429")
                .tag("platform", name)
                .register(registry);
    }

    private void counter(String name, String description, ToDoubleFunction<LastStick> figure, String... tags) {
        FunctionCounter.builder("laststick." + name, this, metrics -> metrics.read(figure))
                .description(description)
                .tags(tags)
                .register(registry);
    }

    private void gauge(String name, String description, ToDoubleFunction<Vitals> figure) {
        Gauge.builder("laststick." + name, this, metrics -> metrics.read(core -> figure.applyAsDouble(core.vitals())))
                .description(description)
                .register(registry);
    }

    private double read(ToDoubleFunction<LastStick> figure) {
        ServeCommand.Running now = running.get();
        return now == null ? 0 : figure.applyAsDouble(now.core());
    }

    private double read(String platform, ToDoubleFunction<Adapter> figure) {
        return adapters().stream()
                .filter(adapter -> adapter.name().equals(platform))
                .mapToDouble(figure)
                .sum();
    }

    private List<Adapter> adapters() {
        ServeCommand.Running now = running.get();
        return now == null ? List.of() : now.adapters();
    }
}
