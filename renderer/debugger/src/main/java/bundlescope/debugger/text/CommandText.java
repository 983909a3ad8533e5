package bundlescope.debugger.text;

import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonNumber;
import bundlescope.webgpu.command.Command;
import bundlescope.webgpu.command.RenderCommand;
import bundlescope.webgpu.command.RenderCommand.BeginOcclusionQuery;
import bundlescope.webgpu.command.RenderCommand.Draw;
import bundlescope.webgpu.command.RenderCommand.DrawIndexed;
import bundlescope.webgpu.command.RenderCommand.DrawIndirect;
import bundlescope.webgpu.command.RenderCommand.EndOcclusionQuery;
import bundlescope.webgpu.command.RenderCommand.ExecuteBundles;
import bundlescope.webgpu.command.RenderCommand.InsertDebugMarker;
import bundlescope.webgpu.command.RenderCommand.PopDebugGroup;
import bundlescope.webgpu.command.RenderCommand.PushDebugGroup;
import bundlescope.webgpu.command.RenderCommand.SetBindGroup;
import bundlescope.webgpu.command.RenderCommand.SetBlendConstant;
import bundlescope.webgpu.command.RenderCommand.SetImmediates;
import bundlescope.webgpu.command.RenderCommand.SetIndexBuffer;
import bundlescope.webgpu.command.RenderCommand.SetPipeline;
import bundlescope.webgpu.command.RenderCommand.SetScissorRect;
import bundlescope.webgpu.command.RenderCommand.SetStencilReference;
import bundlescope.webgpu.command.RenderCommand.SetVertexBuffer;
import bundlescope.webgpu.command.RenderCommand.SetViewport;
import bundlescope.webgpu.core.GpuObject;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.type.IdlEnum;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/// A command as the call that made it, such as `setBindGroup(1, "sprites", [256])`. Trailing defaults are left out.
public final class CommandText {
    private static final CommandText BY_LABEL = new CommandText(CommandText::labelOf);

    private final Function<GpuObject, String> names;

    /// @param names what to call each object
    public CommandText(Function<GpuObject, String> names) {
        this.names = names;
    }

    public static String of(RenderCommand command) {
        return BY_LABEL.text(command);
    }

    public static String of(Command command) {
        return BY_LABEL.text(command);
    }

    /// An object's label in quotes, or with none, its kind.
    public static String labelOf(GpuObject object) {
        return object.label().isEmpty() ? object.objectName().kind() : quoted(object.label());
    }

    public String text(RenderCommand command) {
        return switch (command) {
            case SetPipeline set -> call("setPipeline", set.pipeline());
            case SetBindGroup set
            when set.dynamicOffsets().length == 0 -> call("setBindGroup", set.index(), set.group());
            case SetBindGroup set -> call("setBindGroup", set.index(), set.group(), set.dynamicOffsets());
            case SetImmediates set -> call("setImmediates", set.offset(), Words.count(set.data().length, "byte"));
            case SetVertexBuffer set ->
                call("setVertexBuffer", set.slot(), range(set.buffer(), set.buffer(), set.offset(), set.size()));
            case SetIndexBuffer set ->
                call("setIndexBuffer", set.buffer(), range(set.format(), set.buffer(), set.offset(), set.size()));
            case Draw draw ->
                draw("draw", draw.vertexCount(), draw.instanceCount(), draw.firstVertex(), draw.firstInstance());
            case DrawIndexed draw ->
                draw(
                        "drawIndexed",
                        draw.indexCount(),
                        draw.instanceCount(),
                        draw.firstIndex(),
                        (long) draw.baseVertex(),
                        draw.firstInstance());
            case DrawIndirect draw ->
                call(draw.indexed() ? "drawIndexedIndirect" : "drawIndirect", draw.buffer(), draw.offset());
            case PushDebugGroup group -> call("pushDebugGroup", quoted(group.label()));
            case PopDebugGroup _ -> call("popDebugGroup");
            case InsertDebugMarker marker -> call("insertDebugMarker", quoted(marker.label()));
            case SetViewport set ->
                call("setViewport", set.x(), set.y(), set.width(), set.height(), set.minDepth(), set.maxDepth());
            case SetScissorRect set -> call("setScissorRect", set.x(), set.y(), set.width(), set.height());
            case SetBlendConstant(var _, var color) ->
                call("setBlendConstant", List.of(color.r(), color.g(), color.b(), color.a()));
            case SetStencilReference set -> call("setStencilReference", set.reference());
            case BeginOcclusionQuery begin -> call("beginOcclusionQuery", begin.queryIndex());
            case EndOcclusionQuery _ -> call("endOcclusionQuery");
            case ExecuteBundles execute ->
                call(
                        "executeBundles",
                        execute.bundles().length > 3
                                ? Words.count(execute.bundles().length, "bundle")
                                : List.of(execute.bundles()));
        };
    }

