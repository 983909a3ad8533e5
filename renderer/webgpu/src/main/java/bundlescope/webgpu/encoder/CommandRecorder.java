package bundlescope.webgpu.encoder;

import bundlescope.webgpu.command.RenderCommand;
import bundlescope.webgpu.command.RenderCommands;
import java.util.Arrays;

/// Collects the commands of a pass or a bundle.
final class CommandRecorder {
    private RenderCommand[] commands = new RenderCommand[8];
    private int size;
    int draws;
    int indirectDraws;
    int bundleCalls;
    int queries;

    void add(RenderCommand command) {
        if (size == commands.length) {
            commands = Arrays.copyOf(commands, size * 2);
        }
        commands[size++] = command;
    }

    RenderCommands finish() {
        return new RenderCommands(Arrays.copyOf(commands, size), draws, indirectDraws, bundleCalls, queries);
    }
}
