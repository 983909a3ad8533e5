package bundlescope.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// Runs `scripts/lib/launch.sh` with a pretended JDK and `setarch`, which say how they were started.
@EnabledOnOs(OS.LINUX)
class LaunchScriptTest {
    private static final Path SCRIPT = Path.of("../scripts/lib/launch.sh").toAbsolutePath();

    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource({"'export LAYOUT=$1; shift; exec \"$@\"', -L", "exit 1, usual"})
    void theJvmGetsAddressesUpwardsWhereThatIsAllowedAndRunsWhereNot(String setarch, String layout) throws Exception {
        program("setarch", setarch);
        program("java", "printf '%s|' \"${LAYOUT:-usual}\" \"${@: -2}\"");
        var bash = new ProcessBuilder(
                "bash", "-euc", "source \"$0\"; launch build none check 'a b.json'", SCRIPT.toString());
        bash.environment().put("JAVA_HOME", home.toString());
        bash.environment().put("PATH", home.resolve("bin") + ":" + System.getenv("PATH"));

        assertThat(Cli.finish(bash, home)).isEqualTo(new Cli(0, layout + "|check|a b.json|", ""));
    }

    private void program(String name, String body) throws Exception {
        Path file = Files.createDirectories(home.resolve("bin")).resolve(name);
        Files.writeString(file, "#!/bin/bash\n" + body + "\n");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }
}
