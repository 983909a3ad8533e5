package bundlescope.scene.compile;

import bundlescope.scene.machine.Instruction;
import bundlescope.scene.machine.Num;
import bundlescope.scene.machine.Value;
import bundlescope.scene.machine.Whole;
import bundlescope.webgpu.descriptor.Color;
import bundlescope.webgpu.encoder.GpuComputePassEncoder;
import bundlescope.webgpu.encoder.GpuRenderBundle;
import bundlescope.webgpu.encoder.GpuRenderPassEncoder;
import bundlescope.webgpu.resource.GpuBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The calls that only a render pass or a compute pass has. See [Calls].
final class PassCalls {
    private PassCalls() {}

    static @Nullable Instruction bind(String method, Receiver self, Arguments in) {
        return switch (method) {
            case "executeBundles" -> {
                Value<List<GpuRenderBundle>> bundles = in.value("bundles");
                yield m -> self.as(GpuRenderPassEncoder.class, m).executeBundles(m.admit(bundles.get(m)));
            }
            case "setViewport" -> {
                Num x = in.finite("x");
                Num y = in.finite("y");
                Num width = in.finite("width");
                Num height = in.finite("height");
                Num near = in.finite("minDepth");
                Num far = in.finite("maxDepth");
                yield m -> self.as(GpuRenderPassEncoder.class, m)
                        .setViewport(
                                (float) x.get(m),
                                (float) y.get(m),
                                (float) width.get(m),
                                (float) height.get(m),
                                (float) near.get(m),
                                (float) far.get(m));
            }
            case "setScissorRect" -> {
                Whole x = in.whole("x");
                Whole y = in.whole("y");
                Whole width = in.whole("width");
                Whole height = in.whole("height");
                yield m -> self.as(GpuRenderPassEncoder.class, m)
                        .setScissorRect(x.get(m), y.get(m), width.get(m), height.get(m));
            }
            case "setBlendConstant" -> {
                Value<Color> color = in.value("color");
                yield m -> self.as(GpuRenderPassEncoder.class, m).setBlendConstant(color.get(m));
            }
            case "setStencilReference" -> {
                Whole reference = in.whole("reference");
                yield m -> self.as(GpuRenderPassEncoder.class, m).setStencilReference(reference.get(m));
            }
            case "beginOcclusionQuery" -> {
                Whole index = in.whole("queryIndex");
                yield m -> self.as(GpuRenderPassEncoder.class, m).beginOcclusionQuery(index.get(m));
            }
            case "endOcclusionQuery" ->
                m -> self.as(GpuRenderPassEncoder.class, m).endOcclusionQuery();
            case "dispatchWorkgroups" -> {
                Whole x = in.whole("workgroupCountX");
                Whole y = in.whole("workgroupCountY");
                Whole z = in.whole("workgroupCountZ");
                yield m -> self.as(GpuComputePassEncoder.class, m).dispatchWorkgroups(x.get(m), y.get(m), z.get(m));
            }
            case "dispatchWorkgroupsIndirect" -> {
                Value<GpuBuffer> buffer = in.value("indirectBuffer");
                Whole offset = in.whole("indirectOffset");
                yield m -> self.as(GpuComputePassEncoder.class, m)
                        .dispatchWorkgroupsIndirect(buffer.get(m), offset.get(m));
            }
            case "end" ->
                m -> {
                    switch (self.get(m)) {
                        case GpuRenderPassEncoder pass -> pass.end();
                        case GpuComputePassEncoder pass -> pass.end();
                        default -> throw self.lacksMethod(m);
                    }
                };
            default -> null;
        };
    }
}
