package bundlescope.scene.compile;

import bundlescope.scene.machine.Instruction;
import bundlescope.scene.machine.Value;
import bundlescope.scene.machine.Whole;
import bundlescope.webgpu.descriptor.Extent3D;
import bundlescope.webgpu.encoder.GpuCommandEncoder;
import bundlescope.webgpu.encoder.GpuRenderBundleEncoder;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.resource.GpuQuerySet;
import org.jspecify.annotations.Nullable;

/// The calls of a command encoder. See [Calls].
final class EncoderCalls {
    private EncoderCalls() {}

    static @Nullable Instruction bind(String method, Receiver self, Arguments in) {
        Value<GpuCommandEncoder> encoder = m -> self.as(GpuCommandEncoder.class, m);
        return switch (method) {
            case "beginRenderPass" -> in.making(encoder, GpuCommandEncoder::beginRenderPass);
            case "beginComputePass" -> in.making(encoder, GpuCommandEncoder::beginComputePass);
            case "copyBufferToBuffer" -> {
                Value<GpuBuffer> source = in.value("source");
                Whole from = in.takes("sourceOffset") ? in.whole("sourceOffset") : Whole.constant(0);
                Value<GpuBuffer> destination = in.value("destination");
                Whole to = in.takes("destinationOffset") ? in.whole("destinationOffset") : Whole.constant(0);
                Whole size = in.whole("size");
                yield m -> encoder.get(m)
                        .copyBufferToBuffer(source.get(m), from.get(m), destination.get(m), to.get(m), size.get(m));
            }
            case "copyBufferToTexture" -> copy(encoder, in, GpuCommandEncoder::copyBufferToTexture);
            case "copyTextureToBuffer" -> copy(encoder, in, GpuCommandEncoder::copyTextureToBuffer);
            case "copyTextureToTexture" -> copy(encoder, in, GpuCommandEncoder::copyTextureToTexture);
            case "clearBuffer" -> {
                Value<GpuBuffer> buffer = in.value("buffer");
                Whole offset = in.whole("offset");
                Whole size = in.whole("size");
                yield m -> encoder.get(m).clearBuffer(buffer.get(m), offset.get(m), size.get(m));
            }
            case "resolveQuerySet" -> {
                Value<GpuQuerySet> queries = in.value("querySet");
                Whole first = in.whole("firstQuery");
                Whole count = in.whole("queryCount");
                Value<GpuBuffer> destination = in.value("destination");
                Whole offset = in.whole("destinationOffset");
                yield m -> encoder.get(m)
                        .resolveQuerySet(queries.get(m), first.get(m), count.get(m), destination.get(m), offset.get(m));
            }
            case "finish" -> {
                Value<String> label = in.value("label");
                yield in.assigning(m -> self.get(m) instanceof GpuRenderBundleEncoder recorder
                        ? recorder.finish(label.get(m))
                        : encoder.get(m).finish(label.get(m)));
            }
            default -> null;
        };
    }

    @FunctionalInterface
    private interface Copy<S, D> {
        void encode(GpuCommandEncoder encoder, S source, D destination, Extent3D size);
    }

    private static <S, D> Instruction copy(Value<GpuCommandEncoder> encoder, Arguments in, Copy<S, D> copy) {
        Value<S> source = in.value("source");
        Value<D> destination = in.value("destination");
        Value<Extent3D> size = in.value("copySize");
        return m -> copy.encode(encoder.get(m), source.get(m), destination.get(m), size.get(m));
    }
}
