package bundlescope.webgpu.command;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/// The commands of a pass or a bundle, with the counts that spare a back end a look through them.
///
/// @param commands never changed
/// @param draws its own draws, not those of the bundles that it executes
/// @param indirectDraws how many of those are indirect
/// @param bundleCalls its `executeBundles` commands
/// @param queries its occlusion queries
public record RenderCommands(RenderCommand[] commands, int draws, int indirectDraws, int bundleCalls, int queries) {
    public static final RenderCommands EMPTY = of(List.of());

    public static RenderCommands of(List<? extends RenderCommand> commands) {
        return new RenderCommands(
                commands.toArray(new RenderCommand[0]),
                count(commands, RenderCommand.AnyDraw.class),
                count(commands, RenderCommand.DrawIndirect.class),
                count(commands, RenderCommand.ExecuteBundles.class),
                count(commands, RenderCommand.BeginOcclusionQuery.class));
    }

    public List<RenderCommand> asList() {
        return Collections.unmodifiableList(Arrays.asList(commands));
    }

    private static int count(List<? extends RenderCommand> commands, Class<?> kind) {
        return (int) commands.stream().filter(kind::isInstance).count();
    }
}
