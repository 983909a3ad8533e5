package bundlescope.debugger.frame;

import static java.util.Objects.requireNonNull;

import bundlescope.debugger.engine.Progress;
import bundlescope.scene.compile.Program;
import bundlescope.scene.run.Run;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.backend.ObservedAdapter;
import bundlescope.webgpu.type.Mode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A run of its own that stops at a frame, so that the frame can be looked into. What is done to that frame never
/// shows in a later one: it is played to its end again before the run goes on.
public final class FrameDebugger implements AutoCloseable {
    /// Past this many calls, the frames on the way are not observed. A bundle recorded in one then knows its steps,
    /// but not the turns of their loops.
    private static final long MOST_OBSERVED_CALLS = 2_000_000;

    private final Program program;
    private final Adapter adapter;
    private @Nullable Run run;
    private @Nullable Recorder recorder;
    private @Nullable CapturedFrame captured;

    public FrameDebugger(Program program, Adapter adapter) {
        this.program = program;
        this.adapter = adapter;
    }

    /// Captures a frame, -1 being setup. An earlier frame than the last is reached by running again.
    public CapturedFrame frame(int number, Progress progress) {
        if (captured != null && captured.number() == number) {
            return captured;
        }
        try {
            return runTo(number, progress);
        } catch (RuntimeException failure) {
            close();
            throw failure;
        }
    }

    private CapturedFrame runTo(int number, Progress progress) {
        if (captured != null && captured.number() < number) {
            captured.finish();
            requireNonNull(recorder).release();
        } else {
            close();
            run = Run.open(
                    program, new ObservedAdapter(adapter, backend -> recorder = new Recorder(backend)), Mode.REPLAY);
        }
        Run running = requireNonNull(run).cancelWhen(progress::isCancelled);
        Recorder watcher = requireNonNull(recorder);
        while (running.nextFrame() < number) {
            progress.report((running.nextFrame() + 1.0) / (number + 1), "Running to frame " + number);
            running.observe(watcher.observedCalls() < MOST_OBSERVED_CALLS ? watcher : null);
            watcher.skip(running.nextFrame(), () -> advance(running));
        }
        var snapshot = new Snapshot(running.device(), watcher.unobserved());
        List<Event> events = watcher.capture(number, snapshot, () -> advance(running.observe(watcher)));
        if (running.device().isDestroyed()) {
            throw Scratch.refusal("The scene has destroyed its device, so there is nothing to look into");
        }
        captured = new CapturedFrame(number, running, watcher, snapshot, events);
        return captured;
    }

    private static void advance(Run run) {
        if (run.nextFrame() < 0) {
            run.setup();
        } else {
            run.frame();
        }
    }

    @Override
    public void close() {
        if (run != null) {
            run.close();
        }
        run = null;
        captured = null;
    }
}
