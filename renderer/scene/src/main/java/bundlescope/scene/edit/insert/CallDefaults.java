package bundlescope.scene.edit.insert;

import static bundlescope.scene.catalogue.ObjectType.BUFFER;
import static bundlescope.scene.catalogue.ObjectType.COMMAND_BUFFER;
import static bundlescope.scene.catalogue.ObjectType.COMMAND_ENCODER;
import static bundlescope.scene.catalogue.ObjectType.COMPUTE_PASS_ENCODER;
import static bundlescope.scene.catalogue.ObjectType.DEVICE;
import static bundlescope.scene.catalogue.ObjectType.RENDER_BUNDLE_ENCODER;
import static bundlescope.scene.catalogue.ObjectType.RENDER_PASS_ENCODER;
import static bundlescope.scene.catalogue.ObjectType.RENDER_PIPELINE;
import static bundlescope.scene.catalogue.ObjectType.SHADER_MODULE;
import static bundlescope.scene.catalogue.ObjectType.TEXTURE;

import bundlescope.scene.Step;
import bundlescope.scene.catalogue.Method;
import bundlescope.scene.catalogue.ObjectType;
import bundlescope.scene.edit.Definition;
import bundlescope.scene.edit.Formats;
import bundlescope.scene.edit.Places;
import bundlescope.scene.edit.Receivers;
import bundlescope.scene.edit.Steps;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import java.util.Optional;
import java.util.Set;

/// Adds any call of the catalogue so that it works: on a receiver that has it, with arguments that are valid there,
/// after the steps that it needs and before the one that closes it.
final class CallDefaults {
    private static final String ONE_TEXEL = "'copySize': [1, 1]";

    private CallDefaults() {}

    static void add(Draft draft, Method method) {
        Set<ObjectType> receivers = method.receivers();
        if (receivers.stream().allMatch(Definition::isEncoder)) {
            addEncoded(draft, method);
        } else if (receivers.equals(Set.of(DEVICE))) {
            addOnDevice(draft, method.name());
        } else {
            Encoders.leavePass(draft);
            addOnQueueOrResource(draft, method.name());
        }
    }

    private static void addEncoded(Draft draft, Method method) {
        Set<ObjectType> receivers = method.receivers();
        if (receivers.equals(Set.of(COMMAND_ENCODER))) {
            addOnCommandEncoder(draft, method.name());
            return;
        }
        boolean rendering = receivers.contains(RENDER_PASS_ENCODER);
        Optional<Definition> open = Receivers.among(draft.outline().openAt(draft.cursor()), method.name())
                .filter(found ->
                        receivers.contains(found.type()) || (rendering && found.type() == RENDER_BUNDLE_ENCODER));
        String encoder = open.map(Definition::id).orElseGet(() -> {
            if (receivers.equals(Set.of(COMPUTE_PASS_ENCODER))) {
                return Encoders.computePass(draft);
            }
            return receivers.contains(RENDER_BUNDLE_ENCODER) ? Encoders.forDraws(draft) : Encoders.renderPass(draft);
        });
        CommandDefaults.add(draft, encoder, method.name());
    }

    private static void addOnCommandEncoder(Draft draft, String method) {
        switch (method) {
            case "beginRenderPass" -> Encoders.newRenderPass(draft);
            case "beginComputePass" -> Encoders.newComputePass(draft);
            case "finish" -> CommandDefaults.add(draft, Encoders.commandEncoder(draft), method);
            default -> addCopy(draft, Encoders.commandEncoder(draft), method);
        }
    }

    private static void addCopy(Draft draft, String encoder, String method) {
        switch (method) {
            case "copyBufferToBuffer" -> {
                String source = Resources.buffer(draft, "COPY_SRC", "");
                String destination = Resources.buffer(draft, "COPY_DST", source);
                draft.call(encoder, method, "'source': %s, 'destination': %s, 'size': 4", source, destination);
            }
            case "copyBufferToTexture" ->
                draft.call(
                        encoder,
                        method,
                        "'source': {'buffer': %s}, 'destination': {'texture': %s}, " + ONE_TEXEL,
                        Resources.buffer(draft, "COPY_SRC", ""),
                        Resources.texture(draft, "COPY_DST", ""));
            case "copyTextureToBuffer" ->
                draft.call(
                        encoder,
                        method,
                        "'source': {'texture': %s}, 'destination': {'buffer': %s}, " + ONE_TEXEL,
                        Resources.texture(draft, "COPY_SRC", ""),
                        Resources.buffer(draft, "COPY_DST", ""));
            case "copyTextureToTexture" -> {
                String source = Resources.texture(draft, "COPY_SRC", "");
                draft.call(
                        encoder,
                        method,
                        "'source': {'texture': %s}, 'destination': {'texture': %s}, " + ONE_TEXEL,
                        source,
                        Resources.texture(draft, "COPY_DST", source));
            }
            case "resolveQuerySet" ->
                draft.call(
                        encoder,
                        method,
                        "'querySet': %s, 'firstQuery': 0, 'queryCount': 1, 'destination': %s, 'destinationOffset': 0",
                        Resources.querySet(draft),
                        Resources.buffer(draft, "QUERY_RESOLVE", ""));
            default -> draft.call(encoder, method, "'buffer': %s", Resources.buffer(draft, "COPY_DST", ""));
        }
    }

