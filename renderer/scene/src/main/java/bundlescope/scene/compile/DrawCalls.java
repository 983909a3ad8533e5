package bundlescope.scene.compile;

import bundlescope.scene.catalogue.ObjectType;
import bundlescope.scene.machine.Instruction;
import bundlescope.scene.machine.Value;
import bundlescope.scene.machine.Whole;
import bundlescope.webgpu.binding.GpuBindGroup;
import bundlescope.webgpu.encoder.BindingEncoder;
import bundlescope.webgpu.encoder.Encoder;
import bundlescope.webgpu.encoder.GpuComputePassEncoder;
import bundlescope.webgpu.encoder.RenderEncoder;
import bundlescope.webgpu.pipeline.GpuComputePipeline;
import bundlescope.webgpu.pipeline.GpuRenderPipeline;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.type.IndexFormat;
import org.jspecify.annotations.Nullable;

/// The calls that a bundle can hold, which are also those that a frame makes by the thousand. See [Calls].
final class DrawCalls {
    private DrawCalls() {}

    static @Nullable Instruction bind(String method, Receiver self, Arguments in) {
        return switch (method) {
            case "setPipeline" -> setPipeline(self, in);
            case "setBindGroup" -> setBindGroup(self, in);
            case "setImmediates" -> {
                Whole offset = in.whole("rangeOffset");
                Bytes data = in.data("data");
                Whole start = in.whole("dataOffset");
                Whole size = in.whole("dataSize");
                yield m -> self.as(BindingEncoder.class, m)
                        .setImmediates(offset.get(m), data.get(m), data.type().bytes(), start.get(m), size.get(m));
            }
            case "setVertexBuffer" -> {
                Whole slot = in.whole("slot");
                Value<@Nullable GpuBuffer> buffer = in.value("buffer");
                Whole offset = in.whole("offset");
                Whole size = in.whole("size");
                yield m -> self.as(RenderEncoder.class, m)
                        .setVertexBuffer(slot.get(m), buffer.get(m), offset.get(m), size.get(m));
            }
            case "setIndexBuffer" -> {
                Value<GpuBuffer> buffer = in.value("buffer");
                Value<IndexFormat> format = in.value("indexFormat");
                Whole offset = in.whole("offset");
                Whole size = in.whole("size");
                yield m -> self.as(RenderEncoder.class, m)
                        .setIndexBuffer(buffer.get(m), format.get(m), offset.get(m), size.get(m));
            }
            case "draw" -> {
                Whole count = in.whole("vertexCount");
                Whole instances = in.whole("instanceCount");
                Whole first = in.whole("firstVertex");
                Whole firstInstance = in.whole("firstInstance");
                yield m -> self.as(RenderEncoder.class, m)
                        .draw(count.get(m), instances.get(m), first.get(m), firstInstance.get(m));
            }
            case "drawIndexed" -> {
                Whole count = in.whole("indexCount");
                Whole instances = in.whole("instanceCount");
                Whole first = in.whole("firstIndex");
                Whole base = in.whole("baseVertex");
                Whole firstInstance = in.whole("firstInstance");
                yield m -> self.as(RenderEncoder.class, m)
                        .drawIndexed(count.get(m), instances.get(m), first.get(m), base.get(m), firstInstance.get(m));
            }
            case "drawIndirect" -> {
                Value<GpuBuffer> buffer = in.value("indirectBuffer");
                Whole offset = in.whole("indirectOffset");
                yield m -> self.as(RenderEncoder.class, m).drawIndirect(buffer.get(m), offset.get(m));
            }
            case "drawIndexedIndirect" -> {
                Value<GpuBuffer> buffer = in.value("indirectBuffer");
                Whole offset = in.whole("indirectOffset");
                yield m -> self.as(RenderEncoder.class, m).drawIndexedIndirect(buffer.get(m), offset.get(m));
            }
            case "pushDebugGroup" -> {
                Value<String> label = in.value("groupLabel");
                yield m -> self.as(Encoder.class, m).pushDebugGroup(label.get(m));
            }
            case "popDebugGroup" -> m -> self.as(Encoder.class, m).popDebugGroup();
            case "insertDebugMarker" -> {
                Value<String> label = in.value("markerLabel");
                yield m -> self.as(Encoder.class, m).insertDebugMarker(label.get(m));
            }
            default -> null;
        };
    }

    /// The receiver decides which kind of pipeline is wanted, and is known only when the step runs.
    private static Instruction setPipeline(Receiver self, Arguments in) {
        Value<GpuRenderPipeline> render = in.value("pipeline");
        Value<GpuComputePipeline> compute =
                in.on(ObjectType.COMPUTE_PASS_ENCODER).value("pipeline");
        return m -> {
            if (self.get(m) instanceof RenderEncoder encoder) {
                encoder.setPipeline(render.get(m));
            } else {
                self.as(GpuComputePassEncoder.class, m).setPipeline(compute.get(m));
            }
        };
    }

    private static Instruction setBindGroup(Receiver self, Arguments in) {
        Whole index = in.whole("index");
        Value<@Nullable GpuBindGroup> group = in.value("bindGroup");
        if (in.takes("dynamicOffsetsData")) {
            Value<int[]> data = in.wordArray("dynamicOffsetsData");
            Whole start = in.whole("dynamicOffsetsDataStart");
            Whole length = in.whole("dynamicOffsetsDataLength");
            return m -> self.as(BindingEncoder.class, m)
                    .setBindGroup(index.get(m), group.get(m), data.get(m), start.get(m), length.get(m));
        }
        if (in.gives("dynamicOffsets")) {
            Value<int[]> offsets = in.words("dynamicOffsets");
            return m -> self.as(BindingEncoder.class, m).setBindGroup(index.get(m), group.get(m), offsets.get(m));
        }
        return m -> self.as(BindingEncoder.class, m).setBindGroup(index.get(m), group.get(m));
    }
}
