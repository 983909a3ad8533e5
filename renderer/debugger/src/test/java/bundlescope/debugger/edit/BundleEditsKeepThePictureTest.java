package bundlescope.debugger.edit;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.debugger.TestGpu;
import bundlescope.samples.Sample;
import bundlescope.samples.Samples;
import bundlescope.scene.Param;
import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.check.Check;
import bundlescope.scene.check.Report;
import bundlescope.scene.edit.Edit;
import bundlescope.scene.edit.EditDeclined;
import bundlescope.scene.edit.Outline;
import bundlescope.scene.edit.bundle.BundleInlining;
import bundlescope.scene.edit.bundle.BundleRecording;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.run.Picture;
import bundlescope.webgpu.type.Mode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.arbitraries.ListArbitrary;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/// "Record as bundle" and "Inline bundle" either decline or leave what a scene does as it was.
class BundleEditsKeepThePictureTest {
    private static final int FEW = 120;

    private record Outcome(String status, Picture picture, List<String> reads) {
        static Outcome of(Scene scene) {
            Report report = Check.in(Mode.NATIVE).run(scene, TestGpu.adapter());
            return new Outcome(
                    report.status(),
                    report.picture(),
                    report.reads().stream().map(read -> read.bytes().base64()).toList());
        }
    }

    /// Makes the edit and checks its outcome. Empty if it is declined.
    private static Optional<Scene> tryEdit(Scene scene, Outcome expected, Function<Outline, Edit> edit) {
        Scene edited;
        try {
            edited = edit.apply(Outline.of(scene)).scene();
        } catch (EditDeclined declined) {
            assertThat(declined.getMessage()).endsWith(".");
            assertThat(scene.get(declined.at())).isNotNull();
            return Optional.empty();
        }
        assertThat(Outcome.of(edited))
                .as(() -> scene.text() + "\nbecame\n" + edited.text())
                .isEqualTo(expected);
        return Optional.of(edited);
    }

    private static List<Pointer> callsOf(Scene scene, String methods) {
        return scene.activeCalls()
                .filter(call -> call.method().matches(methods))
                .map(Step::at)
                .toList();
    }

    static Stream<Sample> samples() {
        return Samples.all().stream();
    }

    @ParameterizedTest
    @MethodSource("samples")
    void ofEverySample(Sample sample) {
        Scene scene = sample.scene();
        for (Param param : scene.params()) {
            scene = param.name().equals("draws") ? scene.withParam("draws", FEW) : scene;
        }
        checkEveryEdit(scene);
        if (scene.json().object("params").has("bundled")) {
            checkEveryEdit(scene.withParam("bundled", 0));
        }
    }

    private static void checkEveryEdit(Scene scene) {
        Outcome expected = Outcome.of(scene);
        var variants = new ArrayList<>(List.of(scene));
        for (Pointer execute : callsOf(scene, "executeBundles")) {
            tryEdit(scene, expected, outline -> BundleInlining.inline(outline, execute))
                    .ifPresent(variants::add);
        }
        for (Scene variant : variants) {
            for (Pointer selected : callsOf(variant, "beginRenderPass|draw.*")) {
                tryEdit(variant, expected, outline -> BundleRecording.record(outline, List.of(selected)));
            }
        }
    }

    /// Blending makes the picture depend on each draw, on their order, and on every piece of state.
    private static final Scene STAGE = Scene.parse("""
            {'bundlescope': 1, 'canvas': {'width': 8, 'height': 8}, 'frames': 2, 'params': {'n': {'value': 1}},
             'setup': [
              {'call': 'device.createShaderModule', 'id': 'm', 'code': [
                '@group(0) @binding(0) var<uniform> green: f32;', 'var<immediate> blue: vec2f;', 'override red = 0.0;',
                'struct V { @builtin(position) p: vec4f, @location(0) a: f32 }',
                '@vertex fn vs(@builtin(vertex_index) v: u32, @location(0) a: f32) -> V {',
                '  return V(vec4f(f32(v & 1) * 4 - 1, f32(v & 2) * 2 - 1, 0, 1), a); }',
                '@fragment fn fs(v: V) -> @location(0) vec4f { return vec4f(red, green, blue.x + blue.y, v.a); }']},
              {'call': 'device.createBindGroupLayout', 'id': 'l', 'entries': [
                {'binding': 0, 'visibility': 'FRAGMENT', 'buffer': {'hasDynamicOffset': true}}]},
              {'call': 'device.createPipelineLayout', 'id': 'ls', 'bindGroupLayouts': ['l'], 'immediateSize': 8},
              {'call': 'device.createBuffer', 'id': 'u', 'size': 768, 'usage': 'UNIFORM | VERTEX | COPY_DST'},
              {'repeat': 3, 'do': [
                {'call': 'queue.writeBuffer', 'buffer': 'u', 'bufferOffset': 'i * 256', 'data': {'f32': ['0.2 + i / 4']}},
                {'call': 'device.createRenderPipeline', 'id': 'p[i]', 'layout': 'ls',
                 'vertex': {'module': 'm', 'buffers': [{'arrayStride': 0, 'attributes': [
                   {'format': 'float32', 'offset': 0, 'shaderLocation': 0}]}]},
                 'fragment': {'module': 'm', 'constants': {'red': 'i / 2'}, 'targets': [{'format': 'bgra8unorm',
                   'blend': {'color': {'srcFactor': 'src-alpha', 'dstFactor': 'one-minus-src-alpha'}, 'alpha': {}}}]}}]},
              {'call': 'device.createBindGroup', 'id': 'g', 'layout': 'l', 'entries': [
                {'binding': 0, 'resource': {'buffer': 'u', 'size': 4}}]}],
             'frame': [
              {'call': 'context.getCurrentTexture', 'id': 'screen'},
              {'call': 'device.createCommandEncoder', 'id': 'e'},
              {'call': 'e.beginRenderPass', 'id': 'pass', 'colorAttachments': [
                {'view': 'screen', 'loadOp': 'clear', 'storeOp': 'store'}]},
              {'call': 'pass.setPipeline', 'pipeline': 'p[0]'},
              {'call': 'pass.setBindGroup', 'index': 0, 'bindGroup': 'g', 'dynamicOffsets': [0]},
              {'call': 'pass.setVertexBuffer', 'slot': 0, 'buffer': 'u'},
              {'call': 'pass.setImmediates', 'rangeOffset': 0, 'data': {'f32': [0, 0]}},
              {'call': 'pass.end'},
              {'call': 'e.finish', 'id': 'c'},
              {'call': 'queue.submit', 'commandBuffers': ['c']}]}
            """.replace('\'', '"'));

