package bundlescope.vulkan;

import static bundlescope.webgpu.GpuDevice.UNSET;

import bundlescope.webgpu.GpuDevice;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.binding.GpuBindGroup;
import bundlescope.webgpu.descriptor.*;
import bundlescope.webgpu.diagnostic.Diagnostic;
import bundlescope.webgpu.encoder.*;
import bundlescope.webgpu.pipeline.*;
import bundlescope.webgpu.resource.*;
import bundlescope.webgpu.type.*;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/// A WebGPU device with short ways to make things and read them back.
final class Rig implements AutoCloseable {
    static final int RED = 0xFF0000FF;
    static final int GREEN = 0xFF00FF00;
    static final int BLUE = 0xFFFF0000;
    static final TextureFormat FORMAT = TextureFormat.RGBA8UNORM;

    /// A vertex stage that covers the viewport with three vertices.
    static final String COVER = """
            override depth = 0.5;
            @vertex fn vs(@builtin(vertex_index) v: u32) -> @builtin(position) vec4f {
              return vec4f(f32(v & 1) * 4 - 1, f32(v & 2) * 2 - 1, depth, 1);
            }
            """;

    /// Paints the viewport in the colour of the immediates.
    static final String PAINT = COVER + """
            var<immediate> color: u32;
            @fragment fn fs() -> @location(0) vec4f { return unpack4x8unorm(color); }
            """;

    final GpuDevice device;
    private final List<Diagnostic> errors = new ArrayList<>();

    Rig(Adapter adapter, Mode mode, FeatureName... features) {
        device = GpuDevice.open(adapter, new DeviceDescriptor("", List.of(features), Map.of()), mode);
        device.onError(errors::add);
    }

    List<Diagnostic> takeErrors() {
        List<Diagnostic> taken = List.copyOf(errors);
        errors.clear();
        return taken;
    }

    GpuBuffer emptyBuffer(long size, long usage) {
        return device.createBuffer(new BufferDescriptor("", size, usage | BufferUsage.COPY_DST | BufferUsage.COPY_SRC));
    }

    GpuBuffer buffer(long usage, int... words) {
        GpuBuffer buffer = emptyBuffer((long) words.length * Integer.BYTES, usage);
        write(buffer, 0, words);
        return buffer;
    }

    void write(GpuBuffer buffer, long offset, int... words) {
        device.queue().writeBuffer(buffer, offset, MemorySegment.ofArray(words));
    }

    int[] read(GpuBuffer buffer) {
        int[] words = new int[(int) buffer.size() / Integer.BYTES];
        device.backend().readBuffer(buffer, 0, MemorySegment.ofArray(words));
        return words;
    }

    /// A texture of one row that passes can draw to and shaders can read.
    GpuTexture target(int width, TextureFormat format) {
        return texture(
                new Extent3D(width, 1, 1),
                format,
                TextureDimension.D2,
                1,
                1,
                TextureUsage.RENDER_ATTACHMENT | TextureUsage.TEXTURE_BINDING);
    }

    GpuTexture texture(
            Extent3D size, TextureFormat format, TextureDimension dimension, int mips, int samples, long usage) {
        return device.createTexture(new TextureDescriptor(
                "",
                size,
                mips,
                samples,
                dimension,
                format,
                usage | TextureUsage.COPY_DST | TextureUsage.COPY_SRC,
                List.of(),
                null));
    }

    /// The first level of a texture with four bytes a texel.
    int[] read(GpuTexture texture) {
        return read(new TexelCopyTextureInfo(texture), texture.size());
    }

    int[] read(TexelCopyTextureInfo place, Extent3D size) {
        int[] texels = new int[(int) (size.width() * size.height() * size.depthOrArrayLayers())];
        device.backend().readTexture(place, size, MemorySegment.ofArray(texels));
        return texels;
    }

    void write(TexelCopyTextureInfo place, Extent3D size, int... texels) {
        var layout = new TexelCopyBufferLayout(0, size.width() * Integer.BYTES, size.height());
        device.queue().writeTexture(place, MemorySegment.ofArray(texels), layout, size);
    }

    GpuBindGroup group(GpuPipeline pipeline, int index, BindingResource... resources) {
        List<BindGroupEntry> entries = IntStream.range(0, resources.length)
                .mapToObj(i -> new BindGroupEntry(i, resources[i]))
                .toList();
        return device.createBindGroup(new BindGroupDescriptor("", pipeline.getBindGroupLayout(index), entries));
    }

    GpuComputePipeline computePipeline(String code) {
        return device.createComputePipeline(
                new ComputePipelineDescriptor("", null, new ProgrammableStage(module(code), null, Map.of())));
    }

    GpuShaderModule module(String code) {
        return device.createShaderModule(new ShaderModuleDescriptor("", code));
    }

