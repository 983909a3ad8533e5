package bundlescope.debugger.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bundlescope.debugger.TestGpu;
import bundlescope.debugger.engine.Progress;
import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.bench.FaultyScene;
import bundlescope.scene.json.Json;
import bundlescope.webgpu.type.Mode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class ComparerTest {
    private static final Effort BRIEF = new Effort(false, Duration.ZERO, 6, 6, Duration.ZERO);

    private final List<Double> reported = new ArrayList<>();
    private final Comparer comparer =
            new Comparer(TestGpu.adapter(), BRIEF, () -> false, (done, _) -> reported.add(done));

    @Test
    void countsTheCallsOfEachWayToDraw() {
        Comparison result = comparer.compare(Scenes.small("animometer-offsets"));
        assertThat(List.of(result.draws(), result.calls(Mode.DIRECT), result.calls(Mode.REPLAY)))
                .containsExactly(60L, 131L, 9L);
        assertThat(result.identical()).isTrue();
        assertThat(result.rounds()).isEqualTo(6);
        assertThat(result.byBundle())
                .singleElement()
                .extracting(cost -> cost.group().name())
                .isEqualTo("all");
        assertThat(reported).isSorted().allMatch(done -> done >= 0 && done <= 1);
    }

    @Test
    void aBundleThatNoFrameRunsIsNotChargedToTheOthers() {
        Scene scene = Scenes.small("animometer-offsets");
        Step recording = scene.setup().getLast();
        Json unused = Json.parse(recording.json().toString().replace("\"all\"", "\"other\""));
        Census census = Scenes.rivals(scene.insert(recording.at(), unused)).census();
        assertThat(census.bundles()).extracting(Census.Group::name).containsExactly("all");
        assertThat(census.shareOfLoading()).isEqualTo(0.5);
    }

    @Test
    void bundlesOfOneLoopAreOneRow() {
        assertThat(Scenes.rivals(Scenes.small("bench/bundle-per-draw")).census().bundles())
                .extracting(group -> List.of(group.name(), group.count(), Math.rint(group.callsSaved())))
                .containsExactly(List.of("object[i]", 60.0, 299.0));
    }

    @Test
    void aBundleRecordedInEveryFrameIsHeldAgainstTheSameCallsInThePass() {
        Comparison result = comparer.compare(Scenes.small("record-every-frame"));
        assertThat(result.callsSaved()).isEqualTo(-3);
        assertThat(result.recordingNanos()).isZero();
        assertThat(result.rivals().direct().activeCalls())
                .noneMatch(call -> call.method().equals("executeBundles"));
        assertThat(result.identical()).isTrue();
        assertThat(Verdict.of(result)).contains("recorded again in every frame");
    }

    @Test
    void aCaptureIsTimedAtItsLastFrameWithoutItsLoading() {
        Comparison result = comparer.compare(Scenes.captured(Scenes.small("meshes"), true));
        assertThat(result.calls(Mode.REPLAY)).isEqualTo(9);
        assertThat(result.timing(Mode.REPLAY).recording()).isZero();
        assertThat(result.recordingNanos()).isPositive();
    }

    @Test
    void aSweepSkipsWhatCannotRun() {
        Sweep sweep = Sweep.of(Scenes.small("animometer-offsets"), new Sweep.Range("draws", 0, 2, true), comparer);
        assertThat(sweep.points()).extracting(point -> point.result().draws()).containsExactly(1L, 2L);
        assertThat(sweep.skipped()).singleElement().asString().startsWith("Skipped draws = 0: ");
        assertThat(reported).isSorted();
    }

    @Test
    void stopsWhenCancelled() {
        var stopping = new Comparer(TestGpu.adapter(), BRIEF, () -> reported.size() > 5, comparer.listener());
        assertThatThrownBy(() -> stopping.compare(Scenes.small("meshes"))).isInstanceOf(CancellationException.class);
    }

    @Test
    void refusesErrorsAndScenesWithNoFrame() {
        assertThatThrownBy(() -> comparer.compare(Scenes.small("errors/color-format")))
                .isInstanceOf(FaultyScene.class);
        assertThatThrownBy(() -> comparer.compare(Scene.EMPTY)).hasMessageContaining("no frame");
    }

    @Test
    void twinsCountThePixelsThatDiffer() {
        Scene scene = Scenes.small("animometer-offsets");
        Scene fewer = scene.withParam("draws", 30);
        try (var twins = new Twins()) {
            assertThat(twins.play(TestGpu.adapter(), scene, scene, Mode.REPLAY, 0, new Progress())
                            .differing())
                    .isZero();
            assertThat(twins.play(TestGpu.adapter(), fewer, scene, Mode.NATIVE, 0, new Progress())
                            .differing())
                    .isBetween(30L, 600L);
        }
    }
}
