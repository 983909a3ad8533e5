package bundlescope.scene.edit;

import bundlescope.scene.Scene;
import bundlescope.scene.catalogue.ObjectType;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonBoolean;
import bundlescope.scene.json.JsonNull;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.JsonString;
import bundlescope.scene.json.Pointer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// What a pass, a bundle and a pipeline must agree on, as the scene writes it: a count or a flag may be an expression.
///
/// @param colors a format or null for each attachment, without trailing nulls
public record Formats(
        List<Json> colors, @Nullable String depthStencil, Json sampleCount, Json depthReadOnly, Json stencilReadOnly) {
    private static final Json ONE = Json.of(1);

    private record Attachment(String format, Json sampleCount) {}

    public Formats {
        var trimmed = new ArrayList<>(colors);
        while (!trimmed.isEmpty() && trimmed.getLast() == JsonNull.INSTANCE) {
            trimmed.removeLast();
        }
        colors = List.copyOf(trimmed);
    }

    /// Those of a pass that draws into the canvas alone.
    public static Formats ofCanvas(Scene scene) {
        return new Formats(List.of(Json.of(scene.canvas().format())), null, ONE, JsonBoolean.FALSE, JsonBoolean.FALSE);
    }

    /// Those of a render pass, a bundle encoder, a bundle or a render pipeline. Empty where only a run could tell.
    public static Optional<Formats> of(Outline outline, Definition definition) {
        JsonObject step = definition.step().json();
        return switch (definition.type()) {
            case RENDER_PASS_ENCODER -> ofPass(outline, step, definition.at());
            case RENDER_BUNDLE_ENCODER ->
                Optional.of(of(
                        step.array("colorFormats").items(),
                        step.get("depthStencilFormat"),
                        step.get("sampleCount"),
                        step));
            case RENDER_BUNDLE -> definition.receiver().flatMap(encoder -> of(outline, encoder));
            case RENDER_PIPELINE -> Optional.of(ofPipeline(step));
            default -> Optional.empty();
        };
    }

    /// Whether both have the same formats and sample count.
    public boolean matches(Formats other) {
        return colors.equals(other.colors)
                && Objects.equals(depthStencil, other.depthStencil)
                && sampleCount.equals(other.sampleCount);
    }

    /// Whether a bundle with these formats can run in that pass.
    public boolean runsIn(Formats pass) {
        return matches(pass)
                && (!hasDepth() || keeps(depthReadOnly, pass.depthReadOnly))
                && (!hasStencil() || keeps(stencilReadOnly, pass.stencilReadOnly));
    }

    public boolean hasDepth() {
        return depthStencil != null && depthStencil.startsWith("depth");
    }

    public boolean hasStencil() {
        return depthStencil != null && depthStencil.contains("stencil");
    }

    /// The step that starts a bundle for such a pass.
    public JsonObject bundleEncoder(String id) {
        JsonObject step = Steps.call("device", "createRenderBundleEncoder")
                .with("id", id)
                .with("colorFormats", JsonArray.of(colors));
        step = depthStencil == null ? step : step.with("depthStencilFormat", depthStencil);
        step = sampleCount.equals(ONE) ? step : step.with("sampleCount", sampleCount);
        step = depthReadOnly.equals(JsonBoolean.FALSE) ? step : step.with("depthReadOnly", depthReadOnly);
        return stencilReadOnly.equals(JsonBoolean.FALSE) ? step : step.with("stencilReadOnly", stencilReadOnly);
    }

    private static boolean keeps(Json bundleReadOnly, Json passReadOnly) {
        return passReadOnly.equals(JsonBoolean.FALSE)
                || bundleReadOnly.equals(JsonBoolean.TRUE)
                || bundleReadOnly.equals(passReadOnly);
    }

    private static Formats of(List<Json> colors, @Nullable Json depth, @Nullable Json samples, JsonObject flags) {
        return new Formats(
                colors,
                depth == null ? null : depth.asText(),
                Objects.requireNonNullElse(samples, ONE),
                Objects.requireNonNullElse(flags.get("depthReadOnly"), JsonBoolean.FALSE),
                Objects.requireNonNullElse(flags.get("stencilReadOnly"), JsonBoolean.FALSE));
    }

    private static Formats ofPipeline(JsonObject step) {
        List<Json> colors = step.object("fragment").array("targets").items().stream()
                .map(target -> target instanceof JsonObject state ? Json.of(state.text("format", "")) : target)
                .toList();
        return of(
                colors,
                step.object("depthStencil").get("format"),
                step.object("multisample").get("count"),
                JsonObject.EMPTY);
    }

    private static Optional<Formats> ofPass(Outline outline, JsonObject step, Pointer at) {
        var attachments = new ArrayList<>(step.array("colorAttachments").items());
        attachments.add(Objects.requireNonNullElse(step.get("depthStencilAttachment"), JsonNull.INSTANCE));
        var formats = new ArrayList<Json>();
        Json samples = null;
        for (Json written : attachments) {
            if (!(written instanceof JsonObject attachment)) {
                formats.add(JsonNull.INSTANCE);
                continue;
            }
            Optional<Attachment> found = attachment(outline, attachment.text("view", ""), at);
            if (found.isEmpty()) {
                return Optional.empty();
            }
            formats.add(Json.of(found.get().format()));
            samples = found.get().sampleCount();
        }
        Json depth = formats.removeLast();
        return Optional.of(of(formats, depth, samples, step.object("depthStencilAttachment")));
    }

    /// The format of a texture or view, if every object that the id may name has the same.
    private static Optional<Attachment> attachment(Outline outline, String id, Pointer at) {
        List<Optional<Attachment>> found = outline.candidates(id, at).stream()
                .map(definition -> definition.type() == ObjectType.TEXTURE_VIEW
                        ? ofView(outline, definition)
                        : ofTexture(outline.scene(), definition))
                .distinct()
                .toList();
        return found.size() == 1 ? found.getFirst() : Optional.empty();
    }

    private static Optional<Attachment> ofView(Outline outline, Definition view) {
        List<Optional<Attachment>> textures = outline.candidates(view.step().receiver(), view.at()).stream()
                .map(texture -> ofTexture(outline.scene(), texture))
                .distinct()
                .toList();
        return (textures.size() == 1 ? textures.getFirst() : Optional.<Attachment>empty())
                .map(texture ->
                        new Attachment(view.step().json().text("format", texture.format()), texture.sampleCount()));
    }

    private static Optional<Attachment> ofTexture(Scene scene, Definition texture) {
        JsonObject step = texture.step().json();
        if (texture.step().method().equals("getCurrentTexture")) {
            return Optional.of(new Attachment(scene.canvas().format(), ONE));
        }
        return texture.type() == ObjectType.TEXTURE && step.get("format") instanceof JsonString(String format)
                ? Optional.of(new Attachment(format, Objects.requireNonNullElse(step.get("sampleCount"), ONE)))
                : Optional.empty();
    }
}
