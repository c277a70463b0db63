package laststick;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LayeringTest {
    /** From the ground up. The front door's package is the empty name. */
    private static final List<Set<String>> FLOORS = List.of(
            Set.of("codes"),
            Set.of("nim", "chat", "time"),
            Set.of("options", "store", "text"),
            Set.of("match", "delivery", "timers"),
            Set.of("routing"),
            Set.of("settings"),
            Set.of("players"),
            Set.of("play"),
            Set.of("lobby", "learn", "tournament", "help"),
            Set.of(""));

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

    @Test
    void noPlatformLibraryReachesTheCore() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("net.dv8tion..", "org.telegram..", "org.jline..", "okhttp3..")
                .check(CORE);
    }

    @Test
    void theRulesReadNoClockAndDoNoInputOrOutput() {
        noClasses()
                .that()
                .resideInAnyPackage("laststick.nim", "laststick.options", "laststick.match")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("laststick.store", "laststick.time", "java.sql..", "java.nio.file..", "org.slf4j..")
                .orShould()
                .callMethod(Instant.class, "now")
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
