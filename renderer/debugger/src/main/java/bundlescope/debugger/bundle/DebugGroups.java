package bundlescope.debugger.bundle;

import bundlescope.webgpu.command.RenderCommand;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/// The debug groups of a bundle's commands, for a list in which they fold. Places are those of the commands.
public final class DebugGroups {
    private static final int NONE = -1;

    private final List<RenderCommand> commands;
    private final int[] parents;
    private final int[] ends;
    private final int[] drawsBefore;

    DebugGroups(List<RenderCommand> commands) {
        this.commands = commands;
        parents = new int[commands.size()];
        ends = new int[commands.size()];
        drawsBefore = new int[commands.size() + 1];
        int open = NONE;
        for (int place = 0; place < commands.size(); place++) {
            RenderCommand command = commands.get(place);
            parents[place] = open;
            ends[place] = place;
            drawsBefore[place + 1] = drawsBefore[place] + (command instanceof RenderCommand.AnyDraw ? 1 : 0);
            if (command instanceof RenderCommand.PushDebugGroup) {
                open = place;
            } else if (command instanceof RenderCommand.PopDebugGroup) {
                ends[open] = place;
                open = parents[open];
            }
        }
    }

    public boolean opensGroup(int place) {
        return ends[place] > place;
    }

    /// The draws inside the group that a command opens.
    public int drawsIn(int place) {
        return drawsBefore[ends[place]] - drawsBefore[place];
    }

    /// The commands that open the groups around one, from the inside out.
    public IntStream around(int place) {
        return IntStream.iterate(parents[place], parent -> parent != NONE, parent -> parents[parent]);
    }

    /// The groups that start unfolded: one around the whole bundle, which folded would hide it all.
    public BitSet unfoldedAtFirst() {
        var unfolded = new BitSet();
        unfolded.set(0, ends.length > 0 && ends[0] == ends.length - 1);
        return unfolded;
    }

    /// The commands that can be seen while just those groups are unfolded.
    public int[] visible(BitSet unfolded) {
        return IntStream.iterate(
                        0, place -> place < commands.size(), place -> (unfolded.get(place) ? place : ends[place]) + 1)
                .toArray();
    }
}
