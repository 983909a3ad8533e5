package bundlescope.scene.check;

import bundlescope.scene.Expectation;
import bundlescope.scene.Scene;
import bundlescope.scene.SceneException;
import bundlescope.scene.SceneLimit;
import bundlescope.scene.Warning;
import bundlescope.scene.compile.Program;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.run.FrameReport;
import bundlescope.scene.run.Picture;
import bundlescope.scene.run.Read;
import bundlescope.scene.run.Run;
import bundlescope.scene.run.RunError;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.backend.AdapterInfo;
import bundlescope.webgpu.type.Mode;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// How to check a scene. Each method gives a new value, so one check can serve any number of scenes and threads.
///
/// ```java
/// Report report = Check.in(Mode.NATIVE).withoutPicture().run(scene, adapter);
/// ```
///
/// @param frames how many frames to run, in place of the scene's own length
/// @param inspectors makes the inspector of each run; with none, the only warnings are those of unknown keys
/// @param cancelled asked before every step
/// @param progress told of setup and of each frame
public record Check(
        Mode mode,
        OptionalInt frames,
        boolean takesPicture,
        @Nullable Supplier<? extends Inspector> inspectors,
        BooleanSupplier cancelled,
        Consumer<FrameReport> progress) {

    public static Check in(Mode mode) {
        return new Check(mode, OptionalInt.empty(), true, null, () -> false, _ -> {});
    }

    public Check frames(int count) {
        return new Check(mode, OptionalInt.of(count), takesPicture, inspectors, cancelled, progress);
    }

    /// Reads the picture back only if the scene expects pixels of it.
    public Check withoutPicture() {
        return new Check(mode, frames, false, inspectors, cancelled, progress);
    }

    public Check inspectedBy(Supplier<? extends Inspector> source) {
        return new Check(mode, frames, takesPicture, source, cancelled, progress);
    }

    public Check cancelledWhen(BooleanSupplier condition) {
        return new Check(mode, frames, takesPicture, inspectors, condition, progress);
    }

    public Check reportingTo(Consumer<FrameReport> listener) {
        return new Check(mode, frames, takesPicture, inspectors, cancelled, listener);
    }

    /// Runs setup and the frames. A scene that cannot be run to its end gives a report that says why.
    ///
    /// @throws CancellationException if it is cancelled
    public Report run(Scene scene, Adapter adapter) {
        List<RunError> errors = new ArrayList<>();
        List<Warning> warnings = new ArrayList<>();
        List<Read> reads = new ArrayList<>();
        boolean draws = adapter.info().kind() != AdapterInfo.Kind.NONE;
        try {
            Program program = Program.compile(scene);
            List<Expectation> expectations = scene.expectations();
            warnings.addAll(program.warnings());
            Inspector inspector = inspectors == null ? null : inspectors.get();
            try (Run run =
                    inspector == null ? Run.open(program, adapter, mode) : inspector.open(program, adapter, mode)) {
                run.cancelWhen(cancelled);
                int count = scene.frame().isEmpty() ? 0 : frames.orElse(scene.framesToCheck());
                long readBytes = 0;
                while (run.nextFrame() < count) {
                    FrameReport frame = run.nextFrame() < 0 ? run.setup() : run.frame();
                    errors.addAll(frame.errors());
                    reads.addAll(draws ? frame.reads() : List.of());
                    readBytes += frame.reads().stream()
                            .mapToLong(read -> read.bytes().size())
                            .sum();
                    if (readBytes > SceneLimit.READ_SIZE.value()) {
                        throw SceneLimit.READ_SIZE.passedAt(Pointer.ROOT);
                    }
                    if (errors.size() + reads.size() > SceneLimit.REPORT_ENTRIES.value()) {
                        throw SceneLimit.REPORT_ENTRIES.passedAt(Pointer.ROOT);
                    }
                    progress.accept(frame);
                }
                run.waitIdle();
                boolean wanted =
                        takesPicture || expectations.stream().anyMatch(Expectation.ShowsPixel.class::isInstance);
                Picture picture = wanted ? run.picture().orElse(null) : null;
                warnings.addAll(inspector == null ? List.of() : inspector.warnings());
                Report bare = new Report(null, errors, warnings, reads, picture, List.of());
                return new Report(null, errors, warnings, reads, picture, new Verdicts(bare, draws).on(expectations));
            }
        } catch (SceneException trouble) {
            return new Report(trouble, errors, warnings, List.of(), null, List.of());
        }
    }
}
