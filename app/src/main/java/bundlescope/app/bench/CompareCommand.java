package bundlescope.app.bench;

import bundlescope.app.cli.CommandException;
import bundlescope.app.cli.ExitStatus;
import bundlescope.app.cli.Gpu;
import bundlescope.app.cli.ReportJson;
import bundlescope.app.cli.RunOptions;
import bundlescope.app.cli.SceneInput;
import bundlescope.debugger.compare.Comparer;
import bundlescope.debugger.compare.Comparison;
import bundlescope.debugger.compare.Csv;
import bundlescope.debugger.compare.Effort;
import bundlescope.debugger.compare.Sweep;
import bundlescope.scene.AtomicFile;
import bundlescope.scene.Param;
import bundlescope.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/// Says whether bundles make a scene cheaper.
@Command(
        name = "compare",
        description = {
            "Times a scene drawn directly and from bundles, and says what bundles gain.",
            "A scene with no bundle is compared with what it would be if its steady draws were bundled.",
            "All three modes are timed, whatever --mode says; --frames is the number of frames in each."
        },
        footer = {
            "  bundlescope compare meshes                     compare a sample",
            "  bundlescope compare --set bundled=0 meshes     what if a scene were bundled?",
            "  bundlescope compare meshes --sweep draws=1..100000 --csv meshes.csv"
        })
public final class CompareCommand extends TimingCommand {
    private static final Pattern SWEEP = Pattern.compile("(\\w+)(?:=(.+?)\\.\\.(.+))?");

    @Option(
            names = "--sweep",
            paramLabel = "PARAM[=FROM..TO]",
            converter = SweepText.class,
            description = "Also compare at values of a param, and find the break-even. Default: its slider's range.")
    private @Nullable Function<Scene, Sweep.Range> sweep;

    @Option(names = "--csv", paramLabel = "OUT", description = "Also write the figures of one FILE as CSV.")
    private @Nullable Path csv;

    @Override
    List<SceneInput> inputs() {
        List<SceneInput> inputs = super.inputs();
        if (csv != null && inputs.size() > 1) {
            throw new CommandException("--csv takes the figures of one file, and there are " + inputs.size());
        }
        return inputs;
    }

    @Override
    Result time(SceneInput input, Scene scene, Gpu.Watch watch) throws IOException {
        Sweep.Range range = sweep == null ? null : sweep.apply(scene);
        if (csv != null) {
            checkCsv(csv, input);
        }
        Comparison result = comparer(Effort.USUAL, watch).compare(scene);
        Sweep swept = range == null ? null : Sweep.of(scene, range, comparer(Effort.POINT, watch));
        if (csv != null) {
            AtomicFile.write(csv, Csv.of(result, swept, null));
        }
        return new Result(
                ExitStatus.AS_EXPECTED,
                ComparisonJson.of(ReportJson.head(input, "ok"), result, swept),
                ComparisonText.of(result, swept));
    }

    private static void checkCsv(Path csv, SceneInput input) throws IOException {
        if (input.file().isPresent()
                && Files.exists(csv)
                && Files.isSameFile(csv, input.file().get())) {
            throw new CommandException("--csv would overwrite the scene itself");
        }
        if (Files.isDirectory(csv) || !Files.isDirectory(csv.toAbsolutePath().resolveSibling(""))) {
            throw new CommandException("--csv " + csv + " is not a file in a folder that exists");
        }
    }

    private Comparer comparer(Effort usual, Gpu.Watch watch) {
        Effort effort =
                options.frames().isPresent() ? usual.withRounds(options.frames().getAsInt()) : usual;
        return new Comparer(watch.drawingAdapter(), effort, watch::isCancelled, (_, _) -> watch.frameStarts());
    }

    /// Reads `draws=1..100000`, or `draws`. The range takes the scene to finish, as its param may be whole or not.
    static final class SweepText implements ITypeConverter<Function<Scene, Sweep.Range>> {
        @Override
        public Function<Scene, Sweep.Range> convert(String text) {
            Matcher parts = SWEEP.matcher(text);
            if (!parts.matches()) {
                throw new TypeConversionException("'" + text + "' is not like draws=1..100000");
            }
            String name = parts.group(1);
            if (parts.group(2) == null) {
                return scene -> Sweep.Range.of(param(scene, name));
            }
            try {
                Sweep.Range given = new Sweep.Range(name, 0, 0, true).between(parts.group(2), parts.group(3));
                return scene -> new Sweep.Range(
                        name, given.from(), given.to(), param(scene, name).isWhole() && given.whole());
            } catch (IllegalArgumentException wrong) {
                throw new TypeConversionException(wrong.getMessage());
            }
        }

        private static Param param(Scene scene, String name) {
            String known = RunOptions.paramOf(scene, name);
            return scene.params().stream()
                    .filter(param -> param.name().equals(known))
                    .findFirst()
                    .orElseThrow();
        }
    }
}
