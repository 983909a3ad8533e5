package bundlescope.debugger.trace;

import static java.util.Objects.requireNonNull;

import bundlescope.debugger.trace.Use.Role;
import bundlescope.webgpu.binding.Bound;
import bundlescope.webgpu.command.Command;
import bundlescope.webgpu.command.Dispatch;
import bundlescope.webgpu.command.RenderCommand.AnyDraw;
import bundlescope.webgpu.command.RenderCommand.Draw;
import bundlescope.webgpu.command.RenderCommand.DrawIndexed;
import bundlescope.webgpu.command.RenderCommand.DrawIndirect;
import bundlescope.webgpu.command.RenderCommand.SetBindGroup;
import bundlescope.webgpu.command.RenderCommand.SetIndexBuffer;
import bundlescope.webgpu.command.RenderCommand.SetVertexBuffer;
import bundlescope.webgpu.command.RenderTargets;
import bundlescope.webgpu.core.GpuObject;
import bundlescope.webgpu.descriptor.Extent3D;
import bundlescope.webgpu.descriptor.TexelCopyBufferInfo;
import bundlescope.webgpu.descriptor.TexelCopyTextureInfo;
import bundlescope.webgpu.descriptor.VertexAttribute;
import bundlescope.webgpu.encoder.RenderState;
import bundlescope.webgpu.pipeline.GpuPipeline;
import bundlescope.webgpu.pipeline.GpuRenderPipeline;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.resource.GpuTextureView;
import bundlescope.webgpu.type.TextureFormat;
import bundlescope.webgpu.usage.Access;
import bundlescope.wgsl.reflect.Binding;
import bundlescope.wgsl.reflect.EntryPoint;
import bundlescope.wgsl.reflect.Resource;
import bundlescope.wgsl.reflect.Varying;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Works out which parts of which resources one command uses.
final class UseFinder {
    private static final int DISPATCH_ARGUMENT_BYTES = 12;
    private static final int QUERY_BYTES = 8;

    /// The elements of a vertex or index buffer that a draw takes.
    private record Elements(long first, long count) {
        Elements(int first, int count) {
            this(Integer.toUnsignedLong(first), Integer.toUnsignedLong(count));
        }
    }

    private final List<Use> uses = new ArrayList<>(4);
    private final int origin;
    private final boolean idle;

    private UseFinder(int origin, boolean idle) {
        this.origin = origin;
        this.idle = idle;
    }

    static List<Use> of(AnyDraw draw, RenderState state) {
        var finder = new UseFinder(draw.origin(), DrawState.isIdle(draw));
        GpuRenderPipeline pipeline = requireNonNull(state.pipeline()).pipeline();
        finder.addBindings(pipeline, state.groupsOf(pipeline));
        switch (draw) {
            case Draw plain ->
                finder.addVertices(
                        pipeline,
                        state,
                        new Elements(plain.firstVertex(), plain.vertexCount()),
                        new Elements(plain.firstInstance(), plain.instanceCount()));
            case DrawIndexed indexed -> {
                finder.addVertices(
                        pipeline, state, null, new Elements(indexed.firstInstance(), indexed.instanceCount()));
                finder.addIndices(state, new Elements(indexed.firstIndex(), indexed.indexCount()));
            }
            case DrawIndirect indirect -> {
                finder.add(indirect.buffer(), Span.of(indirect.offset(), indirect.argumentBytes()), Role.ARGUMENTS);
                finder.addVertices(pipeline, state, null, null);
                if (indirect.indexed()) {
                    finder.addIndices(state, null);
                }
            }
        }
        return finder.uses;
    }

    static List<Use> of(Dispatch dispatch) {
        boolean idle = dispatch.size() instanceof Dispatch.Direct(int x, int y, int z) && (x == 0 || y == 0 || z == 0);
        var finder = new UseFinder(dispatch.origin(), idle);
        finder.addBindings(dispatch.pipeline(), dispatch.groups());
        if (dispatch.size() instanceof Dispatch.Indirect(GpuBuffer buffer, long offset)) {
            finder.add(buffer, Span.of(offset, DISPATCH_ARGUMENT_BYTES), Role.ARGUMENTS);
        }
        return finder.uses;
    }

    /// For a pass, only its attachments. A copy's source comes before its destination.
    static List<Use> of(Command command) {
        var finder = new UseFinder(command.origin(), false);
        switch (command) {
            case Command.RenderPass pass -> finder.addAttachments(pass.targets());
            case Command.ComputePass _ -> {}
            case Command.CopyBufferToBuffer copy -> {
                finder.add(copy.source(), Span.of(copy.sourceOffset(), copy.size()), Role.COPY_SOURCE);
                finder.add(copy.destination(), Span.of(copy.destinationOffset(), copy.size()), Role.COPY_DESTINATION);
            }
            case Command.CopyBufferToTexture copy -> {
                finder.add(copy.source(), copy.destination(), copy.size(), Role.COPY_SOURCE);
                finder.add(copy.destination(), copy.size(), Role.COPY_DESTINATION);
            }
            case Command.CopyTextureToBuffer copy -> {
                finder.add(copy.source(), copy.size(), Role.COPY_SOURCE);
                finder.add(copy.destination(), copy.source(), copy.size(), Role.COPY_DESTINATION);
            }
            case Command.CopyTextureToTexture copy -> {
                finder.add(copy.source(), copy.size(), Role.COPY_SOURCE);
                finder.add(copy.destination(), copy.size(), Role.COPY_DESTINATION);
            }
            case Command.ClearBuffer clear ->
                finder.add(clear.buffer(), Span.of(clear.offset(), clear.size()), Role.FILLED);
            case Command.ResolveQuerySet resolve ->
                finder.add(
                        resolve.destination(),
                        Span.of(resolve.destinationOffset(), (long) QUERY_BYTES * resolve.queryCount()),
                        Role.FILLED);
        }
        return finder.uses;
    }

