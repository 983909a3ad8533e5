package bundlescope.webgpu.pipeline;

import static java.util.Objects.requireNonNull;

import bundlescope.webgpu.core.DeviceContext;
import bundlescope.webgpu.descriptor.ColorTargetState;
import bundlescope.webgpu.descriptor.DepthStencilState;
import bundlescope.webgpu.descriptor.FragmentState;
import bundlescope.webgpu.descriptor.RenderPipelineDescriptor;
import bundlescope.webgpu.resource.TextureChecks;
import bundlescope.webgpu.type.CullMode;
import bundlescope.webgpu.type.TargetLayout;
import bundlescope.webgpu.type.TextureFormat;
import bundlescope.wgsl.Program;
import bundlescope.wgsl.reflect.EntryPoint;
import bundlescope.wgsl.reflect.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// The shaders and the fixed-function state of a draw.
public final class GpuRenderPipeline extends GpuPipeline {
    /// A vertex buffer that a draw needs.
    ///
    /// @param lastStride the bytes that the last element must have
    public record VertexSlot(int slot, long stride, long lastStride, boolean perInstance) {}

    private final RenderPipelineDescriptor descriptor;
    private final boolean isWireframe;
    private TargetLayout targets;
    private @Nullable Program vertexProgram;
    private @Nullable Program fragmentProgram;
    private VertexSlot[] vertexSlots = {};

    public GpuRenderPipeline(
            DeviceContext context, RenderPipelineDescriptor descriptor, boolean isAsync, boolean isWireframe) {
        super(context, "render pipeline", descriptor.label());
        this.descriptor = descriptor;
        this.isWireframe = isWireframe;
        List<@Nullable TextureFormat> formats = new ArrayList<>();
        for (ColorTargetState target : colorTargets(descriptor)) {
            formats.add(target == null ? null : target.format());
            FragmentChecks.requireFeatures(context, target);
        }
        TextureFormat depthStencil = descriptor.depthStencil() == null
                ? null
                : descriptor.depthStencil().format();
        context.requireFormat(depthStencil);
        targets =
                new TargetLayout(formats, depthStencil, descriptor.multisample().count());
        build(isAsync, this::check);
    }

    public RenderPipelineDescriptor descriptor() {
        return descriptor;
    }

    /// True if it draws only the edges of triangles.
    public boolean isWireframe() {
        return isWireframe;
    }

    public TargetLayout targets() {
        return targets;
    }

    /// Its colour targets as given; none if it has no fragment stage.
    public List<@Nullable ColorTargetState> colorTargets() {
        return colorTargets(descriptor);
    }

    public Program vertexProgram() {
        return requireNonNull(vertexProgram);
    }

    public @Nullable Program fragmentProgram() {
        return fragmentProgram;
    }

    /// Never to be changed.
    public VertexSlot[] vertexSlots() {
        return vertexSlots;
    }

    public boolean writesDepth() {
        return descriptor.depthStencil() != null && descriptor.depthStencil().writesDepth();
    }

    public boolean writesStencil() {
        DepthStencilState state = descriptor.depthStencil();
        CullMode culled = descriptor.primitive().cullMode();
        return state != null
                && state.stencilWriteMask() != 0
                && ((culled != CullMode.FRONT && state.stencilFront().writes())
                        || (culled != CullMode.BACK && state.stencilBack().writes()));
    }

    private static List<@Nullable ColorTargetState> colorTargets(RenderPipelineDescriptor descriptor) {
        return descriptor.fragment() == null
                ? new ArrayList<>()
                : descriptor.fragment().targets();
    }

    private void check() {
        vertexProgram = descriptor.vertex().module().program(context, Stage.VERTEX, descriptor.vertex());
        EntryPoint vertex = vertexProgram().entryPoint();
        FragmentState fragmentState = descriptor.fragment();
        fragmentProgram =
                fragmentState == null ? null : fragmentState.module().program(context, Stage.FRAGMENT, fragmentState);
        EntryPoint fragment = fragmentProgram == null ? null : fragmentProgram.entryPoint();
        link(descriptor.layout(), fragment == null ? List.of(vertex) : List.of(vertex, fragment));
        targets = TextureChecks.checkTargets(context, targets, colorTargets().size());
        vertexSlots = VertexChecks.check(context, descriptor.vertex(), vertex);
        VertexChecks.checkVaryings(context, descriptor.primitive().topology(), vertex, fragment);
        RasterChecks.check(context, this, fragment == null ? Set.of() : fragment.builtinOutputs());
        if (fragment != null) {
            FragmentChecks.check(context, colorTargets(), fragment);
        }
    }
}
