package laststick;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import laststick.base.Coded;

/** Finds the core's {@link Coded} enums by their codes, which never change, since their names and packages may. */
public final class Codes {
    static final List<List<Coded>> ENUMS = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS).importPackages("laststick").stream()
                    .filter(type -> type.isEnum() && type.isAssignableTo(Coded.class))
                    .map(type -> Stream.of(type.reflect().getEnumConstants())
                            .map(Coded.class::cast)
                            .toList())
                    .toList();

    private Codes() {}

    /** The constants of the one enum that has this code. */
    public static Stream<Coded> besides(String code) {
        List<List<Coded>> found = ENUMS.stream()
                .filter(constants ->
                        constants.stream().anyMatch(each -> each.code().equals(code)))
                .toList();
        assertThat(found).as("the enums with the code " + code).hasSize(1);
        return found.get(0).stream();
    }
}
