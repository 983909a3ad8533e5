package bundlescope.debugger.compare;

import bundlescope.scene.Scene;
import bundlescope.scene.SceneException;
import bundlescope.scene.Step;
import bundlescope.scene.bench.Benchmark;
import bundlescope.scene.bench.FaultyScene;
import bundlescope.scene.bench.TimedRun;
import bundlescope.scene.compile.Program;
import bundlescope.scene.edit.bundle.RepeatedDraws;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.run.Picture;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.backend.AdapterInfo;
import bundlescope.webgpu.core.OneOffCosts;
import bundlescope.webgpu.type.Mode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.function.UnaryOperator;
/// Times a scene in the three modes.
///
/// Each mode has a device of its own, and they take turns frame by frame, in every order, so that a change of load or
/// clock rate hits all alike. As in `bench`, each frame starts with the GPU idle.

public record Comparer(Adapter adapter, Effort effort, BooleanSupplier cancelled, Listener listener) {
    private static final List<Mode> MODES = List.of(Mode.values());
    private static final int LEAST_WARM_UP_ROUNDS = 2;
    private static final int MOST_WARM_UP_ROUNDS = 3_000;
    private static final Duration REHEARSAL_TIME = Duration.ofSeconds(2);
    private static final double REHEARSED = 0.4;
    private static final double WARM = 0.6;

    /// Hears how far the work has come, from 0 to 1, between any two rounds.
    @FunctionalInterface
    public interface Listener {
        void report(double fraction, String message);
    }

    /// Compares the scene, or what it would be with its steady draws bundled.
    ///
    /// @throws FaultyScene if the scene raises an error
    /// @throws SceneException if it cannot be run, or has nothing to compare
    /// @throws CancellationException once `cancelled` holds
    public Comparison compare(Scene scene) {
        if (adapter.info().kind() == AdapterInfo.Kind.NONE) {
            throw new SceneException(SceneException.Kind.UNSUPPORTED, "Timing needs a Vulkan device.", Pointer.ROOT);
        }
        listener.report(0, "counting calls");
        Rivals rivals = Rivals.of(scene, adapter, cancelled);
        if (RepeatedDraws.isCapture(scene)) {
            try {
                return time(rivals, Comparer::stayingOnLastFrame);
            } catch (FaultyScene _) {
                // Its last frame uses up what the one before made, so all its frames have to go round.
                return time(rivals, UnaryOperator.identity());
            }
        }
        return time(rivals, UnaryOperator.identity());
    }

    private static Scene stayingOnLastFrame(Scene capture) {
        Step last = capture.frame().getLast();
        return capture.replace(
                        last.at().child("if"), Json.of("frame >= " + last.at().index()))
                .remove(Pointer.ROOT.child("frames"));
    }

    private Comparison time(Rivals rivals, UnaryOperator<Scene> played) {
        // A capture has no loop to shorten, so a rehearsal would only load it again and again.
        if (effort.rehearses() && !RepeatedDraws.isCapture(rivals.bundled())) {
            for (Mode mode : MODES) {
                listener.report(REHEARSED * mode.ordinal() / MODES.size(), "warming up");
                new Benchmark(adapter, mode, cancelled).rehearse(rivals.in(mode), REHEARSAL_TIME);
            }
        }
        var lanes = new ArrayList<Lane>();
        try {
            for (Mode mode : MODES) {
                listener.report(REHEARSED, "setting up");
                lanes.add(new Lane(
                        new TimedRun(Program.compile(played.apply(rivals.in(mode))), adapter, mode, cancelled)));
                lanes.getLast().settle(Rivals.settledAt(rivals.bundled()));
            }
            return race(rivals, lanes);
        } finally {
            lanes.forEach(lane -> lane.timed.close());
        }
    }

    private Comparison race(Rivals rivals, List<Lane> lanes) {
        boolean identical = lanes.stream().map(Lane::firstPicture).distinct().count() == 1;
        rounds(
                lanes,
                LEAST_WARM_UP_ROUNDS,
                MOST_WARM_UP_ROUNDS,
                effort.warmUp(),
                done -> listener.report(REHEARSED + (WARM - REHEARSED) * done, "warming up"));
        lanes.forEach(lane -> lane.frames.clear());
        rounds(
                lanes,
                effort.leastRounds(),
                effort.mostRounds(),
                effort.measuring(),
                done -> listener.report(WARM + (1 - WARM) * done, "timing frames"));
        var timings = new EnumMap<Mode, Timing>(Mode.class);
        MODES.forEach(mode -> timings.put(mode, new Timing(lanes.get(mode.ordinal()).frames)));
        // Noise only ever adds to a time that is taken once. Only the first device compiles: the others find a cache.
        long atLoad = lanes.stream()
                .skip(1)
                .mapToLong(lane -> lane.recordingNanos)
                .min()
                .orElseThrow();
        long recording = Math.round((double) atLoad * rivals.census().shareOfLoading());
        return new Comparison(rivals, adapter.info(), timings, recording, lanes.getFirst().compilingNanos, identical);
    }

    private static void rounds(List<Lane> lanes, int least, int most, Duration time, DoubleConsumer done) {
        long start = System.nanoTime();
        double timeSpent = 0;
        for (int round = 0; round < least || (round < most && timeSpent < 1); round++) {
            done.accept(Math.min((double) round / least, Math.max((double) round / most, timeSpent)));
            int stride = 1 + round / lanes.size() % 2;
            for (int turn = 0; turn < lanes.size(); turn++) {
                lanes.get((round + turn * stride) % lanes.size()).next();
            }
            timeSpent = (double) (System.nanoTime() - start) / (double) Math.max(1, time.toNanos());
        }
    }

    /// One mode's run, and what it has cost so far.
    private static final class Lane {
        private final TimedRun timed;
        private final List<Timing.Frame> frames = new ArrayList<>();
        private long recordingNanos;
        private long compilingNanos;

        Lane(TimedRun timed) {
            this.timed = timed;
        }

        void settle(int loadingFrames) {
            for (int frame = 0; frame < loadingFrames; frame++) {
                timed.next();
            }
            recordingNanos = costs().recordingNanos();
            compilingNanos = costs().compilingNanos();
        }

        Optional<Picture> firstPicture() {
            timed.next();
            return timed.run().picture();
        }

        void next() {
            OneOffCosts costs = costs();
            long before = costs.recordingNanos();
            TimedRun.Sample sample = timed.next();
            long recording = timed.run().mode() == Mode.DIRECT ? 0 : costs.recordingNanos() - before;
            frames.add(new Timing.Frame(sample.cpu().cpuNanos(), sample.frameNanos(), recording));
        }

        private OneOffCosts costs() {
            return timed.run().device().costs();
        }
    }
}
