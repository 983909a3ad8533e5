package bundlescope.scene.edit.insert;

import static bundlescope.scene.catalogue.ObjectType.COMPUTE_PASS_ENCODER;
import static bundlescope.scene.catalogue.ObjectType.RENDER_BUNDLE;
import static bundlescope.scene.catalogue.ObjectType.RENDER_BUNDLE_ENCODER;
import static bundlescope.scene.catalogue.ObjectType.RENDER_PASS_ENCODER;

import bundlescope.scene.edit.Definition;
import bundlescope.scene.edit.Formats;
import bundlescope.scene.edit.Steps;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;

/// The working defaults of the calls on passes and bundle encoders.
final class CommandDefaults {
    private CommandDefaults() {}

    /// Adds the call on `encoder`, which is open at the cursor, after whatever it needs.
    static void add(Draft draft, String encoder, String method) {
        switch (method) {
            case "setPipeline" -> setPipeline(draft, encoder, false);
            case "setBindGroup" -> setBindGroup(draft, encoder);
            case "setVertexBuffer" ->
                draft.call(
                        encoder,
                        method,
                        "'slot': 0, 'buffer': %s",
                        Resources.filledBuffer(draft, "vertices", "VERTEX", "'f32': [0, 0.5, -0.5, -0.5, 0.5, -0.5]"));
            case "setIndexBuffer" ->
                draft.call(
                        encoder,
                        method,
                        "'buffer': %s, 'indexFormat': 'uint16'",
                        Resources.filledBuffer(draft, "indices", "INDEX", "'u16': [0, 1, 2, 0]"));
            case "setImmediates" -> draft.call(encoder, method, "'rangeOffset': 0, 'data': {'f32': [0]}");
            case "draw" -> work(draft, encoder, method, "'vertexCount': 3");
            case "drawIndexed" -> work(draft, encoder, method, "'indexCount': 3");
            case "dispatchWorkgroups" -> work(draft, encoder, method, "'workgroupCountX': 1");
            case "drawIndirect" -> indirect(draft, encoder, method, "3, 1, 0, 0");
            case "drawIndexedIndirect" -> indirect(draft, encoder, method, "3, 1, 0, 0, 0");
            case "dispatchWorkgroupsIndirect" -> indirect(draft, encoder, method, "1, 1, 1");
            case "executeBundles" -> draft.call(encoder, method, "'bundles': [%s]", bundle(draft));
            case "setViewport" ->
                draft.call(
                        encoder,
                        method,
                        "'x': 0, 'y': 0, 'width': 'width', 'height': 'height', 'minDepth': 0, 'maxDepth': 1");
            case "setScissorRect" ->
                draft.call(encoder, method, "'x': 0, 'y': 0, 'width': 'width', 'height': 'height'");
            case "setBlendConstant" -> draft.call(encoder, method, "'color': [1, 1, 1, 1]");
            case "setStencilReference" -> draft.call(encoder, method, "'reference': 1");
            case "beginOcclusionQuery" -> beginOcclusionQuery(draft, encoder);
            case "insertDebugMarker" -> draft.call(encoder, method, "'markerLabel': 'marker'");
            case "pushDebugGroup" -> {
                draft.call(encoder, method, "'groupLabel': 'group'");
                draft.closeWith(Steps.call(encoder, "popDebugGroup"));
            }
            case "finish" ->
                draft.make(draft.open(RENDER_BUNDLE_ENCODER).isPresent() ? "bundle" : "commands", encoder, method, "");
            default -> draft.call(encoder, method, "");
        }
    }

    /// Adds a draw or a dispatch, after a pipeline and an index buffer where the encoder has none.
    private static void work(Draft draft, String encoder, String method, String arguments, Object... values) {
        if (!Encoders.hasSet(draft, encoder, "setPipeline")) {
            setPipeline(draft, encoder, true);
        }
        if (method.startsWith("drawIndexed") && !Encoders.hasSet(draft, encoder, "setIndexBuffer")) {
            add(draft, encoder, "setIndexBuffer");
        }
        draft.call(encoder, method, arguments, values);
    }

    private static void indirect(Draft draft, String encoder, String method, String counts) {
        String buffer = Resources.indirectBuffer(draft, method, counts);
        work(draft, encoder, method, "'indirectBuffer': %s, 'indirectOffset': 0", buffer);
    }

    private static void setPipeline(Draft draft, String encoder, boolean bare) {
        boolean computes = draft.outline().typeOf(encoder, draft.cursor()).orElse(null) == COMPUTE_PASS_ENCODER;
        String pipeline = computes ? Pipelines.computePipeline(draft, bare) : Pipelines.renderPipeline(draft, bare);
        draft.call(encoder, "setPipeline", "'pipeline': %s", pipeline);
    }

    private static void setBindGroup(Draft draft, String encoder) {
        Definition group = Resources.group(draft);
        JsonArray offsets = Resources.zeroOffsets(draft, group);
        draft.call(
                encoder,
                "setBindGroup",
                "'index': %s, 'bindGroup': %s" + (offsets.size() == 0 ? "" : ", 'dynamicOffsets': %s"),
                Resources.indexOf(draft, group),
                group.id(),
                offsets);
    }

    /// The nearest bundle that fits the pass, or else a new one that draws a triangle.
    private static String bundle(Draft draft) {
        Formats formats = Encoders.formats(draft);
        return draft.find(
                        RENDER_BUNDLE,
                        bundle -> Formats.of(draft.outline(), bundle)
                                .filter(own -> own.runsIn(formats))
                                .isPresent())
                .map(Definition::id)
                .orElseGet(() -> draft.inSetup(() -> {
                    Encoders.Recorder ids = Encoders.newBundle(draft, formats);
                    add(draft, ids.encoder(), "draw");
                    return ids.bundle();
                }));
    }

    private static void beginOcclusionQuery(Draft draft, String encoder) {
        long used = draft.outline().resolve(encoder, draft.cursor()).stream()
                .flatMap(pass -> pass.calls().stream())
                .filter(call -> call.method().equals("beginOcclusionQuery"))
                .count();
        if (draft.open(RENDER_PASS_ENCODER)
                .filter(pass -> !pass.step().json().has("occlusionQuerySet"))
                .isPresent()) {
            Json queries = Json.of(Resources.querySet(draft));
            draft.change(draft.open(RENDER_PASS_ENCODER).orElseThrow().at().child("occlusionQuerySet"), queries);
        }
        draft.call(encoder, "beginOcclusionQuery", "'queryIndex': %s", used);
        draft.closeWith(Steps.call(encoder, "endOcclusionQuery"));
    }
}
