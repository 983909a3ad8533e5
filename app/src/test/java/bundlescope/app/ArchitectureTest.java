package bundlescope.app;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// Holds the modules to the arrows of `docs/architecture.md`.
class ArchitectureTest {
    private static final String TESTS = ArchitectureTest.class
            .getProtectionDomain()
            .getCodeSource()
            .getLocation()
            .getPath();
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains(TESTS))
            .importPackages("bundlescope");

    @ParameterizedTest
    @CsvSource({
        "wgsl,     wgsl",
        "webgpu,   webgpu wgsl",
        "vulkan,   vulkan webgpu wgsl",
        "scene,    scene webgpu wgsl",
        "samples,  samples scene",
        "debugger, debugger scene webgpu wgsl",
        "ui,       ui debugger scene webgpu wgsl"
    })
    void aModuleUsesOnlyThoseBelowIt(String module, String allowed) {
        String[] below = Stream.of(allowed.split(" "))
                .map(name -> "bundlescope." + name + "..")
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideInAPackage("bundlescope." + module + "..")
                .should()
                .dependOnClassesThat(resideInAnyPackage("bundlescope..").and(not(resideInAnyPackage(below))))
                .check(PRODUCT);
    }

    @ParameterizedTest
    @CsvSource({
        "org.lwjgl..,     bundlescope.vulkan..",
        "javafx..,        bundlescope.ui..",
        "picocli..,       bundlescope.app..",
        "tools.jackson.., bundlescope.scene.json.."
    })
    void aLibraryHasOneUser(String library, String user) {
        noClasses()
                .that()
                .resideOutsideOfPackage(user)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(PRODUCT);
    }

    @Test
    void viewModelsHoldNoControls() {
        noClasses()
                .that()
                .haveNameMatching("bundlescope\\.ui\\.(workspace\\..*|.*Model(\\$.*)?)")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("javafx\\.(stage\\..*|scene\\.(Node|Parent|Scene|(control|layout|canvas)\\..*))")
                .check(PRODUCT);
    }

    /// Scenes come from strangers. The code that compiles and runs one cannot be led to a file, a socket or a program.
    @Test
    void whatRunsASceneCannotReachOutside() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "bundlescope.wgsl..",
                        "bundlescope.webgpu..",
                        "bundlescope.scene.compile..",
                        "bundlescope.scene.expression..",
                        "bundlescope.scene.machine..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.(net\\..*|nio\\.(file|channels)\\..*|io\\.File.*|lang\\.Process.*)")
                .check(PRODUCT);
    }
}
