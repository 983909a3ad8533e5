package bundlescope.webgpu.pipeline;

import bundlescope.webgpu.core.DeviceContext;
import bundlescope.webgpu.descriptor.DepthStencilState;
import bundlescope.webgpu.descriptor.PrimitiveState;
import bundlescope.webgpu.descriptor.StencilFaceState;
import bundlescope.webgpu.type.CompareFunction;
import bundlescope.webgpu.type.FeatureName;
import bundlescope.webgpu.type.PrimitiveTopology;
import bundlescope.webgpu.type.StencilOperation;
import bundlescope.webgpu.type.TargetLayout;
import bundlescope.webgpu.type.TextureFormat;
import bundlescope.wgsl.reflect.BuiltinValue;
import java.util.List;
import java.util.Set;

/// The checks of a render pipeline's primitive, multisample and depth-stencil state.
final class RasterChecks {
    private RasterChecks() {}

    static void check(DeviceContext context, GpuRenderPipeline pipeline, Set<BuiltinValue> fragmentOutputs) {
        PrimitiveState primitive = pipeline.descriptor().primitive();
        if (primitive.stripIndexFormat() != null && !primitive.topology().isStrip()) {
            throw PipelineRule.STRIP_FORMAT_WITHOUT_STRIP.broken(primitive.topology());
        }
        if (primitive.unclippedDepth()) {
            context.checkFeature("Unclipped depth", FeatureName.DEPTH_CLIP_CONTROL);
        }
        if (pipeline.descriptor().multisample().alphaToCoverageEnabled()) {
            checkAlphaToCoverage(context, pipeline.targets(), fragmentOutputs);
        }
        DepthStencilState depthStencil = pipeline.descriptor().depthStencil();
        if (fragmentOutputs.contains(BuiltinValue.FRAG_DEPTH)
                && (depthStencil == null || !depthStencil.format().hasDepth())) {
            throw PipelineRule.DEPTH_STENCIL_ASPECT.broken(
                    "frag_depth", pipeline.targets().depthStencilFormat());
        }
        if (depthStencil != null) {
            checkDepthStencil(depthStencil, primitive.topology());
        }
    }

    private static void checkAlphaToCoverage(
            DeviceContext context, TargetLayout targets, Set<BuiltinValue> fragmentOutputs) {
        if (targets.sampleCount() == 1) {
            throw PipelineRule.ALPHA_TO_COVERAGE.broken("several samples");
        }
        if (fragmentOutputs.contains(BuiltinValue.SAMPLE_MASK)) {
            throw PipelineRule.ALPHA_TO_COVERAGE.broken("a shader that does not write sample_mask");
        }
        TextureFormat first =
                targets.colorFormats().isEmpty() ? null : targets.colorFormats().getFirst();
        if (first == null || first.components() < 4 || !first.isBlendable(context.features())) {
            throw PipelineRule.ALPHA_TO_COVERAGE.broken("a first target that is blendable and has alpha");
        }
    }

    private static void checkDepthStencil(DepthStencilState state, PrimitiveTopology topology) {
        TextureFormat format = state.format();
        boolean comparesDepth = state.depthCompare() != null && state.depthCompare() != CompareFunction.ALWAYS;
        if ((state.writesDepth() || comparesDepth) && !format.hasDepth()) {
            throw PipelineRule.DEPTH_STENCIL_ASPECT.broken("depth", format);
        }
        List<StencilFaceState> faces = List.of(state.stencilFront(), state.stencilBack());
        if (!format.hasStencil() && !faces.stream().allMatch(StencilFaceState.DEFAULT::equals)) {
            throw PipelineRule.DEPTH_STENCIL_ASPECT.broken("stencil", format);
        }
        if (format.hasDepth() && state.depthWriteEnabled() == null) {
            throw PipelineRule.DEPTH_STATE_MISSING.broken(format, "depthWriteEnabled");
        }
        boolean needsCompare =
                state.writesDepth() || faces.stream().anyMatch(face -> face.depthFailOp() != StencilOperation.KEEP);
        if (format.hasDepth() && needsCompare && state.depthCompare() == null) {
            throw PipelineRule.DEPTH_STATE_MISSING.broken(format, "depthCompare");
        }
        if (!topology.isTriangles()
                && (state.depthBias() != 0 || state.depthBiasSlopeScale() != 0 || state.depthBiasClamp() != 0)) {
            throw PipelineRule.DEPTH_BIAS_TOPOLOGY.broken(topology);
        }
    }
}
