package bundlescope.scene.edit.insert;

import bundlescope.scene.Scene;
import bundlescope.scene.edit.Renaming;
import bundlescope.scene.edit.StepEdits;
import bundlescope.scene.edit.Steps;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.Pointer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/// Groups of steps that do something worth seeing. Those that draw go into the pass or bundle at the cursor.
enum ReadyMade {
    SPINNING_BUNDLE(
            "Spinning triangle in a bundle",
            "A whole animated scene: a bundle recorded once, a pass that executes it, a clock written each frame.",
            draft -> spinning(draft, Encoders.newExecutedBundle(draft))),
    BUNDLE(
            "Bundle, executed each frame",
            "An empty bundle in setup, and the executeBundles that runs it. Insert draws into it next.",
            Encoders::newExecutedBundle),
    TRIANGLE(
            "Triangle",
            "Draws an orange triangle, with its shader and pipeline.",
            draft -> draw(draft, Encoders.forDraws(draft), Pipelines.newRenderPipeline(draft, "triangle"), 3)),
    SPINNING(
            "Spinning triangle",
            "Draws an animated triangle that turns with a uniform buffer, which each frame writes the time into.",
            draft -> spinning(draft, Encoders.forDraws(draft))),
    TEXTURED(
            "Textured square",
            "Draws a square with a small texture, a sampler and their bind group.",
            ReadyMade::textured),
    SPIRAL(
            "Many triangles",
            "A draw for each of hundreds of triangles, with a slider for their count: work that is worth bundling.",
            ReadyMade::spiral),
    READ_BACK(
            "Compute and read back",
            "Doubles four numbers in a compute pass, copies them to a mappable buffer and reads them.",
            ReadyMade::readBack);

    private final String title;
    private final String help;

    private final Consumer<Draft> steps;

    ReadyMade(String title, String help, Consumer<Draft> steps) {
        this.title = title;
        this.help = help;
        this.steps = steps;
    }

    String title() {
        return title;
    }

    String help() {
        return help;
    }

    void addTo(Draft draft) {
        steps.accept(draft);
    }

    private static void draw(Draft draft, String encoder, String pipeline, int vertices) {
        draft.call(encoder, "setPipeline", "'pipeline': %s", pipeline);
        draft.call(encoder, "draw", "'vertexCount': %s", vertices);
    }

    /// Sets a pipeline, and a new group for it with these resources at bindings 0, 1 and so on.
    private static void bind(Draft draft, String encoder, String pipeline, Json... resources) {
        var entries = new ArrayList<Json>();
        for (Json resource : resources) {
            entries.add(JsonObject.EMPTY.with("binding", entries.size()).with("resource", resource));
        }
        String group = draft.inSetup(() -> draft.make(
                pipeline + "Group",
                "device",
                "createBindGroup",
                "'layout': %s, 'entries': %s",
                draft.make(pipeline + "Layout", pipeline, "getBindGroupLayout", "'index': 0"),
                JsonArray.of(entries)));
        draft.call(encoder, "setPipeline", "'pipeline': %s", pipeline);
        draft.call(encoder, "setBindGroup", "'index': 0, 'bindGroup': %s", group);
    }

    private static void spinning(Draft draft, String encoder) {
        String pipeline = Pipelines.newRenderPipeline(draft, "spinning");
        String clock = draft.inSetup(
                () -> draft.make("clock", "device", "createBuffer", "'size': 4, 'usage': 'UNIFORM | COPY_DST'"));
        draft.addAt(
                Scene.FRAME.child(0),
                () -> draft.call(
                        "queue", "writeBuffer", "'buffer': %s, 'bufferOffset': 0, 'data': {'f32': ['time']}", clock));
        bind(draft, encoder, pipeline, JsonObject.EMPTY.with("buffer", clock));
        draft.call(encoder, "draw", "'vertexCount': 3");
    }

    private static void textured(Draft draft) {
        String encoder = Encoders.forDraws(draft);
        String pipeline = Pipelines.newRenderPipeline(draft, "textured");
        String view = draft.inSetup(() -> {
            String image = draft.make(
                    "image",
                    "device",
                    "createTexture",
                    "'size': [2, 2], 'format': 'rgba8unorm', 'usage': 'TEXTURE_BINDING | COPY_DST'");
            draft.call(
                    "queue",
                    "writeTexture",
                    "'destination': {'texture': %s}, 'data': {'u8': %s}, 'dataLayout': {'bytesPerRow': 8}, 'size': [2, 2]",
                    image,
                    JsonArray.ofNumbers(255, 102, 0, 255, 40, 120, 255, 255, 40, 120, 255, 255, 255, 255, 255, 255));
            return draft.make(image + "View", image, "createView", "");
        });
        String sampler = draft.inSetup(() -> draft.make("sampler", "device", "createSampler", ""));
        bind(draft, encoder, pipeline, Json.of(view), Json.of(sampler));
        draft.call(encoder, "draw", "'vertexCount': 6");
    }

    private static void spiral(Draft draft) {
        String encoder = Encoders.forDraws(draft);
        String pipeline = Pipelines.newRenderPipeline(draft, "spiral");
        String count = Renaming.fresh("triangles", draft.scene().json().object("params")::has);
        draft.change(
                Pointer.ROOT.child("params").child(count),
                Draft.with(JsonObject.EMPTY, "'value': 500, 'min': 1, 'max': 5000"));
        draft.call(encoder, "setPipeline", "'pipeline': %s", pipeline);
        JsonObject loop = StepEdits.repeatAt(draft.scene(), draft.cursor(), List.of());
        JsonObject draw =
                Draft.with(Steps.call(encoder, "draw"), "'vertexCount': 3, 'firstInstance': %s", loop.text("as", "i"));
        draft.add(loop.with("repeat", count).with("do", JsonArray.of(draw)));
    }

    private static void readBack(Draft draft) {
        String pipeline = draft.inSetup(() -> Pipelines.newComputePipeline(
                draft, "doubling", "createComputePipeline", Pipelines.newShader(draft, "doubling")));
        String values = Resources.newFilledBuffer(draft, "values", "STORAGE | COPY_SRC", "'f32': [1, 2, 3, 4]");
        String result = Resources.newBuffer(draft, "result", "MAP_READ");
        String encoder = Encoders.newCommandEncoder(draft);
        draft.addAt(draft.cursor().sibling(draft.cursor().index() + 2), () -> {
            draft.call(result, "mapAsync", "'mode': 'READ'");
            draft.call(result, "getMappedRange", "'size': 16");
            draft.call(result, "unmap", "");
        });
        draft.closeWith(Draft.with(
                Steps.call(encoder, "copyBufferToBuffer"),
                "'source': %s, 'destination': %s, 'size': 16",
                values,
                result));
        String pass = Encoders.newComputePass(draft);
        bind(draft, pass, pipeline, JsonObject.EMPTY.with("buffer", values));
        draft.call(pass, "dispatchWorkgroups", "'workgroupCountX': 1");
    }
}
