package bundlescope.scene.run;

import java.util.List;

/// What happened in setup or in one frame.
///
/// @param frame -1 for setup
public record FrameReport(int frame, List<RunError> errors, List<Read> reads, FrameTimes times) {}
