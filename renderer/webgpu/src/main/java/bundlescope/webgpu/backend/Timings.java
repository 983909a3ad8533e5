package bundlescope.webgpu.backend;

/// The time that a back end has spent since it was opened. Subtract two readings to get a frame's.
///
/// @param recordNanos turning commands into the driver's
/// @param submitNanos handing them to the driver
/// @param gpuNanos the GPU's own time for finished work, counted only while `Backend.timeGpu` is on
public record Timings(long recordNanos, long submitNanos, long gpuNanos) {
    public static final Timings ZERO = new Timings(0, 0, 0);

    public Timings minus(Timings earlier) {
        return new Timings(
                recordNanos - earlier.recordNanos, submitNanos - earlier.submitNanos, gpuNanos - earlier.gpuNanos);
    }
}
