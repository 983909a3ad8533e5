package bundlescope.app;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompareCommandTest {
    @TempDir
    Path folder;

    @Test
    void givesEveryFigureOfAWhatIfAndItsSweepAsJsonAndCsv() throws IOException {
        Path csv = folder.resolve("figures.csv");
        Cli cli = Cli.run(
                "compare",
                "animometer-offsets",
                "--json",
                "--frames=6",
                "--set=bundled=0",
                "--set=draws=50",
                "--sweep=draws=1..3",
                "--csv",
                csv);
        JsonObject json = cli.line();
        assertThat(cli.status()).isZero();
        assertThat(json.text("verdict", "")).startsWith("Bundles would").contains("save 102 calls");
        assertThat(json.object("direct").number("calls", 0)).isEqualTo(111);
        assertThat(json.object("native").number("cpuMicros", 0)).isPositive();
        assertThat(json.get("identical")).isEqualTo(Json.of(true));
        assertThat(json.object("sweep").array("points").size()).isEqualTo(3);
        assertThat(Files.readAllLines(csv)).hasSize(1 + 3 + 1 + 3 * 3);
    }

    @Test
    void aFileWithErrorsOrNothingToCompareSaysSo() {
        Cli cli = Cli.run("compare", "errors/color-format", "compute-double");
        assertThat(cli.out()).contains("a scene with errors is not timed: line ", "no frame to compare");
        assertThat(cli.status()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({
        "--sweep=draws=9..1, does not rise",
        "--sweep=draws=a..b, is not a number",
        "--sweep=draws=5, is not like draws=1..100000",
        "--sweep=drows, did you mean",
        "--csv=no/such/folder.csv, in a folder that exists",
        "--frames=0, at least 1"
    })
    void aBadOptionIsNamedBeforeAnythingIsTimed(String option, String words) {
        Cli cli = Cli.run("compare", "meshes", option);
        assertThat(cli.out() + cli.err()).contains(words);
        assertThat(cli.status()).isEqualTo(2);
    }

    @Test
    void theCsvNeverTakesTheScenesPlace() throws IOException {
        Path scene = Cli.scene(folder.resolve("scene.json"), "'frame': []");
        assertThat(Cli.run("compare", scene, "--csv", scene).err()).contains("would overwrite the scene");
        assertThat(scene).content().contains("bundlescope");
    }
}
