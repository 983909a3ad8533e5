package bundlescope.webgpu.encoder;

import bundlescope.webgpu.command.RenderCommand;
import bundlescope.webgpu.command.RenderCommands;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/// Collects the commands of a pass or a bundle.
///
/// A long list is gathered in chunks and copied once. One growing array would be copied again and again, and at last
/// be so large that the collector treats it as old, which makes every store into it dear.
final class CommandRecorder {
    private static final int CHUNK = 1024;

    private final List<RenderCommand[]> fullChunks = new ArrayList<>();
    private RenderCommand[] chunk = new RenderCommand[16];
    private int size;

    int draws;
    int indirectDraws;
    int bundleCalls;
    int queries;

    void add(RenderCommand command) {
        if (size == chunk.length) {
            grow();
        }
        chunk[size++] = command;
    }

    private void grow() {
        if (size < CHUNK) {
            chunk = Arrays.copyOf(chunk, size * 4);
        } else {
            fullChunks.add(chunk);
            chunk = new RenderCommand[CHUNK];
            size = 0;
        }
    }

    RenderCommands finish() {
        RenderCommand[] all = new RenderCommand[fullChunks.size() * CHUNK + size];
        for (int i = 0; i < fullChunks.size(); i++) {
            System.arraycopy(fullChunks.get(i), 0, all, i * CHUNK, CHUNK);
        }
        System.arraycopy(chunk, 0, all, all.length - size, size);
        return new RenderCommands(all, draws, indirectDraws, bundleCalls, queries);
    }
}
