package bundlescope.debugger.engine;

import bundlescope.scene.Param;
import bundlescope.scene.Scene;
import bundlescope.scene.compile.Program;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.run.FrameReport;
import bundlescope.scene.run.Picture;
import bundlescope.scene.run.Run;
import bundlescope.scene.run.RunError;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.backend.Backend;
import bundlescope.webgpu.core.OneOffCosts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// Keeps a run of a scene going, and starts it again when the cue calls for that. Use it on the engine's thread.
///
/// The cue is the whole of what is wanted, not a change to it, so cues can be dropped or repeated freely. The player
/// works for a slice of time and returns, so that a far frame is reached in sight of the user and can be given up.
/// Whatever ends a run, a lost device included, costs only that run: the next cue opens a new device.
public final class Player implements AutoCloseable {
    private static final long SLICE_NANOS = 60_000_000;
    private static final int MOST_ERRORS = 1000;

    private record ErrorKind(Pointer at, String rule) {}

    private final boolean takesPictures;
    private final Map<ErrorKind, RunError> errors = new LinkedHashMap<>();

    private List<RunError> setupErrors = List.of();
    private @Nullable Program program;
    private @Nullable Run run;
    private @Nullable Cue last;
    private @Nullable Picture picture;

    /// @param takesPictures false for a player that is only there to be timed
    public Player(boolean takesPictures) {
        this.takesPictures = takesPictures;
    }

    /// @throws SceneException if the scene cannot be read or run
    /// @throws CancellationException if the progress is cancelled
    public Shot play(Adapter adapter, Cue cue, Progress progress) {
        try {
            return advance(prepare(adapter, cue, progress), cue);
        } catch (RuntimeException | Error failure) {
            close();
            throw failure;
        }
    }

    /// The run as the last cue left it.
    public Optional<Run> run() {
        return Optional.ofNullable(run);
    }

    /// Frees the run's device. The player can be used again.
    @Override
    public void close() {
        Run closing = run;
        run = null;
        picture = null;
        if (closing != null) {
            closing.close();
        }
    }

    private Run prepare(Adapter adapter, Cue cue, Progress progress) {
        if (program == null || program.scene() != cue.scene()) {
            close();
            program = Program.compile(cue.scene());
        }
        Program compiled = program;
        Cue before = last;
        List<String> changed = cue.scene().params().stream()
                .filter(param -> before != null && before.valueOf(param) != cue.valueOf(param))
                .map(Param::name)
                .toList();
        if (before == null
                || before.take() != cue.take()
                || before.mode() != cue.mode()
                || changed.stream().anyMatch(compiled::setupUses)) {
            close();
        }
        if (run == null || !changed.isEmpty()) {
            errors.clear();
        }
        if (run != null && hasPassed(run, cue)) {
            close();
        }
        last = cue;
        if (run == null) {
            run = Run.open(compiled, adapter, cue.mode());
            run.device().backend().timeGpu(true);
        }
        for (Param param : cue.scene().params()) {
            run.setParam(param.name(), cue.valueOf(param));
        }
        return run.cancelWhen(progress::isCancelled);
    }

    private static boolean hasPassed(Run run, Cue cue) {
        int lastFrame = lastFrame(cue.scene());
        return cue.frame().isPresent()
                ? Math.min(cue.frame().getAsInt(), lastFrame) < run.nextFrame() - 1
                : lastFrame >= 0 && run.nextFrame() > lastFrame;
    }

    /// The number of a scene's last frame: -1 if it has only setup, and the largest `int` if it has no length.
    public static int lastFrame(Scene scene) {
        return scene.frame().isEmpty()
                ? -1
                : scene.frames().stream().map(length -> length - 1).findAny().orElse(Integer.MAX_VALUE);
    }

    private Shot advance(Run running, Cue cue) {
        long deadline = System.nanoTime() + SLICE_NANOS;
        if (running.nextFrame() < 0) {
            setupErrors = running.setup().errors();
            running.waitIdle();
        }
        note(setupErrors);
        int target = Math.min(cue.frame().orElse(running.nextFrame()), lastFrame(cue.scene()));
        var costs = new ArrayList<FrameCost>();
        while (running.nextFrame() <= target && (costs.isEmpty() || System.nanoTime() - deadline < 0)) {
            costs.add(timeFrame(running));
        }
        if (takesPictures) {
            running.picture().ifPresent(drawn -> picture = drawn);
        }
        return new Shot(
                running.nextFrame() - 1, running.nextFrame() > target, picture, costs, List.copyOf(errors.values()));
    }

    /// As in `bench`, each frame starts with the GPU idle, and copying the picture back is not counted.
    private FrameCost timeFrame(Run running) {
        Backend backend = running.device().backend();
        long gpuBefore = backend.timings().gpuNanos();
        OneOffCosts made = running.device().costs();
        boolean first = running.nextFrame() == 0;
        long bundlesBefore = first ? 0 : made.bundlesRecorded();
        long pipelinesBefore = first ? 0 : made.pipelinesCompiled();
        FrameReport report = running.frame();
        running.waitIdle();
        note(report.errors());
        return new FrameCost(
                report.frame(),
                report.times(),
                backend.timings().gpuNanos() - gpuBefore,
                made.bundlesRecorded() - bundlesBefore,
                made.pipelinesCompiled() - pipelinesBefore);
    }

    private void note(List<RunError> raised) {
        for (RunError error : raised) {
            if (errors.size() < MOST_ERRORS) {
                errors.putIfAbsent(new ErrorKind(error.at(), error.rule()), error);
            }
        }
    }
}
