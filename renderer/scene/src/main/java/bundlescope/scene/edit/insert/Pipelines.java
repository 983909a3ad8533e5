package bundlescope.scene.edit.insert;

import static bundlescope.scene.catalogue.ObjectType.COMPUTE_PIPELINE;
import static bundlescope.scene.catalogue.ObjectType.RENDER_PIPELINE;
import static bundlescope.scene.catalogue.ObjectType.SHADER_MODULE;

import bundlescope.scene.edit.Definition;
import bundlescope.scene.edit.Formats;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonBoolean;
import bundlescope.scene.json.JsonNull;
import bundlescope.scene.json.JsonObject;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Objects;
import java.util.function.Predicate;

/// Finds or makes the shaders and pipelines that a new step needs.
final class Pipelines {
    private Pipelines() {}

    /// Adds a module with one of the shaders beside this class.
    static String newShader(Draft draft, String name) {
        try (InputStream in = Objects.requireNonNull(Pipelines.class.getResourceAsStream(name + ".wgsl"))) {
            Json code = Json.lines(new String(in.readAllBytes(), StandardCharsets.UTF_8).strip());
            return draft.make(name + "Shader", "device", "createShaderModule", "'code': %s", code);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /// A module with that stage that no pipeline uses yet, as the user will have made it for this; or else a new one.
    static String shaderFor(Draft draft, String stage, String fallback) {
        Predicate<Definition> unused = module -> draft.outline().definitions().stream()
                .noneMatch(user -> moduleOf(user).equals(module.id()));
        return draft.find(SHADER_MODULE, unused.and(module -> codeOf(module).contains("@" + stage)))
                .map(Definition::id)
                .orElseGet(() -> draft.inSetup(() -> newShader(draft, fallback)));
    }

    static String newRenderPipeline(Draft draft, String name, String method, String module, Formats formats) {
        var targets = new ArrayList<Json>();
        for (Json format : formats.colors()) {
            JsonObject target = JsonObject.EMPTY.with("format", format);
            // The shaders write one colour, and a target with no output must be masked.
            targets.add(
                    format == JsonNull.INSTANCE ? format : targets.isEmpty() ? target : target.with("writeMask", 0));
        }
        JsonObject step = Draft.with(
                JsonObject.EMPTY.with("call", "device." + method).with("id", draft.freshId(name)),
                "'layout': 'auto', 'vertex': {'module': %1$s}, 'fragment': {'module': %1$s, 'targets': %2$s}",
                module,
                JsonArray.of(targets));
        String format = formats.depthStencil();
        if (format != null) {
            JsonObject state = JsonObject.EMPTY.with("format", format);
            boolean writes = formats.depthReadOnly().equals(JsonBoolean.FALSE);
            step = step.with(
                    "depthStencil",
                    formats.hasDepth() ? state.with("depthWriteEnabled", writes).with("depthCompare", "less") : state);
        }
        if (!formats.sampleCount().equals(Json.of(1))) {
            step = step.with("multisample", JsonObject.EMPTY.with("count", formats.sampleCount()));
        }
        draft.add(step);
        return step.text("id", name);
    }

    static String newComputePipeline(Draft draft, String name, String method, String module) {
        return draft.make(name, "device", method, "'layout': 'auto', 'compute': {'module': %s}", module);
    }

    /// A new shader and a pipeline for it in `setup`, in the formats of the encoder at the cursor.
    static String newRenderPipeline(Draft draft, String shader) {
        Formats formats = Encoders.formats(draft);
        return draft.inSetup(
                () -> newRenderPipeline(draft, shader, "createRenderPipeline", newShader(draft, shader), formats));
    }

    /// A pipeline that fits the encoder at the cursor.
    ///
    /// @param bare whether it must be able to draw with nothing else set
    static String renderPipeline(Draft draft, boolean bare) {
        Formats formats = Encoders.formats(draft);
        Predicate<Definition> fits = pipeline ->
                Formats.of(draft.outline(), pipeline).filter(formats::matches).isPresent()
                        && (formats.depthReadOnly().equals(JsonBoolean.FALSE) || !writesDepth(pipeline));
        return draft.find(RENDER_PIPELINE, fits.and(pipeline -> !bare || isBare(draft, pipeline)))
                .map(Definition::id)
                .orElseGet(() -> draft.inSetup(() -> newRenderPipeline(
                        draft, "triangle", "createRenderPipeline", shaderFor(draft, "vertex", "triangle"), formats)));
    }

    static String computePipeline(Draft draft, boolean bare) {
        return draft.find(COMPUTE_PIPELINE, pipeline -> !bare || isBare(draft, pipeline))
                .map(Definition::id)
                .orElseGet(() -> draft.inSetup(() -> newComputePipeline(
                        draft, "kernel", "createComputePipeline", shaderFor(draft, "compute", "compute"))));
    }

    private static boolean writesDepth(Definition pipeline) {
        return JsonBoolean.TRUE.equals(
                pipeline.step().json().object("depthStencil").get("depthWriteEnabled"));
    }

    private static boolean isBare(Draft draft, Definition pipeline) {
        JsonObject step = pipeline.step().json();
        return step.text("layout", "").equals("auto")
                && step.object("vertex").array("buffers").size() == 0
                && draft.outline()
                        .resolve(moduleOf(pipeline), pipeline.at())
                        .map(Pipelines::codeOf)
                        .filter(code -> !code.contains("@group") && !code.contains("<immediate>"))
                        .isPresent();
    }

    private static String moduleOf(Definition pipeline) {
        JsonObject step = pipeline.step().json();
        return step.object(step.has("compute") ? "compute" : "vertex").text("module", "");
    }

    private static String codeOf(Definition module) {
        return module.step().json().text("code", "");
    }
}
