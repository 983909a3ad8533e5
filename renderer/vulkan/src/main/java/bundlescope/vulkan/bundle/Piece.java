package bundlescope.vulkan.bundle;

import bundlescope.vulkan.record.InheritedState;

/// A stretch of a render pass.
public sealed interface Piece {
    /// The pass's own commands from `from` up to `to`, and the state before them.
    record Own(int from, int to, InheritedState state) implements Piece {}

    /// Bundles whose commands are written out again.
    record Replayed(BundleRun run, boolean isInQuery) implements Piece {}

    /// Bundles that run as a kept secondary command buffer.
    record Kept(BundleRun run, Recording recording) implements Piece {}
}
