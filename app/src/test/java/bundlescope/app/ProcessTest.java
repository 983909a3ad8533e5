package bundlescope.app;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.samples.Samples;
import bundlescope.scene.SceneLimit;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// What only a process of its own can show: a small heap, a hung GPU, a signal, and a machine that lacks something.
@EnabledOnOs(OS.LINUX)
class ProcessTest {
    private static final String BUFFER = "{'call': 'device.createBuffer', 'id': 'b', 'size': 4, 'usage': '%s'}";

    @TempDir
    Path folder;

    @Test
    void underASmallHeapEachLimitRefusesByNameAndTheNextFileRuns() throws Exception {
        Map<String, String> refusals = new LinkedHashMap<>();
        refusals.put("'notes': " + "[".repeat(100_000), "limit of 128 levels");
        refusals.put("'frames': 1e9", SceneLimit.FRAMES.refusal());
        refusals.put(frame("{'if': '" + "(".repeat(500) + "', 'do': []}"), SceneLimit.EXPRESSION_NESTING.refusal());
        refusals.put(frame("{'if': '" + "1+".repeat(5_000) + "1', 'do': []}"), SceneLimit.EXPRESSION_LENGTH.refusal());
        refusals.put(frame(repeat(1e6, repeat(1e6, "{'call': 'device.createSampler'}"))), SceneLimit.STEPS.refusal());
        refusals.put(frame("{'call': 'device.createSampler', 'id': 's[2e9]'}"), SceneLimit.ID_INDEX.refusal());
        refusals.put(
                frame("{'call': 'queue.submit', 'commandBuffers': [" + repeat(1e9, "'c'") + "]}"),
                SceneLimit.LIST_ITEMS.refusal());
        refusals.put(
                frame(
                        "{'call': 'device.createRenderBundleEncoder', 'id': 'r', 'colorFormats': ['bgra8unorm']}",
                        repeat(1e4, "{'call': 'r.insertDebugMarker', 'markerLabel': ''}"),
                        "{'call': 'r.finish', 'id': 'bundle'}",
                        "{'call': 'device.createCommandEncoder', 'id': 'e'}",
                        "{'call': 'e.beginRenderPass', 'id': 'p', 'colorAttachments': []}",
                        "{'call': 'p.executeBundles', 'bundles': [" + repeat(1e5, "'bundle'") + "]}"),
                SceneLimit.BUNDLED_COMMANDS.refusal());
        refusals.put(
                frame(
                        BUFFER.formatted("MAP_READ"),
                        "{'call': 'b.mapAsync', 'mode': 'READ'}",
                        repeat(1e6, "{'call': 'b.getMappedRange', 'size': 0}")),
                SceneLimit.REPORT_ENTRIES.refusal());
        refusals.put(frame(shader(" ".repeat(3 << 20))), "characters in a shader");
        refusals.put(frame(shader("const a = " + "(".repeat(100_000))), "levels of brackets");
        refusals.put(
                frame(repeat(20, "{'call': 'device.createBuffer', 'id': 'b[i]', 'size': '1 << 28', 'usage': 8}")),
                "GPU memory budget");
        refusals.put(
                frame(repeat(
                        1e3,
                        "{'call': 'device.createBuffer', 'id': 'b[i]', 'size': '1 << 23', 'usage': 0,"
                                + " 'mappedAtCreation': true}, {'call': 'b[i].getMappedRange', 'write': []}")),
                "heap limit");

        List<Object> arguments = new ArrayList<>(List.of("check", "--json", "--frames", 1));
        for (String members : refusals.keySet()) {
            arguments.add(Cli.scene(folder.resolve(arguments.size() + ".json"), members));
        }
        arguments.add("triangle");
        Cli cli = Cli.finish(Cli.process(List.of("-Xmx128m"), arguments.toArray()), folder);

        assertThat(cli.status()).isEqualTo(2);
        assertThat(cli.each("status")).hasSize(refusals.size() + 1).endsWith("ok");
        Iterator<String> lines = cli.out().lines().iterator();
        refusals.values().forEach(refusal -> assertThat(lines.next()).contains(refusal));
    }

    @Test
    void gpuWorkThatNeverEndsCostsItsFileOnly() throws Exception {
        Path endless = Cli.scene(
                folder.resolve("endless.json"),
                frame(
                        shader("@group(0) @binding(0) var<storage, read_write> word: atomic<u32>;"
                                + " @compute @workgroup_size(64) fn main() { while atomicAdd(&word, 2) != 1 {} }"),
                        "{'call': 'device.createComputePipeline', 'id': 'k', 'layout': 'auto', 'compute': {'module': 'm'}}",
                        "{'call': 'k.getBindGroupLayout', 'id': 'l', 'index': 0}",
                        BUFFER.formatted("STORAGE"),
                        "{'call': 'device.createBindGroup', 'id': 'g', 'layout': 'l', 'entries': [{'binding': 0, 'resource': 'b'}]}",
                        "{'call': 'device.createCommandEncoder', 'id': 'e'}, {'call': 'e.beginComputePass', 'id': 'p'}",
                        "{'call': 'p.setPipeline', 'pipeline': 'k'}, {'call': 'p.setBindGroup', 'index': 0, 'bindGroup': 'g'}",
                        "{'call': 'p.dispatchWorkgroups', 'workgroupCountX': 65535, 'workgroupCountY': 64}",
                        "{'call': 'p.end'}, {'call': 'e.finish', 'id': 'c'}",
                        "{'call': 'queue.submit', 'commandBuffers': ['c']}"));
        Path next = Cli.scene(
                folder.resolve("next.json"),
                frame(
                        BUFFER.formatted("MAP_READ | COPY_DST"),
                        "{'call': 'queue.writeBuffer', 'buffer': 'b', 'bufferOffset': 0, 'data': {'u32': [5]}}",
                        "{'call': 'b.mapAsync', 'mode': 'READ'}, {'call': 'b.getMappedRange'}"));

        Cli cli = Cli.finish(Cli.process(List.of(), "check", "--json", "--timeout", 6, endless, next), folder);
        assertThat(cli.status()).isEqualTo(2);
        assertThat(cli.each("status")).containsExactly("failed", "ok");
        assertThat(cli.each("message").getFirst()).contains("time limit of 6 s");
        assertThat(cli.lines().getLast().toString()).contains("BQAAAA==");
    }

