package bundlescope.webgpu.pipeline;

import bundlescope.webgpu.core.DeviceContext;
import bundlescope.webgpu.descriptor.BlendComponent;
import bundlescope.webgpu.descriptor.BlendState;
import bundlescope.webgpu.descriptor.ColorTargetState;
import bundlescope.webgpu.resource.TextureChecks;
import bundlescope.webgpu.type.BlendFactor;
import bundlescope.webgpu.type.BlendOperation;
import bundlescope.webgpu.type.ColorWrite;
import bundlescope.webgpu.type.FeatureName;
import bundlescope.webgpu.type.Limit;
import bundlescope.webgpu.type.TextureFormat;
import bundlescope.webgpu.type.TextureSampleType;
import bundlescope.wgsl.reflect.EntryPoint;
import bundlescope.wgsl.reflect.Varying;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// The checks of a pipeline's colour targets, and of the fragment shader against them.
final class FragmentChecks {
    private FragmentChecks() {}

    static void requireFeatures(DeviceContext context, @Nullable ColorTargetState target) {
        if (target == null) {
            return;
        }
        context.requireFormat(target.format());
        BlendState blend = target.blend();
        if (blend != null
                && (blend.color().hasFactor(BlendFactor::readsSecondSource)
                        || blend.alpha().hasFactor(BlendFactor::readsSecondSource))) {
            context.requireFeature("A src1 blend factor", FeatureName.DUAL_SOURCE_BLENDING);
        }
    }

    static void check(DeviceContext context, List<@Nullable ColorTargetState> targets, EntryPoint shader) {
        Map<Integer, Varying> outputs = new HashMap<>();
        for (Varying output : shader.outputs()) {
            context.checkIndex(
                    "The location of a fragment output",
                    Integer.toUnsignedLong(output.location()),
                    Limit.MAX_COLOR_ATTACHMENTS);
            outputs.put(output.location(), output);
        }
        for (int index = 0; index < targets.size(); index++) {
            ColorTargetState target = targets.get(index);
            if (target == null) {
                continue;
            }
            checkTarget(context, target);
            Varying output = outputs.get(index);
            if (output != null) {
                checkOutput(target, output);
            } else if (target.writeMask() != 0) {
                throw PipelineRule.TARGET_OUTPUT_MISSING.broken(index);
            }
        }
    }

    private static void checkTarget(DeviceContext context, ColorTargetState target) {
        if (target.writeMask() > ColorWrite.ALL) {
            throw PipelineRule.TARGET_WRITE_MASK.broken(ColorWrite.NAMES.describe(target.writeMask()));
        }
        BlendState blend = target.blend();
        if (blend == null) {
            return;
        }
        TextureChecks.checkAbility(target.format().isBlendable(context.features()), target.format(), "with blending");
        for (BlendComponent component : List.of(blend.color(), blend.alpha())) {
            boolean ignoresFactors =
                    component.operation() == BlendOperation.MIN || component.operation() == BlendOperation.MAX;
            if (ignoresFactors && component.hasFactor(factor -> factor != BlendFactor.ONE)) {
                throw PipelineRule.BLEND_MIN_MAX_FACTORS.broken(component.operation());
            }
        }
    }

    private static void checkOutput(ColorTargetState target, Varying output) {
        TextureFormat format = target.format();
        TextureSampleType kind = format.sampleType() == TextureSampleType.UNFILTERABLE_FLOAT
                ? TextureSampleType.FLOAT
                : format.sampleType();
        if (kind != Reflection.kindOf(output) || output.components() < format.components()) {
            throw PipelineRule.TARGET_OUTPUT_TYPE.broken(output.location(), Reflection.typeOf(output), format);
        }
        if (output.components() < 4
                && target.blend() != null
                && target.blend().color().hasFactor(BlendFactor::readsSourceAlpha)) {
            throw PipelineRule.TARGET_OUTPUT_TYPE.broken(
                    output.location(), Reflection.typeOf(output), "a blend that reads its alpha");
        }
    }
}
