package bundlescope.debugger.problem;

import static java.util.Objects.requireNonNull;

import bundlescope.debugger.trace.Trace;
import bundlescope.debugger.trace.TracedBundle;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonNull;
import bundlescope.scene.json.JsonObject;
import bundlescope.webgpu.command.RenderTargets;
import bundlescope.webgpu.diagnostic.Diagnostic;
import bundlescope.webgpu.diagnostic.Rule;
import bundlescope.webgpu.encoder.DrawRule;
import bundlescope.webgpu.encoder.EncoderRule;
import bundlescope.webgpu.type.TargetLayout;
import bundlescope.webgpu.type.TextureFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Gives a bundle the formats of its pass, or a pipeline those of its encoder.
final class FormatFix {
    private static final Set<Rule> MISFITS = Set.of(
            EncoderRule.BUNDLE_COLOR_FORMATS,
            EncoderRule.BUNDLE_DEPTH_FORMAT,
            EncoderRule.BUNDLE_SAMPLE_COUNT,
            EncoderRule.BUNDLE_READ_ONLY);

    private FormatFix() {}

    static Optional<QuickFix> ofBundle(Trace trace, Diagnostic error) {
        if (!MISFITS.contains(error.rule())) {
            return Optional.empty();
        }
        int finish = QuickFixes.subject(error).orElseThrow().origin();
        for (TracedBundle bundle : trace.bundles()) {
            for (TracedBundle.Execution execution :
                    bundle.origin() == finish ? bundle.executions() : List.<TracedBundle.Execution>of()) {
                if (execution.call().origin() == error.cause()
                        && execution.call().targets() instanceof RenderTargets pass) {
                    return trace.callOf(bundle.encoder())
                            .map(step -> QuickFixes.replacing(
                                    "Match the pass's formats", trace, step.at(), matching(step.json(), pass)));
                }
            }
        }
        return Optional.empty();
    }

    private static JsonObject matching(JsonObject encoder, RenderTargets pass) {
        TargetLayout layout = pass.layout();
        JsonObject step = encoder.with(
                "colorFormats",
                JsonArray.of(layout.colorFormats().stream().map(FormatFix::json).toList()));
        step = layout.depthStencilFormat() == null
                ? step.without("depthStencilFormat")
                : step.with("depthStencilFormat", json(layout.depthStencilFormat()));
        step = layout.sampleCount() == 1
                ? step.without("sampleCount")
                : step.with("sampleCount", (double) layout.sampleCount());
        if (pass.depthStencil() instanceof RenderTargets.DepthStencilTarget target) {
            step = target.depthReadOnly() ? step.with("depthReadOnly", true) : step;
            step = target.stencilReadOnly() ? step.with("stencilReadOnly", true) : step;
        }
        return step;
    }

    static Optional<QuickFix> ofPipeline(Trace trace, Diagnostic error) {
        if (error.rule() != DrawRule.PIPELINE_TARGETS) {
            return Optional.empty();
        }
        return QuickFixes.makerOfSubject(trace, error)
                .flatMap(step -> matching(
                                step.json(), requireNonNull(error.values().get("needed")))
                        .map(changed -> QuickFixes.replacing(
                                "Match the pipeline's formats to the encoder", trace, step.at(), changed)));
    }

    /// @param needed colour formats, a sample count, a depth-stencil format, or the word for none
    private static Optional<JsonObject> matching(JsonObject pipeline, Object needed) {
        return switch (needed) {
            case List<?> formats -> withColors(pipeline, formats);
            case Number count ->
                Optional.of(pipeline.with(
                        "multisample", pipeline.object("multisample").with("count", count.doubleValue())));
            case TextureFormat format ->
                Optional.of(pipeline.with("depthStencil", withFormat(pipeline.object("depthStencil"), format)));
            default -> Optional.of(pipeline.without("depthStencil"));
        };
    }

    /// A pipeline that had no depth test goes on having none.
    private static JsonObject withFormat(JsonObject depthStencil, TextureFormat format) {
        JsonObject state = depthStencil.with("format", json(format));
        return format.hasDepth() && !state.has("depthWriteEnabled") ? state.with("depthWriteEnabled", false) : state;
    }

    private static Optional<JsonObject> withColors(JsonObject pipeline, List<?> formats) {
        JsonArray targets = pipeline.object("fragment").array("targets");
        if (targets.size() != formats.size()) {
            return Optional.empty();
        }
        for (int index = 0; index < formats.size(); index++) {
            if (targets.get(index) instanceof JsonObject target && formats.get(index) instanceof TextureFormat format) {
                targets = targets.with(index, target.with("format", json(format)));
            }
        }
        return Optional.of(pipeline.with("fragment", pipeline.object("fragment").with("targets", targets)));
    }

    private static Json json(@Nullable TextureFormat format) {
        return format == null ? JsonNull.INSTANCE : Json.of(format.idlName());
    }
}
