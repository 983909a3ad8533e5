package bundlescope.debugger.compare;

import bundlescope.debugger.TestGpu;
import bundlescope.samples.Samples;
import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.compile.Program;
import bundlescope.scene.edit.Places;
import bundlescope.scene.edit.Rewrite;
import bundlescope.scene.edit.Steps;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.run.Invocation;
import bundlescope.scene.run.Run;
import bundlescope.scene.run.StepObserver;
import bundlescope.webgpu.backend.NullAdapter;
import bundlescope.webgpu.type.Mode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/// Scenes for the tests of comparing, and what they draw.
final class Scenes {
    static final int FRAMES = 4;

    private Scenes() {}

    /// A sample with few draws, if it has such a param.
    static Scene small(String name) {
        Scene scene = Samples.named(name).orElseThrow().scene();
        return scene.json().object("params").has("draws") ? scene.withParam("draws", 60) : scene;
    }

    /// The animometer's objects, with a second pipeline and these commands in its pass.
    static Scene withCommands(String commands) {
        Scene scene = small("animometer-offsets").withParam("bundled", 0);
        JsonObject plain = scene.activeCalls()
                .filter(call -> call.method().equals("createRenderPipeline"))
                .findFirst()
                .orElseThrow()
                .json();
        Json dim = plain.with("id", "dim")
                .with("vertex", plain.object("vertex").with("constants", JsonObject.EMPTY.with("shade", 0.5)));
        Step.Call pass = Steps.activeCalls(scene.frame())
                .filter(call -> call.method().equals("beginRenderPass"))
                .findFirst()
                .orElseThrow();
        String head = "[{'call': 'pass.setPipeline', 'pipeline': 'plain'},"
                + "{'call': 'pass.setVertexBuffer', 'slot': 0, 'buffer': 'triangle'},"
                + "{'call': 'pass.setBindGroup', 'index': 0, 'bindGroup': 'timeGroup'},"
                + sprite("0") + ",";
        JsonArray steps = (JsonArray) Json.parse((head + commands + "]").replace('\'', '"'));
        Pointer choice = Places.after(pass.at());
        return new Rewrite(scene)
                .insert(Places.endOf(scene, Scene.SETUP), List.of(dim))
                .remove(choice)
                .insert(choice, steps.items())
                .apply()
                .scene();
    }

    static String sprite(String number) {
        return "{'call': 'pass.setBindGroup', 'index': 1, 'bindGroup': 'spriteGroup', 'dynamicOffsets': ['(" + number
                + ") * 256']}";
    }

    /// The scene as a capture would have it: no loop, no expression, and an `if` for each frame.
    ///
    /// @param loadsInFrame whether setup moves into frame 0
    static Scene captured(Scene scene, boolean loadsInFrame) {
        var lists = new ArrayList<List<Json>>();
        try (Run run = Run.open(Program.compile(scene), new NullAdapter(), Mode.REPLAY)) {
            run.observe(new StepObserver() {
                @Override
                public void frameStarting(Run running, int frame) {
                    lists.add(new ArrayList<>());
                }

                @Override
                public void after(Invocation call) {
                    String text = call.arguments().toString().replaceAll("(\"\\w+)\\[(\\d+)]", "$1_$2");
                    lists.getLast().add(Json.parse(text));
                }
            });
            run.setup();
            IntStream.range(0, FRAMES).forEach(_ -> run.frame());
        }
        if (loadsInFrame) {
            lists.get(1).addAll(0, lists.getFirst());
            lists.getFirst().clear();
        }
        List<JsonObject> frames = IntStream.range(0, FRAMES)
                .mapToObj(frame ->
                        JsonObject.EMPTY.with("if", "frame == " + frame).with("do", JsonArray.of(lists.get(frame + 1))))
                .toList();
        return new Scene(scene.json()
                .without("params")
                .with("frames", FRAMES)
                .with("setup", JsonArray.of(lists.getFirst()))
                .with("frame", JsonArray.of(frames)));
    }

    /// The errors and the picture of each of the first frames.
    static List<Object> drawnBy(Scene scene) {
        var drawn = new ArrayList<Object>();
        try (Run run = Run.open(Program.compile(scene), TestGpu.adapter(), Mode.REPLAY)) {
            drawn.add(run.setup().errors());
            while (run.nextFrame() < Math.min(FRAMES, scene.frames().orElse(FRAMES))) {
                drawn.add(run.frame().errors());
                drawn.add(run.picture());
            }
        }
        return drawn;
    }

    static Rivals rivals(Scene scene) {
        return Rivals.of(scene, new NullAdapter(), () -> false);
    }
}
