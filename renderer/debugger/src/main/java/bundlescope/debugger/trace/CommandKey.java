package bundlescope.debugger.trace;

import bundlescope.webgpu.command.RenderCommand;
import bundlescope.webgpu.command.RenderCommand.Draw;
import bundlescope.webgpu.command.RenderCommand.DrawIndexed;
import bundlescope.webgpu.command.RenderCommand.DrawIndirect;
import bundlescope.webgpu.command.RenderCommand.InsertDebugMarker;
import bundlescope.webgpu.command.RenderCommand.PassOnly;
import bundlescope.webgpu.command.RenderCommand.PopDebugGroup;
import bundlescope.webgpu.command.RenderCommand.PushDebugGroup;
import bundlescope.webgpu.command.RenderCommand.SetBindGroup;
import bundlescope.webgpu.command.RenderCommand.SetImmediates;
import bundlescope.webgpu.command.RenderCommand.SetIndexBuffer;
import bundlescope.webgpu.command.RenderCommand.SetPipeline;
import bundlescope.webgpu.command.RenderCommand.SetVertexBuffer;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// What a command of a bundle does, without where it came from: two commands that do the same have equal keys.
public record CommandKey(Class<?> kind, List<@Nullable Object> arguments) {
    public static CommandKey of(RenderCommand command) {
        return new CommandKey(
                command.getClass(),
                switch (command) {
                    case SetPipeline set -> list(set.pipeline());
                    case SetBindGroup set -> list(set.index(), set.group(), IntBuffer.wrap(set.dynamicOffsets()));
                    case SetImmediates set -> list(set.offset(), ByteBuffer.wrap(set.data()));
                    case SetVertexBuffer set -> list(set.slot(), set.buffer(), set.offset(), set.size());
                    case SetIndexBuffer set -> list(set.buffer(), set.format(), set.offset(), set.size());
                    case Draw draw ->
                        list(draw.vertexCount(), draw.instanceCount(), draw.firstVertex(), draw.firstInstance());
                    case DrawIndexed draw ->
                        list(
                                draw.indexCount(),
                                draw.instanceCount(),
                                draw.firstIndex(),
                                draw.baseVertex(),
                                draw.firstInstance());
                    case DrawIndirect draw -> list(draw.buffer(), draw.offset(), draw.indexed());
                    case PushDebugGroup group -> list(group.label());
                    case InsertDebugMarker marker -> list(marker.label());
                    case PopDebugGroup _ -> list();
                    case PassOnly _ -> throw new IllegalArgumentException("no bundle holds " + command);
                });
    }

    public static List<CommandKey> allOf(TracedBundle bundle) {
        return bundle.commands().stream().map(CommandKey::of).toList();
    }

    private static List<@Nullable Object> list(@Nullable Object... arguments) {
        return Arrays.asList(arguments);
    }
}