    private static void addOnDevice(Draft draft, String method) {
        Formats formats = Encoders.formats(draft);
        boolean lasts = method.startsWith("create") && !method.equals("createCommandEncoder");
        if (lasts && !draft.outline().openAt(draft.cursor()).isEmpty()) {
            boolean besideBundle = draft.open(RENDER_BUNDLE_ENCODER).isPresent() && method.endsWith("Encoder");
            draft.moveTo(besideBundle ? draft.cursor() : draft.setupPlace());
        }
        switch (method) {
            case "createRenderBundleEncoder" -> Encoders.newBundle(draft, formats);
            case "createCommandEncoder" -> Encoders.newCommandEncoder(draft);
            case "createShaderModule" -> Pipelines.newShader(draft, "triangle");
            case "createRenderPipeline", "createRenderPipelineAsync" ->
                Pipelines.newRenderPipeline(
                        draft, "pipeline", method, Pipelines.shaderFor(draft, "vertex", "triangle"), formats);
            case "createComputePipeline", "createComputePipelineAsync" ->
                Pipelines.newComputePipeline(draft, "kernel", method, Pipelines.shaderFor(draft, "compute", "compute"));
            case "createBuffer" ->
                draft.make(
                        "buffer",
                        "device",
                        method,
                        "'size': %s, 'usage': 'UNIFORM | COPY_DST'",
                        Resources.BUFFER_BYTES);
            case "createTexture" -> Resources.newTexture(draft);
            case "createSampler" -> draft.make("sampler", "device", method, "");
            case "createBindGroup" -> Resources.newGroup(draft);
            case "createBindGroupLayout" -> Resources.newGroupLayout(draft);
            case "createPipelineLayout" ->
                draft.make("layouts", "device", method, "'bindGroupLayouts': [%s]", Resources.groupLayout(draft));
            case "createQuerySet" -> Resources.newQuerySet(draft);
            case "pushErrorScope" -> {
                draft.call("device", method, "'filter': 'validation'");
                draft.closeWith(Steps.call("device", "popErrorScope"));
            }
            default -> draft.call("device", method, "");
        }
    }

    private static void addOnQueueOrResource(Draft draft, String method) {
        switch (method) {
            case "submit" -> draft.call("queue", method, "'commandBuffers': %s", unsubmitted(draft));
            case "writeBuffer" ->
                draft.call(
                        "queue",
                        method,
                        "'buffer': %s, 'bufferOffset': 0, 'data': {'f32': [%s]}",
                        Resources.buffer(draft, "COPY_DST", ""),
                        Places.inFrame(draft.cursor()) ? Json.of("time") : Json.of(1));
            case "writeTexture" ->
                draft.call(
                        "queue",
                        method,
                        "'destination': {'texture': %s}, 'data': {'u8': [255, 102, 0, 255]}, 'dataLayout': {},"
                                + " 'size': [1, 1]",
                        Resources.texture(draft, "COPY_DST", ""));
            case "onSubmittedWorkDone" -> draft.call("queue", method, "");
            case "getCurrentTexture" -> draft.make("screen", "context", method, "");
            case "resize" -> draft.call("context", method, "'width': 'width', 'height': 'height'");
            case "createView" -> {
                String texture = nearest(draft, TEXTURE).orElseGet(() -> Resources.texture(draft, "COPY_DST", ""));
                draft.make(texture + "View", texture, method, "");
            }
            case "getBindGroupLayout" ->
                draft.make(
                        "groupLayout",
                        nearest(draft, RENDER_PIPELINE).orElseGet(() -> Pipelines.newRenderPipeline(draft, "spinning")),
                        method,
                        "'index': 0");
            case "getCompilationInfo" ->
                draft.call(
                        nearest(draft, SHADER_MODULE).orElseGet(() -> Pipelines.shaderFor(draft, "vertex", "triangle")),
                        method,
                        "");
            case "mapAsync" -> map(draft);
            case "getMappedRange" -> draft.call(mapped(draft).orElseGet(() -> map(draft)), method, "");
            case "unmap" ->
                draft.call(mapped(draft).orElseGet(() -> Resources.buffer(draft, "MAP_READ", "")), method, "");
            default ->
                draft.call(
                        draft.namedWith(method)
                                .or(() -> nearest(draft, BUFFER))
                                .orElseGet(() -> Resources.newBuffer(draft, "buffer", "UNIFORM")),
                        method,
                        method.equals("setLabel") ? "'label': 'label'" : "");
        }
    }

    private static String map(Draft draft) {
        String buffer = Resources.buffer(draft, "MAP_READ", "");
        draft.call(buffer, "mapAsync", "'mode': 'READ'");
        draft.closeWith(Steps.call(buffer, "unmap"));
        return buffer;
    }

    /// The nearest buffer that is mapped at the cursor.
    private static Optional<String> mapped(Draft draft) {
        return draft.find(
                        BUFFER,
                        buffer -> buffer.calls().stream()
                                .filter(call -> Places.isBefore(call.at(), draft.cursor()))
                                .map(Step.Call::method)
                                .filter(method -> method.equals("mapAsync") || method.equals("unmap"))
                                .reduce((_, later) -> later)
                                .map("mapAsync"::equals)
                                .orElse(buffer.step().json().has("mappedAtCreation")))
                .map(Definition::id);
    }

    private static JsonArray unsubmitted(Draft draft) {
        return JsonArray.of(nearest(draft, COMMAND_BUFFER).map(Json::of).stream()
                .filter(id -> draft.scene()
                        .activeCalls()
                        .noneMatch(call ->
                                call.json().array("commandBuffers").items().contains(id)))
                .toList());
    }

    private static Optional<String> nearest(Draft draft, ObjectType type) {
        return draft.find(type, _ -> true).map(Definition::id);
    }
}
