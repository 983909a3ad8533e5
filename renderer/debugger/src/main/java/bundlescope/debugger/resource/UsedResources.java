package bundlescope.debugger.resource;

import static java.util.Objects.requireNonNull;

import bundlescope.debugger.frame.CapturedFrame;
import bundlescope.debugger.frame.Event;
import bundlescope.debugger.frame.PassState;
import bundlescope.debugger.frame.Touch;
import bundlescope.webgpu.binding.Bound;
import bundlescope.webgpu.command.Dispatch;
import bundlescope.webgpu.command.RenderCommand.DrawIndirect;
import bundlescope.webgpu.command.RenderCommand.SetBindGroup;
import bundlescope.webgpu.command.RenderCommand.SetIndexBuffer;
import bundlescope.webgpu.command.RenderCommand.SetVertexBuffer;
import bundlescope.webgpu.descriptor.VertexBufferLayout;
import bundlescope.webgpu.pipeline.GpuPipeline;
import bundlescope.webgpu.pipeline.GpuRenderPipeline;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.resource.GpuTexture;
import bundlescope.wgsl.reflect.Binding;
import bundlescope.wgsl.reflect.Resource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// Lists the resources that are in force at an event, with what their bytes mean.
public final class UsedResources {
    private static final BufferLayout DRAW =
            BufferLayout.Elements.arguments("vertexCount", "instanceCount", "firstVertex", "firstInstance");
    private static final BufferLayout DRAW_INDEXED =
            BufferLayout.Elements.arguments("indexCount", "instanceCount", "firstIndex", "baseVertex", "firstInstance");
    private static final BufferLayout DISPATCH = BufferLayout.Elements.arguments("x", "y", "z");

    private final List<Used> found = new ArrayList<>();

    private UsedResources() {}

    public static List<Used> at(CapturedFrame frame, int index) {
        var list = new UsedResources();
        Event event = frame.events().get(index);
        switch (event) {
            case Event.OfPass ofPass -> list.addPass(ofPass, PassState.after(frame, index));
            case Event.Dispatched(Dispatch dispatch) -> {
                list.addGroups(dispatch.groups(), dispatch.pipeline());
                if (dispatch.size() instanceof Dispatch.Indirect(GpuBuffer buffer, long offset)) {
                    list.found.add(new Used.Range("indirect arguments", buffer, offset, 3 * Integer.BYTES, DISPATCH));
                }
            }
            case Event.BufferWrite _, Event.TextureWrite _, Event.Transfer _ ->
                Touch.of(event).forEach(list::addWhole);
        }
        return list.found;
    }

    private void addWhole(Touch touch) {
        String role = touch.writes() ? "destination" : "source";
        found.add(
                touch.resource() instanceof GpuBuffer buffer
                        ? new Used.Range(role, buffer, 0, buffer.size(), null)
                        : new Used.Image(role, Surface.of((GpuTexture) touch.resource())));
    }

    private void addPass(Event.OfPass event, PassState state) {
        GpuRenderPipeline pipeline = state.pipeline() == null
                ? null
                : requireNonNull(state.pipeline()).pipeline();
        addGroups(state.groups(), pipeline);
        for (SetVertexBuffer set : state.vertexBuffers()) {
            found.add(new Used.Range(
                    "vertex buffer " + set.slot(),
                    requireNonNull(set.buffer()),
                    set.offset(),
                    set.size(),
                    pipeline == null ? null : vertexLayout(pipeline, set.slot())));
        }
        SetIndexBuffer indices = state.indexBuffer();
        if (indices != null) {
            found.add(new Used.Range(
                    "index buffer",
                    indices.buffer(),
                    indices.offset(),
                    indices.size(),
                    BufferLayout.Elements.indices(indices.format())));
        }
        if (event instanceof Event.InPass step && step.command() instanceof DrawIndirect draw) {
            found.add(new Used.Range(
                    "indirect arguments",
                    draw.buffer(),
                    draw.offset(),
                    draw.argumentBytes(),
                    draw.indexed() ? DRAW_INDEXED : DRAW));
        }
        Surface.of(event.pass().targets()).forEach(surface -> found.add(new Used.Image("attachment", surface)));
    }

    private static @Nullable BufferLayout vertexLayout(GpuRenderPipeline pipeline, int slot) {
        List<@Nullable VertexBufferLayout> buffers =
                pipeline.descriptor().vertex().buffers();
        VertexBufferLayout layout = slot < buffers.size() ? buffers.get(slot) : null;
        return layout == null
                ? null
                : BufferLayout.Elements.vertices(
                        layout, pipeline.vertexProgram().entryPoint().inputs());
    }

    private void addGroups(List<SetBindGroup> groups, @Nullable GpuPipeline pipeline) {
        for (SetBindGroup set : groups) {
            for (Bound bound : requireNonNull(set.group()).bindingsAt(set.dynamicOffsets())) {
                Optional<Binding> variable = Optional.ofNullable(pipeline).stream()
                        .flatMap(user -> user.stages().stream())
                        .flatMap(stage -> stage.bindings().stream())
                        .filter(binding -> binding.group() == set.index()
                                && binding.binding() == bound.entry().binding())
                        .findFirst();
                String role = "group " + set.index() + ", "
                        + variable.map(Binding::name)
                                .orElse("binding " + bound.entry().binding());
                switch (bound) {
                    case Bound.Buffer range ->
                        found.add(new Used.Range(
                                role,
                                range.buffer(),
                                range.offset(),
                                range.size(),
                                variable.map(UsedResources::layoutOf).orElse(null)));
                    case Bound.View(var _, var view) -> found.add(new Used.Image(role, Surface.of(view, 0)));
                    case Bound.Sampler _ -> {}
                }
            }
        }
    }

    private static @Nullable BufferLayout layoutOf(Binding binding) {
        return switch (binding.resource()) {
            case Resource.UniformBuffer buffer -> new BufferLayout.Variable(binding.name(), buffer.type());
            case Resource.StorageBuffer buffer -> new BufferLayout.Variable(binding.name(), buffer.type());
            default -> null;
        };
    }
}
