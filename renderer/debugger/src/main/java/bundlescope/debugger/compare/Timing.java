package bundlescope.debugger.compare;

import java.util.List;
/// The frames that were timed in one mode, a round each.

public record Timing(List<Frame> frames) {
    /// The times of one frame, in nanoseconds.
    ///
    /// @param total until the GPU was idle
    /// @param recording the part of `cpu` that recorded bundles
    public record Frame(long cpu, long total, long recording) {}

    public Timing {
        frames = List.copyOf(frames);
    }

    public Spread cpu() {
        return Spread.of(cpuByRound());
    }

    public Spread total() {
        return Spread.of(frames, Frame::total);
    }

    /// What recording bundles costs a frame on average, in nanoseconds.
    public long recording() {
        List<Frame> recorders =
                frames.stream().filter(frame -> frame.recording() > 0).toList();
        return recorders.isEmpty()
                ? 0
                : Spread.of(recorders, Frame::recording).median() * recorders.size() / frames.size();
    }

    /// Recording that only some frames do is shared among all of them, as a median would else hide it.
    long[] cpuByRound() {
        boolean even = frames.stream().allMatch(frame -> frame.recording() > 0);
        long shared = recording();
        return frames.stream()
                .mapToLong(frame -> even ? frame.cpu() : frame.cpu() - frame.recording() + shared)
                .toArray();
    }
}
