package bundlescope.debugger.compare;

import bundlescope.webgpu.backend.AdapterInfo;
import bundlescope.webgpu.type.Mode;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
/// What a scene costs drawn directly and from bundles.
///
/// @param timings of each of the three modes
/// @param recordingNanos the one-off cost of recording the bundles
/// @param compilingNanos that of the shaders and pipelines, which is the same with bundles and without
/// @param identical whether all the modes drew the same picture

public record Comparison(
        Rivals rivals,
        AdapterInfo device,
        Map<Mode, Timing> timings,
        long recordingNanos,
        long compilingNanos,
        boolean identical) {
    /// One group's part in the times, estimated from its share of the commands.
    ///
    /// @param savingNanos in a frame; empty if the scene as a whole shows no difference
    public record BundleCost(Census.Group group, OptionalLong savingNanos, long recordingNanos) {}

    public Timing timing(Mode mode) {
        return Objects.requireNonNull(timings.get(mode));
    }

    public int rounds() {
        return timing(Mode.DIRECT).frames().size();
    }

    /// What replay saves against direct, which is what the verdict rests on.
    public Difference saving() {
        return saving(Mode.REPLAY);
    }

    public Difference saving(Mode mode) {
        return Difference.of(timing(Mode.DIRECT).cpuByRound(), timing(mode).cpuByRound());
    }

    /// How many times cheaper than direct a mode is.
    public double speedUp(Mode mode) {
        return (double) timing(Mode.DIRECT).cpu().median()
                / (double) Math.max(1, timing(mode).cpu().median());
    }

    /// The calls of WebGPU in a frame.
    public long calls(Mode mode) {
        return Math.round(
                mode == Mode.DIRECT ? rivals.directCalls() : rivals.census().calls());
    }

    public long callsSaved() {
        return calls(Mode.DIRECT) - calls(Mode.REPLAY);
    }

    public long draws() {
        return Math.round(rivals.census().draws());
    }

    /// The frames after which replay has saved what recording cost; empty if it saves nothing measurable.
    public OptionalLong framesToPayOff() {
        Difference saving = saving();
        return saving.kind() == Difference.Kind.GAIN
                ? OptionalLong.of(Math.max(1, Math.ceilDiv(recordingNanos, saving.median())))
                : OptionalLong.empty();
    }

    public List<BundleCost> byBundle() {
        Census census = rivals.census();
        Difference saving = saving();
        long recordingAgain = timing(Mode.REPLAY).recording();
        double commands = census.total(Census.Group::commands);
        double recordedAgain = census.total(Census.Group::callsRecording);
        double recordedAtLoad = census.total(Census.Group::callsAtLoad);
        return census.bundles().stream()
                .map(group -> new BundleCost(
                        group,
                        saving.isMeasurable()
                                ? OptionalLong.of(share(saving.median() + recordingAgain, group.commands(), commands)
                                        - share(recordingAgain, group.callsRecording(), recordedAgain))
                                : OptionalLong.empty(),
                        share(recordingNanos, group.callsAtLoad(), recordedAtLoad)))
                .toList();
    }

    private static long share(long nanos, double part, double whole) {
        return whole == 0 ? 0 : Math.round((double) nanos * part / whole);
    }
}