    public String text(Command command) {
        return switch (command) {
            case Command.RenderPass pass -> pass("beginRenderPass", pass.label());
            case Command.ComputePass pass -> pass("beginComputePass", pass.label());
            case Command.CopyBufferToBuffer copy ->
                call(
                        "copyBufferToBuffer",
                        copy.source(),
                        copy.sourceOffset(),
                        copy.destination(),
                        copy.destinationOffset(),
                        copy.size());
            case Command.CopyBufferToTexture copy ->
                call(
                        "copyBufferToTexture",
                        copy.source().buffer(),
                        copy.destination().texture(),
                        copy.size());
            case Command.CopyTextureToBuffer copy ->
                call(
                        "copyTextureToBuffer",
                        copy.source().texture(),
                        copy.destination().buffer(),
                        copy.size());
            case Command.CopyTextureToTexture copy ->
                call(
                        "copyTextureToTexture",
                        copy.source().texture(),
                        copy.destination().texture(),
                        copy.size());
            case Command.ClearBuffer clear ->
                call("clearBuffer", range(clear.buffer(), clear.buffer(), clear.offset(), clear.size()));
            case Command.ResolveQuerySet resolve ->
                call(
                        "resolveQuerySet",
                        resolve.querySet(),
                        resolve.firstQuery(),
                        resolve.queryCount(),
                        resolve.destination(),
                        resolve.destinationOffset());
        };
    }

    private String pass(String method, String label) {
        return label.isEmpty() ? call(method) : call(method, quoted(label));
    }

    /// The counts of a draw, in which only the second, the instances, has a default other than 0.
    private String draw(String method, Number... counts) {
        int given = counts.length;
        while (given > 1 && counts[given - 1].longValue() == (given == 2 ? 1 : 0)) {
            given--;
        }
        return call(method, (Object[]) Arrays.copyOf(counts, given));
    }

    /// An argument, and after it the offset and the size unless they take the whole buffer.
    private String range(@Nullable Object before, @Nullable GpuBuffer buffer, long offset, long size) {
        if (buffer != null && offset + size < buffer.size()) {
            return joined(Arrays.asList(before, offset, size));
        }
        return offset == 0 ? value(before) : joined(Arrays.asList(before, offset));
    }

    private String call(String method, @Nullable Object... arguments) {
        return method + "(" + joined(Arrays.asList(arguments)) + ")";
    }

    private String joined(List<? extends @Nullable Object> values) {
        return values.stream().map(this::value).collect(Collectors.joining(", "));
    }

    private String value(@Nullable Object value) {
        return switch (value) {
            case GpuObject object -> names.apply(object);
            case Integer unsigned -> Integer.toUnsignedString(unsigned);
            case Float number -> JsonNumber.format(Double.parseDouble(number.toString()));
            case Double number -> JsonNumber.format(number);
            case IdlEnum constant -> constant.idlName();
            case int[] numbers -> value(Arrays.stream(numbers).boxed().toList());
            case List<?> items -> "[" + joined(items) + "]";
            case null, default -> String.valueOf(value);
        };
    }

    private static String quoted(String label) {
        return Json.of(label).toString();
    }
}
