package bundlescope.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// Runs `scripts/lib/setup.sh` on a pretended machine, whose PATH has no real package manager.
@EnabledOnOs(OS.LINUX)
class SetupScriptTest {
    private static final Path SCRIPT = Path.of("../scripts/lib/setup.sh").toAbsolutePath();
    private static final String APT = "apt-get install -y --no-install-recommends libvulkan1 spirv-tools";

    @TempDir
    Path home;

    @BeforeEach
    void furnish() throws IOException {
        for (String tool : List.of("env", "grep", "readlink", "script", "true")) {
            program("bin/" + tool, "exec \"$(PATH=/usr/bin:/bin type -P " + tool + ")\" \"$@\"");
        }
        program("bin/ldconfig", "echo 'libgtk-3.so.0 (libc6) => /lib'");
        program("bin/sudo", "[[ $1 != -n ]] || shift; exec \"$@\"");
    }

    @ParameterizedTest
    @CsvSource({"old, , wanted", "wanted, old, wanted", "newer, wanted, newer", "runtime, , wanted", "none, old, wanted"
    })
    void findsAJdkThatIsNewEnoughWhateverJavaIs(String javaHome, String onPath, String found) throws Exception {
        jdk("old", "17.0.15");
        jdk("wanted", "25.0.3");
        jdk("newer", "26");
        jdk("runtime", "25");
        Files.delete(home.resolve("jdks/runtime/bin/javac"));
        if (onPath != null) {
            Files.createSymbolicLink(home.resolve("bin/javac"), home.resolve("jdks/" + onPath + "/bin/javac"));
        }
        Cli cli = shell("JAVA_HOME=~/jdks/" + javaHome + "; JDK_FOLDERS=(~/jdks/*); find_jdk; echo \"$JAVA_HOME\"");
        assertThat(cli).isEqualTo(new Cli(0, home.resolve("jdks/" + found) + "\n", ""));
    }

    @Test
    void withNoJdkItSaysWhatToInstall() throws Exception {
        jdk("old", "21");
        Cli cli = shell("JDK_FOLDERS=(~/jdks/*); find_jdk");
        assertThat(cli.status()).isEqualTo(2);
        assertThat(cli.out()).isEmpty();
        assertThat(cli.err()).contains("JDK 25 or later", "JAVA_HOME");
    }

    @ParameterizedTest
    @CsvSource({
        "apt-get, " + APT,
        "dnf, dnf install -y vulkan-loader spirv-tools",
        "pacman, pacman -S --needed --noconfirm vulkan-icd-loader spirv-tools",
        "zypper, zypper install -y libvulkan1 spirv-tools"
    })
    void installsOnlyWhatIsMissingAndKeepsOffStandardOutput(String manager, String command) throws Exception {
        manager(manager, 0);
        Cli cli = shell("require_packages loader gtk spirv-val");
        assertThat(cli.status()).isZero();
        assertThat(cli.out()).isEmpty();
        assertThat(cli.err()).contains(command);
        assertThat(calls()).endsWith(command);
    }

    @Test
    void isSilentWhenNothingIsMissing() throws Exception {
        manager("apt-get", 0);
        assertThat(shell("require_packages gtk")).isEqualTo(new Cli(0, "", ""));
        assertThat(calls()).isEmpty();
    }

    @Test
    void whereItCannotInstallItPrintsTheCommandAndTriesOnlyOnce() throws Exception {
        manager("apt-get", 100);
        for (int start = 0; start < 2; start++) {
            Cli cli = shell("REMEMBER_REFUSAL=~/refused require_packages loader spirv-val");
            assertThat(cli.status()).isEqualTo(1);
            assertThat(cli.err()).endsWith("run: sudo " + APT + "\n");
        }
        assertThat(calls()).containsOnlyOnce(APT);
    }

    @Test
    void withAnUnknownPackageManagerItNamesWhatIsMissing() throws Exception {
        Cli cli = shell("require_packages loader gtk spirv-val");
        assertThat(cli.status()).isEqualTo(1);
        assertThat(cli.err()).endsWith("loader spirv-val\n");
    }

    @ParameterizedTest
    @CsvSource({"n, false", "y, true", "'', true"})
    void onATerminalItAsksFirst(String answer, boolean installs) throws Exception {
        manager("apt-get", 0);
        program("setup", "source '" + SCRIPT + "'; require_packages loader spirv-val");
        shell("script -qc ~/setup ~/screen <<<'" + answer + "' >/dev/null");
        assertThat(home.resolve("screen")).content().contains("Run '" + APT + "' now?");
        assertThat(calls().contains(APT)).isEqualTo(installs);
    }

    private Cli shell(String commands) throws IOException, InterruptedException {
        ProcessBuilder bash =
                new ProcessBuilder("bash", "-euo", "pipefail", "-c", "source \"$0\"; " + commands, SCRIPT.toString());
        bash.environment().clear();
        bash.environment().put("HOME", home.toString());
        bash.environment().put("PATH", home.resolve("bin").toString());
        return Cli.finish(bash, home);
    }

    private void jdk(String name, String version) throws IOException {
        program("jdks/" + name + "/bin/javac", "");
        Files.writeString(home.resolve("jdks/" + name + "/release"), "A=\"b\"\nJAVA_VERSION=\"" + version + "\"\n");
    }

    private void manager(String name, int status) throws IOException {
        program("bin/" + name, "echo chatter; echo \"" + name + " $*\" >>~/calls; exit " + status);
    }

    private List<String> calls() throws IOException {
        return Files.exists(home.resolve("calls")) ? Files.readAllLines(home.resolve("calls")) : List.of();
    }

    private void program(String path, String body) throws IOException {
        Path file = home.resolve(path);
        Files.createDirectories(file.getParent());
        Files.writeString(file, "#!/bin/bash\n" + body + "\n");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }
}
