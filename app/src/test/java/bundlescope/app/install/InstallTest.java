package bundlescope.app.install;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.app.Main;
import bundlescope.vulkan.VulkanAdapter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InstallTest {
    private static String output(int status, String... args) {
        StringWriter text = new StringWriter();
        assertThat(Main.run(new PrintWriter(text), new PrintWriter(text), args))
                .as("%s", text)
                .isEqualTo(status);
        return text.toString();
    }

    @Test
    void doctorNamesTheDevicesAndDraws() throws Exception {
        assertThat(output(0, "doctor"))
                .contains(VulkanAdapter.devices().getFirst().name(), "came out right", "Nothing is missing");
    }

    @Test
    void doctorSaysWhatIsMissing() {
        assertThat(output(1, "doctor", "--device", "abacus"))
                .contains("PROBLEM: No Vulkan device matches \"abacus\"", "1 problem");
    }

    @ParameterizedTest
    @EnabledOnOs(OS.LINUX)
    @CsvSource({
        "doc, doctor",
        "check tria, 'trial run.json,triangle'",
        "export errors/color-f, errors/color-format",
        "bench --mode re, replay",
        "check --frames tria, ''",
        "minimize --pi, --pixel"
    })
    void bashCompletes(String typed, String offered, @TempDir Path folder) throws Exception {
        Files.writeString(folder.resolve("completion"), output(0, "completion"));
        Files.createFile(folder.resolve("trial run.json"));
        Process bash = new ProcessBuilder("bash", "-c", """
                        source ./completion
                        COMP_LINE="bundlescope $1" COMP_WORDS=(bundlescope $1)
                        COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                        read -r _ _ function _ < <(complete -p bundlescope)
                        $function
                        IFS=,
                        echo -n "${COMPREPLY[*]}"
                        """, "bash", typed)
                .directory(folder.toFile())
                .start();

        assertThat(new String(bash.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .isEqualTo(offered);
    }
}
