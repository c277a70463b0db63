package laststick;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LayeringTest {
    /** From the ground up. The front door's package is the empty name. */
    private static final List<Set<String>> FLOORS = List.of(
            Set.of("base"),
            Set.of("platform"),
            Set.of("rules.nim"),
            Set.of("rules.options"),
            Set.of("rules.match"),
            Set.of("rules.party", "rules.rush"),
            Set.of("runtime.store", "runtime.text"),
            Set.of("runtime.delivery", "runtime.timers", "runtime.parsing"),
            Set.of("runtime.routing"),
            Set.of("features.settings"),
            Set.of("features.players"),
            Set.of("features.game"),
            Set.of("features.play"),
            Set.of("features.sharing"),
            Set.of("features.practice", "features.coaching", "features.lobby", "features.help"),
            Set.of(
                    "features.tournament",
                    "features.party",
                    "features.matchmaking",
                    "features.lessons",
                    "features.puzzle",
                    "features.rush"),
            Set.of("features.ladder", "features.honours", "features.review", "features.moderation", "features.owner"),
            Set.of("table", "features.access"),
            Set.of(""));

    private static final Pattern TIME_OR_CHANCE = Pattern.compile(String.join(
            "|",
            "java\\.time\\.\\w+\\.(now|system\\w*)\\(.*",
            "java\\.lang\\.(System\\.(currentTimeMillis|nanoTime)|Math\\.random|Thread\\.sleep)\\(.*",
            "java\\.\\w+\\.(\\w*Random|Date)\\.<init>\\(\\)",
            ".*\\.(ThreadLocalRandom\\.current|UUID\\.randomUUID|RandomGenerator\\.(of|getDefault))\\(.*"));

    /** The real loops, what starts them, and the store's own waits for a database. */
    private static final Pattern MAY_TAKE_TIME_AND_CHANCE =
            Pattern.compile("laststick\\.(LastStick|base\\.ThreadLoop|runtime\\.store\\.\\w+)(\\$.*)?");

    private static final JavaClasses CORE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("laststick");

    @Test
    void aPackageUsesOnlyTheFloorsBelowIt() {
        assertThat(CORE.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> use.getTargetClass().getPackageName().startsWith("laststick"))
                        .filter(use -> !use.getTargetClass()
                                .getPackage()
                                .equals(use.getOriginClass().getPackage())))
                .isNotEmpty()
                .allMatch(use -> floorOf(use.getTargetClass()) < floorOf(use.getOriginClass()));
    }

    /** The adapters' libraries are not on this class path at all, so the rule is about those that are. */
    @Test
    void onlyTheStoreKnowsADatabaseLibrary() {
        noClasses()
                .that()
                .resideOutsideOfPackage("laststick.runtime.store")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.sql..", "javax.sql..", "org.sqlite..", "org.postgresql..", "org.flywaydb..")
                .check(CORE);
    }

    @Test
    void timeAndChanceArePassedIn() {
        assertThat(takingTimeOrChance(CORE)).isEmpty();
        assertThat(takingTimeOrChance(new ClassFileImporter().importClasses(Cheat.class)))
                .hasSize(7);
    }

    private static List<String> takingTimeOrChance(JavaClasses classes) {
        return classes.stream()
                .filter(type ->
                        !MAY_TAKE_TIME_AND_CHANCE.matcher(type.getName()).matches())
                .flatMap(type -> type.getCodeUnitAccessesFromSelf().stream())
                .filter(use ->
                        TIME_OR_CHANCE.matcher(use.getTarget().getFullName()).matches())
                .map(JavaAccess::getDescription)
                .toList();
    }

    /** What the rule above has to catch. */
    static final class Cheat {
        Supplier<Instant> clock() {
            return Instant::now;
        }

        List<Object> peek() {
            return List.of(
                    LocalDate.now(ZoneOffset.UTC),
                    System.nanoTime(),
                    Clock.systemUTC(),
                    Math.random(),
                    new Random(),
                    UUID.randomUUID());
        }
    }

    @Test
    void theRulesDoNoInputOrOutput() {
        noClasses()
                .that()
                .resideInAnyPackage("laststick.rules..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("laststick.runtime.store", "java.sql..", "java.nio.file..", "org.slf4j..")
                .check(CORE);
    }

    @Test
    void everyPackageSaysItsJob() {
        assertThat(CORE.stream().map(JavaClass::getPackage).distinct())
                .allMatch(found -> found.tryGetPackageInfo().isPresent());
    }

    private static int floorOf(JavaClass type) {
        String name = type.getPackageName().replaceFirst("laststick\\.?", "");
        return IntStream.range(0, FLOORS.size())
                .filter(floor -> FLOORS.get(floor).contains(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError("The package " + name + " is on no floor"));
    }
}
