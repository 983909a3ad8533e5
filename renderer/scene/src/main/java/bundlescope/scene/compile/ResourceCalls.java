package bundlescope.scene.compile;

import bundlescope.scene.machine.Canvas;
import bundlescope.scene.machine.Instruction;
import bundlescope.scene.machine.Num;
import bundlescope.scene.machine.SceneRule;
import bundlescope.scene.machine.Value;
import bundlescope.scene.machine.Whole;
import bundlescope.webgpu.GpuDevice;
import bundlescope.webgpu.GpuQueue;
import bundlescope.webgpu.core.GpuObject;
import bundlescope.webgpu.descriptor.Extent3D;
import bundlescope.webgpu.descriptor.TexelCopyBufferLayout;
import bundlescope.webgpu.descriptor.TexelCopyTextureInfo;
import bundlescope.webgpu.diagnostic.ErrorType;
import bundlescope.webgpu.encoder.GpuCommandBuffer;
import bundlescope.webgpu.pipeline.GpuPipeline;
import bundlescope.webgpu.pipeline.GpuShaderModule;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.resource.GpuQuerySet;
import bundlescope.webgpu.resource.GpuTexture;
import java.lang.foreign.MemorySegment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The calls of the queue, of the canvas and of resources. See [Calls].
final class ResourceCalls {
    private ResourceCalls() {}

    static @Nullable Instruction bind(String method, Receiver self, Arguments in) {
        return switch (method) {
            case "writeBuffer" -> {
                Value<GpuBuffer> buffer = in.value("buffer");
                Whole offset = in.whole("bufferOffset");
                Bytes data = in.data("data");
                Whole start = in.whole("dataOffset");
                Whole size = in.whole("size");
                yield m -> self.as(GpuQueue.class, m)
                        .writeBuffer(
                                buffer.get(m),
                                offset.get(m),
                                data.get(m),
                                data.type().bytes(),
                                start.get(m),
                                size.get(m));
            }
            case "writeTexture" -> {
                Value<TexelCopyTextureInfo> destination = in.value("destination");
                Bytes data = in.data("data");
                Value<TexelCopyBufferLayout> layout = in.value("dataLayout");
                Value<Extent3D> size = in.value("size");
                yield m -> self.as(GpuQueue.class, m)
                        .writeTexture(destination.get(m), data.get(m), layout.get(m), size.get(m));
            }
            case "submit" -> {
                Value<List<GpuCommandBuffer>> buffers = in.value("commandBuffers");
                yield m -> self.as(GpuQueue.class, m).submit(buffers.get(m));
            }
            case "onSubmittedWorkDone" -> m -> self.as(GpuQueue.class, m).onSubmittedWorkDone();
            case "getCurrentTexture" ->
                in.assigning(m -> self.as(Canvas.class, m).getCurrentTexture());
            case "resize" -> {
                Num width = in.finite("width");
                Num height = in.finite("height");
                yield m -> self.as(Canvas.class, m).resize(width.get(m), height.get(m));
            }
            case "createView" -> in.making(m -> self.as(GpuTexture.class, m), GpuTexture::createView);
            case "getBindGroupLayout" -> {
                Whole index = in.whole("index");
                yield in.assigning(m -> self.as(GpuPipeline.class, m).getBindGroupLayout(index.get(m)));
            }
            case "getCompilationInfo" -> m -> self.as(GpuShaderModule.class, m).getCompilationInfo();
            case "mapAsync" -> {
                Whole mode = in.whole("mode");
                Whole offset = in.whole("offset");
                Whole size = in.whole("size");
                yield m -> self.as(GpuBuffer.class, m).mapAsync(mode.get(m), offset.get(m), size.get(m));
            }
            case "getMappedRange" -> getMappedRange(self, in);
            case "unmap" -> m -> self.as(GpuBuffer.class, m).unmap();
            case "destroy" ->
                m -> {
                    switch (self.get(m)) {
                        case GpuBuffer buffer -> buffer.destroy();
                        case GpuTexture texture -> texture.destroy();
                        case GpuQuerySet queries -> queries.destroy();
                        case GpuDevice device -> device.destroy();
                        default -> throw self.lacksMethod(m);
                    }
                };
            case "setLabel" -> {
                Value<String> label = in.value("label");
                yield m -> self.as(GpuObject.class, m).setLabel(label.get(m));
            }
            default -> null;
        };
    }

    private static Instruction getMappedRange(Receiver self, Arguments in) {
        Whole offset = in.whole("offset");
        Whole size = in.whole("size");
        Value<MemorySegment> mapped = m -> self.as(GpuBuffer.class, m).getMappedRange(offset.get(m), size.get(m));
        if (!in.gives("write")) {
            return m -> m.read(mapped.get(m));
        }
        Bytes write = in.data("write");
        return m -> {
            MemorySegment range = mapped.get(m);
            MemorySegment data = write.get(m);
            if (data.byteSize() > range.byteSize()) {
                throw SceneRule.WRITE_PAST_RANGE
                        .broken(data.byteSize(), range.byteSize())
                        .as(ErrorType.RANGE_ERROR);
            }
            range.copyFrom(data);
        };
    }
}
