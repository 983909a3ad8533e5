package bundlescope.debugger.frame;

import bundlescope.webgpu.GpuDevice;
import bundlescope.webgpu.command.RenderCommand;
import bundlescope.webgpu.command.RenderCommand.SetPipeline;
import bundlescope.webgpu.descriptor.BlendComponent;
import bundlescope.webgpu.descriptor.BlendState;
import bundlescope.webgpu.descriptor.ColorTargetState;
import bundlescope.webgpu.descriptor.DepthStencilState;
import bundlescope.webgpu.descriptor.FragmentState;
import bundlescope.webgpu.descriptor.MultisampleState;
import bundlescope.webgpu.descriptor.PrimitiveState;
import bundlescope.webgpu.descriptor.RenderPipelineDescriptor;
import bundlescope.webgpu.descriptor.ShaderModuleDescriptor;
import bundlescope.webgpu.descriptor.StencilFaceState;
import bundlescope.webgpu.pipeline.GpuRenderPipeline;
import bundlescope.webgpu.pipeline.GpuShaderModule;
import bundlescope.webgpu.type.BlendFactor;
import bundlescope.webgpu.type.BlendOperation;
import bundlescope.webgpu.type.ColorWrite;
import bundlescope.webgpu.type.CompareFunction;
import bundlescope.webgpu.type.CullMode;
import bundlescope.webgpu.type.TextureFormat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// A scene's pipelines with parts swapped, for probing and marking draws. A variant keeps the vertex stage and the
/// layout, so the draw's own groups and buffers serve it.
public final class Variants {
    public static final TextureFormat MARK_FORMAT = TextureFormat.RGBA8UNORM;

    private static final String SHADER = """
            @fragment fn nothing() {}
            @fragment fn white() -> @location(0) vec4f { return vec4f(1); }
            """;

    /// The first four write nothing, and each lets a fragment go one test further. The rest paint the blend constant
    /// into one target of [#MARK_FORMAT].
    public enum Kind {
        /// Neither culls nor tests.
        COVERING,
        /// Culls.
        FACING,
        /// Also runs the fragment shader, which may discard.
        SHADED,
        /// Also tests the stencil.
        STENCILLED,
        /// Adds up every fragment, with one sample and no tests.
        COUNTED,
        /// Like `COUNTED`, but only the edges.
        EDGES,
        /// Replaces, with the pipeline's own samples, tests and depth-stencil writes.
        VISIBLE
    }

    private record Key(GpuRenderPipeline pipeline, Kind kind) {}

    private final GpuDevice device;
    private final GpuShaderModule module;
    private final Map<Key, GpuRenderPipeline> made = new HashMap<>();

    private Variants(CapturedFrame frame) {
        device = frame.device();
        module = device.createShaderModule(new ShaderModuleDescriptor("debugger", SHADER));
    }

    public static Variants of(CapturedFrame frame) {
        return frame.tool(Variants.class, Variants::new);
    }

    /// The command, or for a `setPipeline`, one that sets the variant.
    public RenderCommand swap(RenderCommand command, Kind kind) {
        return command instanceof SetPipeline(int origin, GpuRenderPipeline pipeline)
                ? new SetPipeline(
                        origin, made.computeIfAbsent(new Key(pipeline, kind), _ -> Scratch.valid(make(pipeline, kind))))
                : command;
    }

    private GpuRenderPipeline make(GpuRenderPipeline pipeline, Kind kind) {
        RenderPipelineDescriptor own = pipeline.descriptor();
        return switch (kind) {
            case COVERING, FACING, SHADED, STENCILLED -> device.createRenderPipeline(probe(pipeline, kind));
            case COUNTED ->
                device.createRenderPipeline(mark(pipeline, BlendFactor.ONE, null, MultisampleState.DEFAULT));
            case EDGES ->
                device.createWireframePipeline(mark(pipeline, BlendFactor.ONE, null, MultisampleState.DEFAULT));
            case VISIBLE ->
                device.createRenderPipeline(mark(pipeline, BlendFactor.ZERO, own.depthStencil(), own.multisample()));
        };
    }

    private RenderPipelineDescriptor mark(
            GpuRenderPipeline pipeline,
            BlendFactor kept,
            @Nullable DepthStencilState depthStencil,
            MultisampleState multisample) {
        var paint = new BlendComponent(BlendOperation.ADD, BlendFactor.CONSTANT, kept);
        List<@Nullable ColorTargetState> targets = new ArrayList<>();
        targets.add(new ColorTargetState(MARK_FORMAT, new BlendState(paint, paint), ColorWrite.ALL));
        RenderPipelineDescriptor own = pipeline.descriptor();
        return new RenderPipelineDescriptor(
                own.label(),
                pipeline.layout(),
                own.vertex(),
                own.primitive(),
                depthStencil,
                multisample,
                new FragmentState(module, "white", Map.of(), targets));
    }

    private RenderPipelineDescriptor probe(GpuRenderPipeline pipeline, Kind kind) {
        RenderPipelineDescriptor own = pipeline.descriptor();
        List<@Nullable ColorTargetState> targets = new ArrayList<>();
        for (ColorTargetState target : pipeline.colorTargets()) {
            targets.add(target == null ? null : new ColorTargetState(target.format(), null, 0));
        }
        boolean shades = kind == Kind.SHADED || kind == Kind.STENCILLED;
        FragmentState shader = shades ? own.fragment() : null;
        var fragment = shader == null
                ? new FragmentState(module, "nothing", Map.of(), targets)
                : new FragmentState(shader.module(), shader.entryPoint(), shader.constants(), targets);
        PrimitiveState old = own.primitive();
        var primitive = new PrimitiveState(
                old.topology(),
                old.stripIndexFormat(),
                old.frontFace(),
                kind == Kind.COVERING ? CullMode.NONE : old.cullMode(),
                old.unclippedDepth());
        var multisample = shades
                ? own.multisample()
                : new MultisampleState(own.multisample().count(), MultisampleState.DEFAULT.mask(), false);
        DepthStencilState tests =
                own.depthStencil() == null ? null : withoutWrites(own.depthStencil(), kind == Kind.STENCILLED);
        return new RenderPipelineDescriptor(
                own.label(), pipeline.layout(), own.vertex(), primitive, tests, multisample, fragment);
    }

    private static DepthStencilState withoutWrites(DepthStencilState own, boolean testsStencil) {
        return new DepthStencilState(
                own.format(),
                false,
                CompareFunction.ALWAYS,
                testsStencil ? own.stencilFront() : StencilFaceState.DEFAULT,
                testsStencil ? own.stencilBack() : StencilFaceState.DEFAULT,
                own.stencilReadMask(),
                0,
                own.depthBias(),
                own.depthBiasSlopeScale(),
                own.depthBiasClamp());
    }
}
