package bundlescope.debugger.generated;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.debugger.engine.Progress;
import bundlescope.debugger.frame.CapturedFrame;
import bundlescope.debugger.frame.CapturedFrames;
import bundlescope.debugger.frame.Event;
import bundlescope.debugger.pixel.Outcome;
import bundlescope.debugger.pixel.PixelHistory;
import bundlescope.debugger.resource.Channel;
import bundlescope.debugger.resource.Surface;
import bundlescope.debugger.resource.TexelReader;
import bundlescope.debugger.step.Overlay;
import bundlescope.debugger.step.StateSheet;
import bundlescope.debugger.step.StepView;
import bundlescope.debugger.warning.WarningInspector;
import bundlescope.scene.Scene;
import bundlescope.scene.check.Check;
import bundlescope.scene.check.Report;
import bundlescope.scene.run.Picture;
import bundlescope.scene.run.Read;
import bundlescope.webgpu.type.Mode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/// Made-up scenes, valid and not, give the same in every mode and no message of the validation layer.
/// `-Dscenes=10000` runs more, `-DfirstSeed=N` others, and `-DsaveScenes=FOLDER` writes them out.
class GeneratedScenesTest extends CapturedFrames {
    private static final int DEBUGGED_ONE_IN = 5;
    private static final int MOST_STEPPED_DRAWS = 10;

    /// What every mode must agree on.
    private record Result(List<String> errors, List<Read> reads, Picture picture) {
        static Result of(Report report) {
            assertThat(report.trouble()).isNull();
            return new Result(
                    report.errors().stream()
                            .map(error -> List.of(error.frame(), error.at(), error.cause(), error.type(), error.rule())
                                    .toString())
                            .toList(),
                    report.reads(),
                    report.picture());
        }
    }

    static LongStream seeds() {
        return LongStream.iterate(Long.getLong("firstSeed", 0), seed -> seed + 1)
                .limit(Long.getLong("scenes", 200));
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void theModesAgree(long seed) throws IOException {
        String text = SceneGenerator.scene(seed);
        if (System.getProperty("saveScenes") instanceof String folder) {
            Files.writeString(Files.createDirectories(Path.of(folder)).resolve(seed + ".json"), text);
        }
        Scene scene = Scene.parse(text);

        Result result = inEveryMode(scene);

        if (SceneGenerator.isValid(seed)) {
            assertThat(result.errors()).isEmpty();
        }
        if (seed % DEBUGGED_ONE_IN == 0) {
            debug(capture(scene, 2), result.picture());
        }
    }

    /// Each is the core of a made-up scene that went wrong, and says how in its notes.
    @ParameterizedTest
    @ValueSource(strings = "query-after-indirect-dispatch")
    void aFindStaysMended(String name) throws IOException {
        try (InputStream input = getClass().getResourceAsStream(name + ".json")) {
            assertThat(inEveryMode(Scene.parse(new String(input.readAllBytes(), UTF_8)))
                            .errors())
                    .isEmpty();
        }
    }

    private static Result inEveryMode(Scene scene) {
        Result traced = Result.of(
                Check.in(Mode.NATIVE).inspectedBy(WarningInspector::new).run(scene, adapter()));
        for (Mode mode : List.of(Mode.REPLAY, Mode.DIRECT)) {
            assertThat(Result.of(Check.in(mode).run(scene, adapter())))
                    .as("in %s mode", mode)
                    .isEqualTo(traced);
        }
        return traced;
    }

    /// The debugger goes through a few events, and then back to the picture of the plain run.
    private static void debug(CapturedFrame frame, Picture picture) {
        for (int event = frame.events().size() - 1; event >= 0; event = event * 2 / 3 - 1) {
            assertThat(StepView.of(frame, event, null, Overlay.values()[event % Overlay.values().length])
                            .event())
                    .isEqualTo(event);
            assertThat(StateSheet.at(frame, event)).noneMatch(row -> row.value().isBlank());
        }
        // A destroyed canvas is shown blank, while the debugger shows what was drawn into it before.
        if (picture != null && !canvas(frame).texture().isDestroyed()) {
            frame.playTo(frame.events().size() - 1);
            assertThat(TexelReader.of(frame).read(canvas(frame)).picture(Channel.RGB))
                    .isEqualTo(picture);
            holdHistoryAgainstStepping(frame, canvas(frame), Stock.SIDE / 2, Stock.SIDE / 3);
        }
    }

    /// Each draw that changes the pixel is in its history as drawn, and each entry has the colour that stepping shows.
    private static void holdHistoryAgainstStepping(CapturedFrame frame, Surface canvas, int x, int y) {
        Map<Integer, PixelHistory.Entry> history =
                PixelHistory.of(frame, canvas, x, y, new Progress()).entries().stream()
                        .collect(Collectors.toMap(PixelHistory.Entry::event, entry -> entry));
        IntFunction<List<Integer>> colorAfter = event -> {
            frame.playTo(event);
            return TexelReader.of(frame).read(canvas, x, y, 1, 1).rgba(0, 0);
        };
        draws(frame).stream()
                .filter(draw -> Surface.of(
                                ((Event.InPass) frame.events().get(draw)).pass().targets())
                        .contains(canvas))
                .limit(MOST_STEPPED_DRAWS)
                .forEach(draw -> {
                    List<Integer> before = colorAfter.apply(draw - 1);
                    List<Integer> after = colorAfter.apply(draw);
                    PixelHistory.Entry entry = history.get(draw);
                    if (entry == null || entry.outcome() != Outcome.DRAWN) {
                        assertThat(after).as("event %s", draw).isEqualTo(before);
                    }
                    if (entry != null) {
                        assertThat(entry.rgba()).as("event %s", draw).isEqualTo(after);
                    }
                });
    }
}