    @Test
    void aSignalEndsALongRun() throws Exception {
        Path endless = Cli.scene(folder.resolve("long.json"), "'frames': 1e6, " + frame(repeat(4e6, "")));
        Process process = Cli.process(List.of(), "check", "--json", "triangle", endless)
                .redirectErrorStream(true)
                .start();
        try {
            assertThat(process.inputReader().readLine()).contains("\"status\": \"ok\"");
            process.toHandle().destroy();
            assertThat(process.waitFor(2, TimeUnit.MINUTES)).isTrue();
            assertThat(process.exitValue()).isEqualTo(128 + 15);
            assertThat(process.inputReader().lines()).noneMatch(line -> line.contains("Exception"));
        } finally {
            process.destroyForcibly();
        }
    }

    @Test
    void withNoDeviceItStillValidatesAndSaysHowToGetAPicture() throws Exception {
        ProcessBuilder process =
                Cli.process(List.of(), "check", "--json", "--pictures", ".", "color-format", "triangle");
        process.environment().put("VK_DRIVER_FILES", "none.json");
        process.environment().put("VK_ICD_FILENAMES", "none.json");
        Cli cli = Cli.finish(process, folder);
        assertThat(cli.status()).isEqualTo(1);
        assertThat(cli.each("status")).containsExactly("errors", "ok");
        assertThat(cli.each("picture")).containsOnly("");
        assertThat(cli.err()).contains("nothing was drawn", "mesa-vulkan-drivers");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void withNoDisplayItPointsToCheck(boolean lacksADriver) throws Exception {
        ProcessBuilder process = Cli.process(List.of("-Duser.home=" + folder), "triangle");
        if (lacksADriver) {
            process.environment().put("VK_DRIVER_FILES", "missing.json");
        }
        process.environment().keySet().removeIf(name -> name.startsWith("XDG_"));
        Cli cli = Cli.finish(process, folder);
        assertThat(cli.status()).isEqualTo(2);
        assertThat(cli.err()).contains("'bundlescope check triangle'");
    }

    /// Turkish has a dotless i, and writes 1.234,5.
    @Test
    void anotherLocaleAndAPathWithAccentsChangeNothing() throws Exception {
        for (String sample : List.of("errors/offset-past-end", "basics/indirect", "pitfalls/baked-value")) {
            String text = Samples.named(sample).orElseThrow().text();
            Files.writeString(folder.resolve(sample.replace("/", " ") + ".json"), text);
        }
        Cli usual = Cli.run("check", folder);
        ProcessBuilder process =
                Cli.process(List.of("-Duser.language=tr", "-Duser.country=TR"), "check", "--mode=NATIVE");
        // The shell spells the name, as this JVM may have an ASCII locale.
        process.command()
                .addAll(
                        0,
                        List.of(
                                "bash",
                                "-c",
                                "d=$'\\xc3\\xa9t\\xc3\\xa9 1'; mkdir \"$d\"; mv *.json \"$d\"; \"$@\" \"$d\"; s=$?; rm -r \"$d\"; exit $s",
                                "-"));
        process.environment().put("LC_ALL", "C.UTF-8");
        Cli turkish = Cli.finish(process, folder);
        assertThat(turkish).isEqualTo(new Cli(usual.status(), usual.out().replace(folder.toString(), "été 1"), ""));
    }

    @Test
    void outputThatIsLostOnAFullDiskIsAFailure() throws Exception {
        Process process = Cli.process(List.of(), "samples", "triangle")
                .redirectOutput(new File("/dev/full"))
                .start();
        assertThat(process.errorReader().lines()).singleElement().asString().contains("could not be written");
        assertThat(process.waitFor()).isEqualTo(2);
    }

    /// A limit on the size of files fails a write part of the way through, as a full disk does.
    @Test
    void aSaveThatRunsOutOfRoomLeavesTheOldFileWhole() throws IOException, InterruptedException {
        Path old =
                Files.writeString(Files.createDirectory(folder.resolve("out")).resolve("page.html"), "old");
        ProcessBuilder process =
                Cli.process(List.of("-XX:-UsePerfData"), "export", "--device", "none", "triangle", "-o", old);
        process.command().addAll(0, List.of("bash", "-c", "ulimit -f 2; exec \"$@\"", "-"));
        Cli cli = Cli.finish(process, folder);
        assertThat(cli.status()).isEqualTo(2);
        assertThat(cli.err()).contains("cannot write " + old);
        assertThat(old).hasContent("old");
        assertThat(old.getParent().toFile().list()).containsExactly("page.html");
    }

    private static String frame(String... steps) {
        return "'frame': [" + String.join(", ", steps) + "]";
    }

    private static String repeat(double turns, String body) {
        return "{'repeat': " + turns + ", 'do': [" + body + "]}";
    }

    private static String shader(String code) {
        return "{'call': 'device.createShaderModule', 'id': 'm', 'code': '" + code + "'}";
    }
}
