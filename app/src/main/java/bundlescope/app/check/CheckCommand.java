package bundlescope.app.check;

import bundlescope.app.cli.Failures;
import bundlescope.app.cli.Gpu;
import bundlescope.app.cli.RunOptions;
import bundlescope.app.cli.SceneInput;
import bundlescope.app.cli.Terminal;
import bundlescope.debugger.warning.WarningInspector;
import bundlescope.scene.Scene;
import bundlescope.scene.SceneException;
import bundlescope.scene.check.Check;
import bundlescope.scene.check.Report;
import bundlescope.scene.run.Picture;
import bundlescope.webgpu.backend.Adapter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/// Runs scenes, and reports their errors, warnings, reads and pictures.
@Command(
        name = "check",
        description = {
            "Runs scenes and reports their errors, warnings and reads, and whether they go as they expect.",
            "Exits with 0 if all do, 1 if one does not, and 2 if a file cannot be used."
        },
        footer = {
            "  bundlescope check bug.json                     explain what goes wrong",
            "  bundlescope check repros/                      see which repro files still reproduce",
            "  bundlescope check --pictures out triangle      draw a sample into out/triangle.png",
            "  bundlescope check --json --frames 10 --set draws=500 --mode replay meshes"
        })
public final class CheckCommand implements Callable<Integer> {
    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "A scene, a folder of scenes, or the name of a sample.")
    private List<String> files = List.of();

    @Option(names = "--pictures", paramLabel = "DIR", description = "Save each scene's last picture there as a PNG.")
    private @Nullable Path pictures;

    @Mixin
    private RunOptions options = new RunOptions();

    @Spec
    private @Nullable CommandSpec spec;

    private final Set<String> pictureNames = new HashSet<>();

    @Override
    public Integer call() throws IOException {
        Terminal terminal = Terminal.of(spec);
        if (pictures != null) {
            Files.createDirectories(pictures);
        }
        List<Integer> statuses = new ArrayList<>();
        try (Gpu gpu = options.gpu()) {
            for (SceneInput input : SceneInput.expand(files)) {
                try {
                    statuses.add(print(terminal, check(input, gpu)));
                } catch (SceneException | OutOfMemoryError trouble) {
                    Report report = Report.of(Failures.asTrouble(trouble));
                    statuses.add(print(terminal, new CheckedFile(input, Scene.EMPTY, report, null)));
                }
            }
            gpu.whyNoDevice()
                    .ifPresent(why ->
                            terminal.complain("calls were validated, but nothing was drawn or read back: " + why));
        }
        if (!options.json() && statuses.size() > 1) {
            CheckPrinter.summary(terminal, statuses);
        }
        return Collections.max(statuses);
    }

    /// Returns the file's exit status.
    private int print(Terminal terminal, CheckedFile checked) {
        if (options.json()) {
            terminal.json(checked.json());
        } else {
            new CheckPrinter(terminal, checked).print();
        }
        return checked.exitStatus();
    }

    private CheckedFile check(SceneInput input, Gpu gpu) {
        return gpu.run(watch -> {
            Scene scene = options.read(input);
            Adapter adapter = watch.adapter();
            watch.frameStarts();
            Report report = settings(watch).run(scene, adapter);
            return new CheckedFile(input, scene, report, save(report.picture(), input));
        });
    }

    private Check settings(Gpu.Watch watch) {
        Check check = Check.in(options.mode())
                .inspectedBy(() -> new WarningInspector(watch::isCancelled))
                .cancelledWhen(watch::isCancelled)
                .reportingTo(_ -> watch.frameStarts());
        if (options.frames().isPresent()) {
            check = check.frames(options.frames().getAsInt());
        }
        return pictures == null ? check.withoutPicture() : check;
    }

    /// Scenes of one name in several folders get `name.png`, `name-2.png` and so on.
    private @Nullable Path save(@Nullable Picture picture, SceneInput input) throws IOException {
        if (picture == null || pictures == null) {
            return null;
        }
        String name = input.stem();
        for (int copy = 2; !pictureNames.add(name.toLowerCase(Locale.ROOT)); copy++) {
            name = input.stem() + "-" + copy;
        }
        Path file = pictures.resolve(name + ".png");
        picture.savePng(file);
        return file;
    }
}
