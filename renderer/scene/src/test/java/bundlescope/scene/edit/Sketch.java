package bundlescope.scene.edit;

import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.TestScenes;
import bundlescope.scene.json.Pointer;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// A scene with one bundle and one pass, and a short way to write what a list of steps holds.
public final class Sketch {
    /// The index in `frame` of the first command of the pass.
    public static final int FIRST = 3;

    public static final String PIPELINE = "{'call': 'pass.setPipeline', 'pipeline': 'p'}";
    public static final String DRAW = "{'call': 'pass.draw', 'vertexCount': 3}";
    public static final String EXECUTE = "{'call': 'pass.executeBundles', 'bundles': ['b']}";

    private Sketch() {}

    public static Scene withPass(String... commands) {
        return TestScenes.of(
                """
                'params': {'n': {'value': 2}},
                'setup': [
                  {'call': 'device.createRenderPipeline', 'id': 'p'},
                  {'call': 'device.createBindGroup', 'id': 'g'},
                  {'call': 'device.createRenderBundleEncoder', 'id': 'r', 'colorFormats': ['bgra8unorm']},
                  {'call': 'r.setPipeline', 'pipeline': 'p'},
                  {'call': 'r.draw', 'vertexCount': 'n * 3'},
                  {'call': 'r.finish', 'id': 'b'}],
                'frame': [
                  {'call': 'context.getCurrentTexture', 'id': 'screen'},
                  {'call': 'device.createCommandEncoder', 'id': 'e'},
                  {'call': 'e.beginRenderPass', 'id': 'pass', 'colorAttachments': [{'view': 'screen'}]},
                  %s{'call': 'pass.end'},
                  {'call': 'e.finish', 'id': 'c'}]
                """.formatted(Stream.of(commands).map(command -> command + ",").collect(Collectors.joining())));
    }

    public static List<Pointer> at(String... pointers) {
        return Stream.of(pointers).map(Pointer::parse).toList();
    }

    /// The calls of the pass, between its beginning and its end.
    public static String pass(Scene scene) {
        return calls(scene.frame().subList(FIRST, scene.frame().size() - 2));
    }

    /// Such as `pass.setPipeline repeat{pass.draw}`.
    public static String calls(List<Step> steps) {
        return steps.stream().map(Sketch::word).collect(Collectors.joining(" "));
    }

    private static String word(Step step) {
        String word = switch (step) {
            case Step.Call call -> call.receiver() + "." + call.method();
            case Step.Repeat loop -> "repeat{" + calls(loop.body()) + "}";
            case Step.Branch branch -> "if{" + calls(branch.children()) + "}";
            case Step.Other _ -> "?";
        };
        return step.off() ? "(" + word + ")" : word;
    }
}
