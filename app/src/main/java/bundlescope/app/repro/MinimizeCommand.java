package bundlescope.app.repro;

import bundlescope.app.cli.Gpu;
import bundlescope.app.cli.Terminal;
import bundlescope.debugger.engine.Progress;
import bundlescope.debugger.minimize.Minimizer;
import bundlescope.debugger.repro.Symptom;
import bundlescope.debugger.warning.WarningInspector;
import bundlescope.scene.Expectation;
import bundlescope.scene.Scene;
import bundlescope.scene.SceneException;
import bundlescope.scene.SceneFiles;
import bundlescope.scene.check.Check;
import bundlescope.scene.check.Report;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.run.Picture;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/// Writes the smallest scene that keeps one symptom.
@Command(
        name = "minimize",
        description = {
            "Writes the smallest scene that keeps one error, warning or pixel of a scene.",
            "Unless told which, it keeps the first error; else the first warning, or the first pixel that is expected."
        },
        footer = {
            "  bundlescope minimize capture.json -o small.json",
            "  bundlescope minimize capture.json -o small.json --rule unread-upload",
            "  bundlescope minimize capture.json -o small.json --pixel 160,120"
        })
public final class MinimizeCommand extends Conversion {
    record Place(int x, int y) {}

    @Option(names = "--rule", paramLabel = "RULE", description = "Keep the first error or warning of this rule.")
    private @Nullable String rule;

    @Option(
            names = "--at",
            paramLabel = "POINTER",
            description = "Keep the error or warning at this step, such as /frame/6.")
    private @Nullable String at;

    @Option(
            names = "--pixel",
            paramLabel = "X,Y",
            converter = PlaceText.class,
            description = "Keep the colour that the last frame leaves at this pixel.")
    private @Nullable Place pixel;

    @Override
    Outcome convert(Scene scene, Path target) throws IOException {
        Minimizer.Result result;
        try (Gpu gpu = options.gpu()) {
            result = gpu.run(watch -> minimize(scene, watch));
        }
        SceneFiles.save(result.scene(), target);
        String kept = result.symptom().describe();
        return new Outcome(
                Terminal.count(result.stepsAfter(), "step") + " of " + Terminal.count(result.stepsBefore(), "step")
                        + " keep the " + kept,
                JsonObject.EMPTY
                        .with("kept", kept)
                        .with("stepsBefore", (double) result.stepsBefore())
                        .with("stepsAfter", (double) result.stepsAfter()));
    }

    private Minimizer.Result minimize(Scene scene, Gpu.Watch watch) {
        Check check = Check.in(options.mode())
                .inspectedBy(WarningInspector::new)
                .cancelledWhen(watch::isCancelled)
                .reportingTo(_ -> watch.frameStarts());
        Report report = check.run(scene, watch.adapter());
        if (report.trouble() != null) {
            throw report.trouble();
        }
        Symptom symptom = pixel == null ? chosenIn(scene, report) : colourAt(pixel, report);
        return new Minimizer(check, watch.adapter(), new Progress()).minimize(scene, report, symptom);
    }

    private Symptom chosenIn(Scene scene, Report report) {
        List<Symptom.Problem> problems = Symptom.problemsOf(report);
        Optional<Symptom> chosen = problems.stream()
                .filter(problem -> rule == null || problem.rule().equals(rule))
                .filter(problem -> at == null || problem.at().toString().equals(at))
                .map(Symptom.class::cast)
                .findFirst();
        if (rule != null || at != null) {
            String others = problems.stream()
                    .limit(10)
                    .map(problem -> problem.rule() + " at " + problem.at())
                    .collect(Collectors.joining(", "));
            return chosen.orElseThrow(() ->
                    refusal("the scene has no such error or warning" + (others.isEmpty() ? "" : "; it has " + others)));
        }
        return chosen.or(() -> expectedPixel(scene).map(place -> colourAt(place, report)))
                .orElseThrow(
                        () -> refusal("the scene has no error or warning to keep; choose a pixel with --pixel X,Y"));
    }

    private static Optional<Place> expectedPixel(Scene scene) {
        return scene.expectations().stream()
                .<Place>mapMulti((expectation, places) -> {
                    if (expectation instanceof Expectation.ShowsPixel shown) {
                        places.accept(new Place(shown.x(), shown.y()));
                    }
                })
                .findFirst();
    }

    private static Symptom colourAt(Place place, Report report) {
        Picture picture = report.picture();
        if (picture == null) {
            throw refusal(
                    "there is no picture: the last frame does not draw to the canvas, or there is no Vulkan device");
        }
        return Symptom.OfPixel.in(picture, place.x(), place.y())
                .orElseThrow(() -> refusal("pixel " + place.x() + "," + place.y() + " lies outside " + picture));
    }

    private static SceneException refusal(String reason) {
        return new SceneException(SceneException.Kind.FAILED, reason, Pointer.ROOT);
    }

    static final class PlaceText implements ITypeConverter<Place> {
        @Override
        public Place convert(String text) {
            if (!text.matches("\\d{1,6},\\d{1,6}")) {
                throw new TypeConversionException("'" + text + "' is not a pixel such as 160,120");
            }
            int comma = text.indexOf(',');
            return new Place(Integer.parseInt(text.substring(0, comma)), Integer.parseInt(text.substring(comma + 1)));
        }
    }
}
