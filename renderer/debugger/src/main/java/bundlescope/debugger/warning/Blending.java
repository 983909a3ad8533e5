package bundlescope.debugger.warning;

import bundlescope.webgpu.descriptor.BlendComponent;
import bundlescope.webgpu.descriptor.BlendState;
import bundlescope.webgpu.descriptor.ColorTargetState;
import bundlescope.webgpu.pipeline.GpuRenderPipeline;
import bundlescope.webgpu.type.BlendFactor;
import bundlescope.webgpu.type.BlendOperation;
import bundlescope.webgpu.type.ColorWrite;
import java.util.stream.Stream;

/// How a pipeline puts its colours into its targets.
final class Blending {
    private static final BlendComponent REPLACE =
            new BlendComponent(BlendOperation.ADD, BlendFactor.ONE, BlendFactor.ZERO);

    private Blending() {}

    static boolean readsConstant(GpuRenderPipeline pipeline) {
        return equations(pipeline, ColorWrite.ALL).anyMatch(equation -> equation.hasFactor(BlendFactor::readsConstant));
    }

    /// Whether what it draws lets the colour behind it through.
    static boolean blends(GpuRenderPipeline pipeline) {
        return equations(pipeline, ColorWrite.ALL & ~ColorWrite.ALPHA).anyMatch(Blending::keepsDestination);
    }

    /// Whether it writes colours that hide what was there.
    static boolean covers(GpuRenderPipeline pipeline) {
        return equations(pipeline, ColorWrite.ALL & ~ColorWrite.ALPHA).findAny().isPresent() && !blends(pipeline);
    }

    private static boolean keepsDestination(BlendComponent equation) {
        return equation.dstFactor() != BlendFactor.ZERO
                || equation.srcFactor() == BlendFactor.DST
                || equation.srcFactor() == BlendFactor.ONE_MINUS_DST;
    }

    /// The equations for those of the channels that it writes.
    private static Stream<BlendComponent> equations(GpuRenderPipeline pipeline, long channels) {
        Stream.Builder<BlendComponent> equations = Stream.builder();
        for (ColorTargetState target : pipeline.colorTargets()) {
            long written = target == null ? 0 : target.writeMask() & channels;
            BlendState blend = target == null ? null : target.blend();
            if ((written & ~ColorWrite.ALPHA) != 0) {
                equations.add(blend == null ? REPLACE : blend.color());
            }
            if ((written & ColorWrite.ALPHA) != 0) {
                equations.add(blend == null ? REPLACE : blend.alpha());
            }
        }
        return equations.build();
    }
}
