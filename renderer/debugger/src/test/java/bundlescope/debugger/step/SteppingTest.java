package bundlescope.debugger.step;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.debugger.engine.Progress;
import bundlescope.debugger.frame.CapturedFrame;
import bundlescope.debugger.frame.CapturedFrames;
import bundlescope.debugger.frame.FrameDebugger;
import bundlescope.debugger.pixel.DrawProbe;
import bundlescope.debugger.pixel.PixelHistory;
import bundlescope.debugger.resource.Contents;
import bundlescope.debugger.resource.Used;
import bundlescope.debugger.resource.UsedResources;
import bundlescope.samples.Sample;
import bundlescope.samples.Samples;
import bundlescope.scene.Scene;
import bundlescope.scene.json.JsonNumber;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.run.Address;
import bundlescope.scene.run.Picture;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SteppingTest extends CapturedFrames {
    private static StepView.Image image(CapturedFrame frame, int event, Overlay overlay) {
        return StepView.of(frame, event, null, overlay).image();
    }

    private static int at(Picture picture, int x, int y) {
        return picture.argb()[y * picture.width() + x] & 0xFFFFFF;
    }

    @ParameterizedTest
    @ValueSource(strings = {"indirect", "mixed", "outcomes", "immediates", "offset-array", "opaque-after-blended"})
    void steppingToADrawEqualsTheSceneCutOffThere(String name) {
        Scene scene = sample(name);
        CapturedFrame frame = capture(scene, 2);
        List<Integer> draws = draws(frame);
        assertThat(draws).hasSizeGreaterThan(1);

        Scene cut = scene;
        for (int draw : draws.reversed()) {
            assertThat(image(frame, draw, Overlay.NONE).picture())
                    .as("after event %s", draw)
                    .isEqualTo(pictureOf(cut, 2));
            Address step = frame.placeOf(draw).address();
            Pointer loop = step.at().parent().parent();
            cut = step.turns().isEmpty() || step.turns().getLast() == 0
                    ? cut.replace(step.at(), ((JsonObject) cut.get(step.at())).with("off", true))
                    : cut.replace(
                            loop.child("repeat"), new JsonNumber(step.turns().getLast()));
        }
    }

    @Test
    void debuggingNeverChangesALaterFrame() {
        Scene scene = sample("indirect");
        FrameDebugger debugger = debugger(scene);
        for (int number : List.of(0, 1, 4, 2, 3)) {
            CapturedFrame frame = debugger.frame(number, new Progress());
            assertThat(image(frame, frame.events().size() - 1, Overlay.NONE).picture())
                    .isEqualTo(pictureOf(scene, number));
            for (int draw : draws(frame).reversed()) {
                Stream.of(Overlay.values()).forEach(overlay -> image(frame, draw, overlay));
                DrawProbe.whyNoPixel(frame, draw);
            }
            PixelHistory.of(frame, canvas(frame), 25, 160, new Progress());
            frame.playTo(-1);
        }
    }

    @Test
    void everyEventOfEverySmallSampleCanBeShown() {
        for (Sample sample : Samples.inGroup("basics")) {
            Scene scene = sample.scene();
            CapturedFrame frame = capture(scene, scene.frame().isEmpty() ? -1 : 1);
            for (int event = 0; event < frame.events().size(); event++) {
                assertThat(EventText.of(frame, event)).isNotBlank();
                assertThat(StepView.of(frame, event, null, Overlay.values()[event % Overlay.values().length])
                                .event())
                        .isEqualTo(event);
                assertThat(StateSheet.at(frame, event))
                        .allSatisfy(row -> assertThat(row.value()).isNotBlank());
                for (Used used : UsedResources.at(frame, event)) {
                    assertThat(Contents.of(frame, event, used).data()).isNotNull();
                }
            }
        }
    }

    @Test
    void aFrameThatDestroysWhatItDrewWithCanStillBeStepped() {
        Scene scene = sample("replace-sampled-texture");
        for (int number = 0; number < 3; number++) {
            CapturedFrame frame = capture(scene, number);
            frame.playTo(-1);
            assertThat(image(frame, frame.events().size() - 1, Overlay.NONE).picture())
                    .isEqualTo(pictureOf(scene, number));
        }
    }

    @Test
    void theHighlightKeepsTheDrawsPixelsAndDimsTheRest() {
        CapturedFrame frame = capture(sample("outcomes"), 0);
        int corner = draws(frame).get(1);
        Picture plain = image(frame, corner, Overlay.NONE).picture();
        Picture marked = image(frame, corner, Overlay.HIGHLIGHT).picture();

        assertThat(at(marked, 224, 32)).isEqualTo(at(plain, 224, 32));
        assertThat(at(marked, 128, 128)).isEqualTo(at(plain, 128, 128) >> 1 & 0x7F7F7F);
        assertThat(at(marked, 207, 32)).isEqualTo(0xFF2BD6);
    }

    @Test
    void overdrawCountsFragmentsAndTheWireframeShowsOnlyEdges() {
        CapturedFrame frame = capture(sample("outcomes"), 0);
        int third = draws(frame).get(2);
        StepView.Image overdraw = image(frame, third, Overlay.OVERDRAW);
        Picture wires = image(frame, third, Overlay.WIREFRAME).picture();

        assertThat(at(overdraw.picture(), 40, 128))
                .isEqualTo(overdraw.legend().get(0).color());
        assertThat(at(overdraw.picture(), 100, 128))
                .isEqualTo(overdraw.legend().get(1).color());
        assertThat(IntStream.range(40, 120)
                        .filter(x -> at(wires, x, 150) == 0x3DFF8B)
                        .count())
                .isBetween(1L, 6L);
    }

    @Test
    void colourByBundleShowsWhichBundleIsSeen() {
        CapturedFrame frame = capture(sample("outcomes"), 0);
        StepView.Image image = image(frame, frame.events().size() - 1, Overlay.BUNDLES);

        assertThat(image.legend())
                .extracting(StepView.Key::meaning)
                .containsExactly("layers", "clipped", "drawn directly");
        assertThat(at(image.picture(), 40, 128))
                .isEqualTo(image.legend().getFirst().color());
        assertThat(at(image.picture(), 2, 2)).isZero();
    }

    @Test
    void theStateInABundleIsFrozenLiveOrInheritedAndIsClearedAfterIt() {
        CapturedFrame frame = capture(sample("shelves"), 1);
        int last = draws(frame).getLast();
        Function<Integer, List<String>> rows = event -> StateSheet.at(frame, event).stream()
                .map(row -> row.name() + ": " + row.value() + ", " + row.mark().word() + " "
                        + (row.setBy() == null ? "" : row.setBy().at()))
                .toList();

        assertThat(rows.apply(last))
                .contains(
                        "group 1: filterGroup at 512, frozen /setup/15/do/0",
                        "contents of filters: last written in frame 1, live /frame/0",
                        "contents of books: last written in setup, live /setup/2",
                        "viewport: 600×340 at 0, 0, depth 0 to 1, inherited /frame/4");
        assertThat(rows.apply(last + 1))
                .contains("pipeline: none, cleared /frame/5", "bind groups: none, cleared /frame/5");
    }

    @Test
    void aPlaceLeadsBackToItsEvent() {
        CapturedFrame frame = capture(sample("inherited-state"), 0);

        assertThat(draws(frame))
                .allSatisfy(
                        draw -> assertThat(frame.find(frame.placeOf(draw), -1)).hasValue(draw));
    }
}
