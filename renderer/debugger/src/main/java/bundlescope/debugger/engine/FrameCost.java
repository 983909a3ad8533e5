package bundlescope.debugger.engine;

import bundlescope.scene.run.FrameTimes;

/// What one frame cost.
///
/// @param gpuNanos by the GPU's own timestamps; 0 where it has none
/// @param bundlesRecorded in this frame; for the first, in setup too
/// @param pipelinesCompiled likewise
public record FrameCost(int frame, FrameTimes cpu, long gpuNanos, long bundlesRecorded, long pipelinesCompiled) {}
