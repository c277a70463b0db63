package laststick.app;

import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.LongStream;
import laststick.LastStick.Vitals;
import laststick.chat.Adapter;
import org.jspecify.annotations.Nullable;

/** The figures for Prometheus. Those of the core and the adapters are zero while the process is not the active one. */
final class Metrics {
    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final Supplier<Serve.@Nullable Running> running;
    private final Timer pressToCard;

    Metrics(Supplier<Serve.@Nullable Running> running) {
        this.running = running;
        pressToCard = Timer.builder("laststick.press.to.card")
                .description("From a press to the platform's accepting its card")
                .serviceLevelObjectives(LongStream.of(10, 25, 50, 100, 250, 500, 1_000, 2_500, 5_000, 15_000)
                        .mapToObj(Duration::ofMillis)
                        .toArray(Duration[]::new))
                .register(registry);
        counter("presses", "Buttons pressed", Vitals::presses);
        counter("match.cache.hits", "Matches found in memory", Vitals::cacheHits);
        counter("match.cache.misses", "Matches read from the database", Vitals::cacheMisses);
        gauge("active", "1 unless starting, standing by or stopping", vitals -> 1);
        gauge("database.up", "1 if the last transaction reached the database", vitals -> vitals.databaseUp() ? 1 : 0);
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

    private void counter(String name, String description, ToDoubleFunction<Vitals> figure) {
        FunctionCounter.builder("laststick." + name, this, metrics -> metrics.read(figure))
                .description(description)
                .register(registry);
    }

    private void gauge(String name, String description, ToDoubleFunction<Vitals> figure) {
        Gauge.builder("laststick." + name, this, metrics -> metrics.read(figure))
                .description(description)
                .register(registry);
    }

    private double read(ToDoubleFunction<Vitals> figure) {
        Serve.Running now = running.get();
        return now == null ? 0 : figure.applyAsDouble(now.core().vitals());
    }

    private double read(String platform, ToDoubleFunction<Adapter> figure) {
        return adapters().stream()
                .filter(adapter -> adapter.name().equals(platform))
                .mapToDouble(figure)
                .sum();
    }

    private List<Adapter> adapters() {
        Serve.Running now = running.get();
        return now == null ? List.of() : now.adapters();
    }
}
