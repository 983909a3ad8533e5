package bundlescope.scene.bench;

/// The result of a benchmark. Times of frames are medians.
///
/// @param cpuMicros from a frame's first step until its last returns
/// @param frameMicros until the GPU is idle
/// @param stepMicros the part of `cpuMicros` that runs and validates the steps
/// @param recordMicros the part that records the driver's commands
/// @param submitMicros the part that submits them
public record Figures(
        int frames,
        double setupMs,
        double cpuMicros,
        double frameMicros,
        double stepMicros,
        double recordMicros,
        double submitMicros) {}