    /// Runs one workgroup on these resources, and returns the words that it writes to one more storage buffer.
    int[] compute(String code, int words, BindingResource... resources) {
        GpuComputePipeline pipeline = computePipeline(code);
        GpuBuffer result = emptyBuffer((long) words * Integer.BYTES, BufferUsage.STORAGE);
        BindingResource[] all = Arrays.copyOf(resources, resources.length + 1);
        all[resources.length] = result;
        dispatch(pipeline, group(pipeline, 0, all), pass -> pass.dispatchWorkgroups(1, 1, 1));
        return read(result);
    }

    void dispatch(GpuComputePipeline pipeline, GpuBindGroup group, Consumer<GpuComputePassEncoder> dispatches) {
        submit(encoder -> {
            GpuComputePassEncoder pass = encoder.beginComputePass(ComputePassDescriptor.DEFAULT);
            pass.setPipeline(pipeline);
            pass.setBindGroup(0, group);
            dispatches.accept(pass);
            pass.end();
        });
    }

    Pipeline pipeline(String code) {
        return new Pipeline(module(code));
    }

    GpuRenderBundle bundle(Consumer<RenderEncoder> commands) {
        var encoder = device.createRenderBundleEncoder(
                new RenderBundleEncoderDescriptor("", List.of(FORMAT), null, 1, false, false));
        commands.accept(encoder);
        return encoder.finish("");
    }

    /// Draws with a pipeline made from [#PAINT].
    static void paint(RenderEncoder encoder, GpuRenderPipeline pipeline, int color) {
        prepare(encoder, pipeline, color);
        encoder.draw(3, 1, 0, 0);
    }

    static void prepare(RenderEncoder encoder, GpuRenderPipeline pipeline, int color) {
        encoder.setPipeline(pipeline);
        encoder.setImmediates(0, MemorySegment.ofArray(new int[] {color}), 1, 0, UNSET);
    }

    /// Submits a pass that clears the target first.
    void pass(ViewSource target, Consumer<GpuRenderPassEncoder> commands) {
        pass(new RenderPassDescriptor("", List.of(cleared(target)), null), commands);
    }

    void pass(RenderPassDescriptor descriptor, Consumer<GpuRenderPassEncoder> commands) {
        submit(encoder -> {
            GpuRenderPassEncoder pass = encoder.beginRenderPass(descriptor);
            commands.accept(pass);
            pass.end();
        });
    }

    static RenderPassColorAttachment cleared(ViewSource target) {
        return new RenderPassColorAttachment(target, Color.TRANSPARENT);
    }

    static RenderPassDepthStencilAttachment clearedDepth(ViewSource target, float depth) {
        return new RenderPassDepthStencilAttachment(
                target, depth, LoadOp.CLEAR, StoreOp.STORE, false, 0, null, null, false);
    }

    static DepthStencilState depthTest(TextureFormat format, boolean writes, CompareFunction compare) {
        return new DepthStencilState(
                format, writes, compare, StencilFaceState.DEFAULT, StencilFaceState.DEFAULT, 0xFF, 0xFF, 0, 0, 0);
    }

    void submit(Consumer<GpuCommandEncoder> commands) {
        GpuCommandEncoder encoder = device.createCommandEncoder("");
        commands.accept(encoder);
        device.queue().submit(List.of(encoder.finish("")));
    }

    @Override
    public void close() {
        device.close();
    }

    /// A render pipeline in the making, with an automatic layout and one target.
    final class Pipeline {
        private final GpuShaderModule module;
        private ColorTargetState target = new ColorTargetState(FORMAT, null, ColorWrite.ALL);
        private List<VertexBufferLayout> buffers = List.of();
        private Map<String, Double> constants = Map.of();
        private PrimitiveState primitive = PrimitiveState.DEFAULT;
        private MultisampleState multisample = MultisampleState.DEFAULT;
        private DepthStencilState depthStencil;

        private Pipeline(GpuShaderModule module) {
            this.module = module;
        }

        Pipeline target(TextureFormat format, BlendComponent blend) {
            target = new ColorTargetState(format, blend == null ? null : new BlendState(blend, blend), ColorWrite.ALL);
            return this;
        }

        Pipeline attribute(VertexFormat format) {
            buffers = List.of(
                    new VertexBufferLayout(16, VertexStepMode.INSTANCE, List.of(new VertexAttribute(format, 0, 0))));
            return this;
        }

        Pipeline atDepth(double depth) {
            constants = Map.of("depth", depth);
            return this;
        }

        Pipeline unclipped() {
            primitive = new PrimitiveState(PrimitiveTopology.TRIANGLE_LIST, null, FrontFace.CCW, CullMode.NONE, true);
            return this;
        }

        Pipeline multisampled() {
            multisample = new MultisampleState(4, 0xFFFFFFFFL, false);
            return this;
        }

        Pipeline depthStencil(DepthStencilState state) {
            depthStencil = state;
            return this;
        }

        GpuRenderPipeline make() {
            return device.createRenderPipeline(new RenderPipelineDescriptor(
                    "",
                    null,
                    new VertexState(module, null, constants, buffers),
                    primitive,
                    depthStencil,
                    multisample,
                    new FragmentState(module, null, Map.of(), List.of(target))));
        }
    }
}
