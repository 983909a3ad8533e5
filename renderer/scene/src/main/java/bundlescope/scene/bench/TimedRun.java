package bundlescope.scene.bench;

import bundlescope.scene.compile.Program;
import bundlescope.scene.run.FrameReport;
import bundlescope.scene.run.FrameTimes;
import bundlescope.scene.run.Run;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.type.Mode;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/// A run that gives as many timed frames as are asked of it, each starting with the GPU idle.
///
/// A scene with a length starts again at frame 0 on the same objects, so that its frames stay warm. If it cannot,
/// because its frames use up what setup made, each round gets a new run.
public final class TimedRun implements AutoCloseable {
    /// The times of one frame.
    ///
    /// @param frameNanos from the first step until the GPU was idle
    public record Sample(FrameTimes cpu, long frameNanos) {}

    private final Supplier<Run> runs;
    private final long setupNanos;
    private Run run;
    private boolean rewound;
    private boolean rewinds = true;

    /// Runs setup.
    ///
    /// @throws FaultyScene if it raises an error
    public TimedRun(Program program, Adapter adapter, Mode mode, BooleanSupplier cancelled) {
        runs = () -> Run.open(program, adapter, mode).keepCanvas().cancelWhen(cancelled);
        run = runs.get();
        try {
            setupNanos = setUp();
        } catch (RuntimeException failure) {
            run.close();
            throw failure;
        }
    }

    public long setupNanos() {
        return setupNanos;
    }

    /// The run that the last frame was part of.
    public Run run() {
        return run;
    }

    /// Runs and times one frame.
    ///
    /// @throws FaultyScene if the frame raises an error
    public Sample next() {
        if (run.nextFrame() >= run.program().scene().frames().orElse(Integer.MAX_VALUE)) {
            startOver();
        }
        FrameReport report = run.frame();
        long submitted = System.nanoTime();
        run.waitIdle();
        long waited = System.nanoTime() - submitted;
        if (rewound && !report.errors().isEmpty()) {
            rewinds = false;
            startOver();
            return next();
        }
        return new Sample(sound(report), report.times().cpuNanos() + waited);
    }

    @Override
    public void close() {
        run.close();
    }

    private void startOver() {
        rewound = rewinds;
        if (rewinds) {
            run.rewind();
        } else {
            run.close();
            run = runs.get();
            setUp();
        }
    }

    private long setUp() {
        long nanos = sound(run.setup()).cpuNanos();
        run.waitIdle();
        return nanos;
    }

    private static FrameTimes sound(FrameReport report) {
        FaultyScene.refuse(report);
        return report.times();
    }
}
