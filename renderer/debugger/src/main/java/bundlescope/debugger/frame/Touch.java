package bundlescope.debugger.frame;

import static java.util.Objects.requireNonNull;

import bundlescope.webgpu.command.Command;
import bundlescope.webgpu.command.Dispatch;
import bundlescope.webgpu.command.RenderCommand.DrawIndirect;
import bundlescope.webgpu.command.RenderCommand.SetBindGroup;
import bundlescope.webgpu.command.RenderCommand.SetIndexBuffer;
import bundlescope.webgpu.command.RenderCommand.SetVertexBuffer;
import bundlescope.webgpu.core.GpuObject;
import bundlescope.webgpu.usage.Access;
import bundlescope.webgpu.usage.ResourceUses;
import java.util.ArrayList;
import java.util.List;

/// A buffer or a texture that an event reads or writes.
public record Touch(GpuObject resource, boolean writes) {
    /// A render command touches what it binds; a pass's beginning touches its attachments.
    public static List<Touch> of(Event event) {
        return switch (event) {
            case Event.BufferWrite write -> List.of(new Touch(write.buffer(), true));
            case Event.TextureWrite write ->
                List.of(new Touch(write.destination().texture(), true));
            case Event.Transfer(Command command) -> of(command);
            case Event.Dispatched(Dispatch dispatch) -> of(dispatch.uses());
            case Event.PassBegin begin -> of(begin.pass().targets().uses());
            case Event.InPass step ->
                switch (step.command()) {
                    case SetBindGroup set
                    when set.group() != null -> of(requireNonNull(set.group()).uses());
                    case SetVertexBuffer set
                    when set.buffer() != null -> List.of(new Touch(requireNonNull(set.buffer()), false));
                    case SetIndexBuffer set -> List.of(new Touch(set.buffer(), false));
                    case DrawIndirect draw -> List.of(new Touch(draw.buffer(), false));
                    default -> List.of();
                };
            case Event.BundleEnd _, Event.PassEnd _ -> List.of();
        };
    }

    static List<Touch> of(Command command) {
        return switch (command) {
            case Command.RenderPass pass -> of(pass.uses());
            case Command.ComputePass pass ->
                pass.dispatches().stream()
                        .flatMap(dispatch -> of(dispatch.uses()).stream())
                        .toList();
            case Command.CopyBufferToBuffer copy -> copy(copy.source(), copy.destination());
            case Command.CopyBufferToTexture copy ->
                copy(copy.source().buffer(), copy.destination().texture());
            case Command.CopyTextureToBuffer copy ->
                copy(copy.source().texture(), copy.destination().buffer());
            case Command.CopyTextureToTexture copy ->
                copy(copy.source().texture(), copy.destination().texture());
            case Command.ClearBuffer clear -> List.of(new Touch(clear.buffer(), true));
            case Command.ResolveQuerySet resolve -> List.of(new Touch(resolve.destination(), true));
        };
    }

    private static List<Touch> copy(GpuObject source, GpuObject destination) {
        return List.of(new Touch(source, false), new Touch(destination, true));
    }

    private static List<Touch> of(ResourceUses uses) {
        List<Touch> touches = new ArrayList<>();
        uses.buffers().forEach(use -> touches.add(new Touch(use.buffer(), (use.access() & Access.WRITES) != 0)));
        uses.textures().forEach(use -> touches.add(new Touch(use.texture(), (use.access() & Access.WRITES) != 0)));
        return touches;
    }
}