    private void addAttachments(RenderTargets targets) {
        for (RenderTargets.ColorTarget color : targets.colors()) {
            if (color != null) {
                add(color.view(), Role.ATTACHMENT);
                if (color.resolveTarget() instanceof GpuTextureView resolved) {
                    add(resolved, Role.ATTACHMENT);
                }
            }
        }
        if (targets.depthStencil() instanceof RenderTargets.DepthStencilTarget target) {
            add(target.view(), target.depth() == null && target.stencil() == null ? Role.INPUT : Role.ATTACHMENT);
        }
    }

    private void addBindings(GpuPipeline pipeline, List<SetBindGroup> groups) {
        for (SetBindGroup set : groups) {
            for (Bound bound : requireNonNull(set.group()).bindingsAt(set.dynamicOffsets())) {
                if (declaration(pipeline, set.index(), bound.entry().binding()) instanceof Resource declared) {
                    addBinding(bound, declared);
                }
            }
        }
    }

    private static @Nullable Resource declaration(GpuPipeline pipeline, int group, long binding) {
        for (EntryPoint stage : pipeline.stages()) {
            for (Binding used : stage.bindings()) {
                if (used.group() == group && used.binding() == binding) {
                    return used.resource();
                }
            }
        }
        return null;
    }

    private void addBinding(Bound bound, Resource declared) {
        Role role = bound.access() == Access.STORAGE_WRITE ? Role.STORAGE : Role.INPUT;
        switch (bound) {
            case Bound.Buffer range
            when declared instanceof Resource.UniformBuffer uniform ->
                add(range.buffer(), Span.of(range.offset(), Math.min(range.size(), uniform.minSize())), Role.UNIFORM);
            case Bound.Buffer range -> add(range.buffer(), Span.of(range.offset(), range.size()), role);
            case Bound.View view -> add(view.view(), role);
            case Bound.Sampler _ -> {}
        }
    }

    /// Where the elements are null, only the GPU knows them, and all that is bound counts.
    private void addVertices(
            GpuRenderPipeline pipeline, RenderState state, @Nullable Elements vertices, @Nullable Elements instances) {
        for (GpuRenderPipeline.VertexSlot slot : pipeline.vertexSlots()) {
            SetVertexBuffer set = requireNonNull(state.vertexBuffer(slot.slot()));
            Elements taken = slot.perInstance() ? instances : vertices;
            Span span = taken == null
                    ? Span.of(set.offset(), set.size())
                    : Span.of(
                            set.offset() + taken.first() * slot.stride(),
                            (taken.count() - 1) * slot.stride() + slot.lastStride());
            add(requireNonNull(set.buffer()), span, feedsShader(pipeline, slot.slot()) ? Role.VERTICES : Role.INPUT);
        }
    }

    private static boolean feedsShader(GpuRenderPipeline pipeline, int slot) {
        for (VertexAttribute attribute : requireNonNull(
                        pipeline.descriptor().vertex().buffers().get(slot))
                .attributes()) {
            for (Varying input : pipeline.stages().getFirst().inputs()) {
                if (input.location() == attribute.shaderLocation()) {
                    return true;
                }
            }
        }
        return false;
    }

    private void addIndices(RenderState state, @Nullable Elements taken) {
        SetIndexBuffer set = requireNonNull(state.indexBuffer());
        long bytes = set.format().bytes();
        add(
                set.buffer(),
                taken == null
                        ? Span.of(set.offset(), set.size())
                        : Span.of(set.offset() + taken.first() * bytes, taken.count() * bytes),
                Role.INDICES);
    }

    private void add(GpuTextureView view, Role role) {
        Texels.of(view).forEach(span -> add(view.texture(), span, role));
    }

    private void add(TexelCopyTextureInfo place, Extent3D size, Role role) {
        add(place.texture(), Texels.around(place, size), role);
    }

    /// The bytes from the first texel of a copy to its last.
    private void add(TexelCopyBufferInfo bytes, TexelCopyTextureInfo texels, Extent3D size, Role role) {
        TextureFormat format = requireNonNull(texels.texture().format().aspectFormat(texels.aspect()));
        long rows = (size.depthOrArrayLayers() - 1) * requireNonNull(bytes.rowsPerImage())
                + size.height() / format.blockHeight();
        long lastRow = size.width() / format.blockWidth() * format.blockBytes();
        add(bytes.buffer(), Span.of(bytes.offset(), (rows - 1) * requireNonNull(bytes.bytesPerRow()) + lastRow), role);
    }

    private void add(GpuObject resource, Span span, Role role) {
        uses.add(idle ? new Use(origin, resource, Span.of(0, 0), Role.INPUT) : new Use(origin, resource, span, role));
    }
}
