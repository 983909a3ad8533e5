package bundlescope.ui.repro;

import bundlescope.debugger.engine.Progress;
import bundlescope.debugger.engine.Request;
import bundlescope.debugger.export.WebPage;
import bundlescope.debugger.minimize.Minimizer;
import bundlescope.debugger.repro.BugReport;
import bundlescope.debugger.repro.ReproFile;
import bundlescope.debugger.repro.Sighting;
import bundlescope.debugger.repro.Symptom;
import bundlescope.debugger.warning.WarningInspector;
import bundlescope.scene.AtomicFile;
import bundlescope.scene.Scene;
import bundlescope.scene.SceneException;
import bundlescope.scene.SceneFiles;
import bundlescope.scene.check.Check;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.run.Picture;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.workspace.Mark;
import bundlescope.ui.workspace.SelectedPixel;
import bundlescope.ui.workspace.Workspace;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.type.Mode;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/// What the window shows at one moment, and the work that the Repro menu does with it. It is a snapshot, so a scene
/// that plays on behind a sheet does not change what the sheet saves.
final class ReproModel {
    private final Workspace workspace;
    private final String version;
    private final Scene scene;
    private final Mode mode;
    private final int frames;
    private final List<Mark> problems;
    private final @Nullable Picture picture;
    private final @Nullable SelectedPixel selected;

    ReproModel(Workspace workspace, String version) {
        this.version = version;
        this.workspace = workspace;
        scene = workspace.playback().scene();
        mode = workspace.playback().mode();
        frames = workspace.playback().frame() + 1;
        problems = workspace.marks().list().stream()
                .sorted(Comparator.comparing(mark -> mark.tone() != Tone.DANGER))
                .toList();
        picture = workspace.playback().pictureProperty().get();
        selected = workspace.selection().pixelProperty().get();
    }

    Scene scene() {
        return scene;
    }

    /// The errors, and then the warnings.
    List<Mark> problems() {
        return problems;
    }

    /// Empty if the picture has no such pixel.
    Optional<Symptom.OfPixel> pixel(int x, int y) {
        return Optional.ofNullable(picture).flatMap(shown -> Symptom.OfPixel.in(shown, x, y));
    }

    Optional<Symptom.OfPixel> selectedPixel() {
        return Optional.ofNullable(selected).flatMap(pixel -> pixel(pixel.x(), pixel.y()));
    }

    void saveRepro(List<Symptom.OfPixel> pixels, Path file, Consumer<Sighting> done) {
        Sighting.Seen seen = seen(problems, pixels);
        workspace
                .jobs()
                .onEngine(
                        "Saving the repro",
                        (adapter, progress) -> {
                            Sighting sighting = Sighting.of(scene, seen, check(progress), adapter);
                            SceneFiles.save(ReproFile.of(sighting, setting(adapter)), file);
                            return sighting;
                        },
                        done);
    }

    void writeBugReport(Consumer<String> done) {
        Sighting.Seen seen = seen(problems, selectedPixel().stream().toList());
        workspace
                .jobs()
                .onEngine(
                        "Writing the bug report",
                        (adapter, progress) -> BugReport.markdown(
                                Sighting.of(scene, seen, check(progress), adapter), setting(adapter)),
                        done);
    }

    void export(Path file, Consumer<Path> done) {
        workspace
                .jobs()
                .inBackground(
                        "Exporting",
                        progress -> {
                            AtomicFile.write(
                                    file,
                                    WebPage.of(scene, progress::isCancelled).html(WebPage.Purpose.PLAY));
                            return file;
                        },
                        done);
    }

    Request<Minimizer.Result> minimize(Mark problem, Consumer<Minimizer.Result> done) {
        return minimize(seen(List.of(problem), List.of()), sighting -> find(problem, sighting), done);
    }

    Request<Minimizer.Result> minimize(Symptom.OfPixel pixel, Consumer<Minimizer.Result> done) {
        return minimize(
                seen(List.of(), List.of(pixel)),
                sighting -> Optional.<Symptom>of(pixel).filter(_ -> pixel.isIn(sighting.report())),
                done);
    }

    /// The result is a repro file of what is left.
    private Request<Minimizer.Result> minimize(
            Sighting.Seen seen, Function<Sighting, Optional<Symptom>> choice, Consumer<Minimizer.Result> done) {
        return workspace
                .jobs()
                .onEngine(
                        "Minimising",
                        (adapter, progress) -> {
                            Check check = check(progress);
                            Sighting sighting = Sighting.of(scene, seen, check, adapter);
                            Symptom symptom = choice.apply(sighting)
                                    .orElseThrow(() -> new SceneException(
                                            SceneException.Kind.FAILED,
                                            "a run from the start with the present params does not show it",
                                            Pointer.ROOT));
                            Scene repro = ReproFile.of(sighting, setting(adapter));
                            return new Minimizer(check, adapter, progress).minimize(repro, sighting.report(), symptom);
                        },
                        done);
    }

    private static Optional<Symptom> find(Mark mark, Sighting sighting) {
        return Symptom.problemsOf(sighting.report()).stream()
                .filter(problem -> problem.at().equals(mark.at()))
                .filter(problem -> (problem instanceof Symptom.OfError) == (mark.tone() == Tone.DANGER))
                .min(Comparator.comparing(problem -> !problem.message().equals(mark.message())))
                .map(Symptom.class::cast);
    }

    private Sighting.Seen seen(List<Mark> marks, List<Symptom.OfPixel> pixels) {
        Set<Pointer> steps = marks.stream().map(Mark::at).collect(Collectors.toSet());
        return new Sighting.Seen(frames, steps, pixels);
    }

    private Check check(Progress progress) {
        return Check.in(mode).inspectedBy(WarningInspector::new).cancelledWhen(progress::isCancelled);
    }

    private ReproFile.Setting setting(Adapter adapter) {
        return new ReproFile.Setting(adapter.info(), version);
    }
}
