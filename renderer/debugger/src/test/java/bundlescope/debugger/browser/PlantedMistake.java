package bundlescope.debugger.browser;

import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonObject;
import java.util.List;
import java.util.function.UnaryOperator;

/// One mistake each, for the capture of [#PAGE].
enum PlantedMistake {
    TOO_MANY_INDICES(scene -> set(scene, inBundle(scene, "drawIndexed"), "indexCount", Json.of(3000))),
    INDICES_AS_VERTICES(scene -> set(
            scene,
            inBundle(scene, "setVertexBuffer"),
            "buffer",
            inBundle(scene, "setIndexBuffer").json().get("buffer"))),
    GROUP_NOT_SET(scene -> scene.remove(inBundle(scene, "setBindGroup").at())),
    BUNDLE_OF_ANOTHER_FORMAT(scene ->
            set(scene, first(scene, "createRenderBundleEncoder"), "colorFormats", JsonArray.of(Json.of("rgba8unorm")))),
    BUNDLE_IN_ANOTHER_PASS(scene -> set(
            scene,
            last(scene, "executeBundles"),
            "bundles",
            first(scene, "executeBundles").json().get("bundles"))),
    UNALIGNED_WRITE(scene -> set(scene, last(scene, "writeBuffer"), "bufferOffset", Json.of(2))),
    DESTROYED_INDEX_BUFFER(scene -> scene.insert(
            scene.frame().get(4).at().child("do").child(0),
            JsonObject.EMPTY.with(
                    "call", inBundle(scene, "setIndexBuffer").json().text("buffer", "") + ".destroy")));

    /// three.js with 144 boxes, which makes about 2,500 steps.
    static final String PAGE = "three.html?side=12";

    private final UnaryOperator<Scene> plant;

    PlantedMistake(UnaryOperator<Scene> plant) {
        this.plant = plant;
    }

    Scene in(Scene capture) {
        return plant.apply(capture);
    }

    private static Scene set(Scene scene, Step.Call call, String key, Json value) {
        return scene.replace(call.at().child(key), value);
    }

    private static List<Step.Call> calls(Scene scene, String method) {
        return scene.activeCalls().filter(call -> call.method().equals(method)).toList();
    }

    private static Step.Call first(Scene scene, String method) {
        return calls(scene, method).getFirst();
    }

    private static Step.Call last(Scene scene, String method) {
        return calls(scene, method).getLast();
    }

    /// The first such call in the bundle of the boxes.
    private static Step.Call inBundle(Scene scene, String method) {
        String encoder = first(scene, "createRenderBundleEncoder").id().orElseThrow();
        return calls(scene, method).stream()
                .filter(call -> call.receiver().equals(encoder))
                .findFirst()
                .orElseThrow();
    }
}
