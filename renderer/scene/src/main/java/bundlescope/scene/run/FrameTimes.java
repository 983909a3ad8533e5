package bundlescope.scene.run;

/// The CPU time of setup or of one frame, by phase. In `direct` mode it leaves out the recording of bundles.
///
/// @param stepNanos running the steps and validating them
/// @param recordNanos recording the driver's commands
/// @param submitNanos handing those to the driver
public record FrameTimes(long stepNanos, long recordNanos, long submitNanos) {
    /// From the first step until the last returned.
    public long cpuNanos() {
        return stepNanos + recordNanos + submitNanos;
    }
}
