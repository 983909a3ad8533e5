package bundlescope.debugger.bundle;

import bundlescope.debugger.trace.CommandKey;
import bundlescope.debugger.trace.DrawState;
import bundlescope.debugger.trace.DrawState.PipelineDraw;
import bundlescope.debugger.trace.TracedBundle;
import bundlescope.webgpu.command.RenderCommand;
import bundlescope.webgpu.command.RenderCommand.Draw;
import bundlescope.webgpu.command.RenderCommand.DrawIndexed;
import bundlescope.webgpu.command.RenderCommand.DrawIndirect;
import bundlescope.webgpu.command.RenderCommand.SetBindGroup;
import bundlescope.webgpu.command.RenderCommand.SetImmediates;
import bundlescope.webgpu.command.RenderCommand.SetIndexBuffer;
import bundlescope.webgpu.command.RenderCommand.SetPipeline;
import bundlescope.webgpu.command.RenderCommand.SetVertexBuffer;
import bundlescope.webgpu.encoder.RenderState;
import bundlescope.webgpu.type.PrimitiveTopology;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// What a bundle's commands add up to.
///
/// @param triangles those of the draws that are not indirect, every instance counted; restarts in a strip are not seen
/// @param redundant the places of the commands that set what is set already
public record BundleCounts(int commands, int draws, int indirectDraws, long triangles, BitSet redundant) {
    public static BundleCounts of(TracedBundle bundle) {
        List<RenderCommand> commands = bundle.commands();
        // A sum of doubles cannot overflow, and is exact as far as any GPU could draw.
        double triangles = DrawState.draws(commands).stream()
                .mapToDouble(BundleCounts::triangles)
                .sum();
        var redundant = new BitSet();
        var state = new RenderState();
        for (int index = 0; index < commands.size(); index++) {
            redundant.set(index, changesNothing(commands.get(index), state));
            state.apply(commands.get(index));
        }
        return new BundleCounts(
                commands.size(),
                bundle.draws(),
                bundle.bundle().commands().indirectDraws(),
                (long) triangles,
                redundant);
    }

    private static double triangles(PipelineDraw draw) {
        PrimitiveTopology topology = draw.pipeline().descriptor().primitive().topology();
        return switch (draw.draw()) {
            case Draw plain -> triangles(topology, plain.vertexCount(), plain.instanceCount());
            case DrawIndexed indexed -> triangles(topology, indexed.indexCount(), indexed.instanceCount());
            case DrawIndirect _ -> 0;
        };
    }

    private static double triangles(PrimitiveTopology topology, int vertexCount, int instanceCount) {
        long vertices = topology.isTriangles() ? Integer.toUnsignedLong(vertexCount) : 0;
        long each = topology.isStrip() ? Math.max(0, vertices - 2) : vertices / 3;
        return (double) each * (double) Integer.toUnsignedLong(instanceCount);
    }

    private static boolean changesNothing(RenderCommand command, RenderState state) {
        return switch (command) {
            case SetPipeline _ -> repeats(command, state.pipeline());
            case SetBindGroup set -> repeats(command, state.group(set.index()));
            case SetVertexBuffer set -> repeats(command, state.vertexBuffer(set.slot()));
            case SetIndexBuffer _ -> repeats(command, state.indexBuffer());
            case SetImmediates(var _, int offset, byte[] data) -> {
                int end = offset + data.length;
                yield IntStream.range(offset / 4, end / 4).allMatch(word -> (state.immediateWords() >> word & 1) != 0)
                        && Arrays.equals(state.immediates(end), offset, end, data, 0, data.length);
            }
            default -> false;
        };
    }

    private static boolean repeats(RenderCommand command, @Nullable RenderCommand inForce) {
        return inForce != null && CommandKey.of(command).equals(CommandKey.of(inForce));
    }
}