    private static final int FIRST_FREE = 7;

    @Provide
    Arbitrary<List<String>> commands() {
        return commands(2, List.of("0", "1", "2", "1", "2", "n", "n", "frame"))
                .ofMinSize(2)
                .ofMaxSize(7);
    }

    private static ListArbitrary<String> commands(int depth, List<String> values) {
        Arbitrary<String> call = Combinators.combine(
                        Arbitraries.of(
                                "'pass.draw', 'vertexCount': 3",
                                "'pass.draw', 'vertexCount': 3, 'firstInstance': 1",
                                "'pass.draw', 'vertexCount': 3, 'firstInstance': 2",
                                "'pass.draw', 'vertexCount': 3, 'instanceCount': '%s'",
                                "'pass.setPipeline', 'pipeline': 'p[%s]'",
                                "'pass.setPipeline', 'pipeline': 'p[%s]', 'off': true",
                                "'pass.setBindGroup', 'index': 0, 'bindGroup': 'g', 'dynamicOffsets': ['%s * 256']",
                                "'pass.setVertexBuffer', 'slot': 0, 'buffer': 'u', 'offset': '%s * 256'",
                                "'pass.setImmediates', 'rangeOffset': 4, 'data': {'f32': ['%s / 4']}",
                                "'pass.setImmediates', 'rangeOffset': 0, 'data': {'f32': ['%s / 8', 0.1]}",
                                "'pass.setScissorRect', 'x': '%s', 'y': 0, 'width': 5, 'height': 8"),
                        Arbitraries.of(values))
                .as((template, value) -> "{'call': " + template.formatted(value) + "}");
        if (depth == 0) {
            return call.list().ofMaxSize(3);
        }
        var inLoop = Stream.concat(values.stream(), Stream.of("i")).toList();
        Arbitrary<String> loop = commands(depth - 1, inLoop).map(body -> "{'repeat': 2, 'do': " + body + "}");
        Arbitrary<String> branch = Combinators.combine(
                        Arbitraries.of(values), commands(depth - 1, values), commands(depth - 1, values))
                .as("{'if': '%s', 'do': %s, 'else': %s}"::formatted);
        return Arbitraries.oneOf(call, call, call, call, call, loop, branch)
                .list()
                .ofMaxSize(4);
    }

    @Property(seed = "7", tries = 150)
    void ofAnyPass(
            @ForAll("commands") List<String> commands,
            @ForAll @IntRange(max = 40) int first,
            @ForAll @IntRange(max = 3) int more) {
        List<Json> written = ((JsonArray) Json.parse(commands.toString().replace('\'', '"'))).items();
        Scene scene = STAGE.replace(Scene.FRAME, STAGE.json().array("frame").spliced(FIRST_FREE, FIRST_FREE, written));
        List<Pointer> draws = callsOf(scene, "draw");
        Pointer draw = draws.isEmpty() ? Scene.FRAME.child(2) : draws.get(first % draws.size());
        Pointer step = more == 3 ? draw.prefix(2) : draw;
        List<Pointer> selected = Stream.of(0, -1, 1)
                .limit(1 + more)
                .map(offset -> step.sibling(Math.max(0, step.index() + offset)))
                .toList();

        Outcome expected = Outcome.of(scene);
        assertThat(expected.status()).isEqualTo("ok");
        Optional<Scene> recorded = tryEdit(scene, expected, outline -> BundleRecording.record(outline, selected));
        recorded.ifPresent(bundled -> callsOf(bundled, "executeBundles")
                .forEach(execute -> assertThat(
                                tryEdit(bundled, expected, outline -> BundleInlining.inline(outline, execute)))
                        .isPresent()));
        Statistics.collect(recorded.isPresent());
        Statistics.coverage(coverage -> coverage.check(true).percentage(share -> share > 30));
    }
}
