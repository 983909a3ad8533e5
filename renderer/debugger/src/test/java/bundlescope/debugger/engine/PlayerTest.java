package bundlescope.debugger.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bundlescope.scene.Scene;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.backend.NullAdapter;
import bundlescope.webgpu.backend.ObservedAdapter;
import bundlescope.webgpu.type.Mode;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlayerTest {
    private static final Scene SCENE = Scene.parse("""
            {"bundlescope": 1, "frames": 3, "params": {"early": {"value": 4}, "late": {"value": 4}},
             "setup": [
               {"call": "device.createBuffer", "id": "b", "size": "early * 4", "usage": "COPY_DST"},
               {"call": "device.createRenderBundleEncoder", "id": "r", "colorFormats": ["bgra8unorm"]},
               {"call": "r.finish", "id": "bundle"}],
             "frame": [{"call": "queue.writeBuffer", "buffer": "b", "bufferOffset": "late", "data": {"u32": [1]}}]}
            """);

    private final Player player = new Player(true);
    private int devices;
    private final Adapter adapter = new ObservedAdapter(new NullAdapter(), backend -> {
        devices++;
        return backend;
    });

    private Shot next(Map<String, Double> params) {
        return player.play(adapter, new Cue(SCENE, params, Mode.NATIVE, 0, OptionalInt.empty()), new Progress());
    }

    private Shot reach(int frame) {
        Shot shot;
        do {
            shot = player.play(
                    adapter, new Cue(SCENE, Map.of(), Mode.NATIVE, 0, OptionalInt.of(frame)), new Progress());
        } while (!shot.arrived());
        return shot;
    }

    @Test
    void aSceneWithALengthStartsAgainAfterIt() {
        List<FrameCost> costs = IntStream.range(0, 5)
                .mapToObj(_ -> next(Map.of()).costs().getFirst())
                .toList();

        assertThat(costs).extracting(FrameCost::frame).containsExactly(0, 1, 2, 0, 1);
        assertThat(costs).extracting(FrameCost::bundlesRecorded).containsExactly(1L, 0L, 0L, 1L, 0L);
    }

    @Test
    void onlyAParamThatSetupUsesStartsTheRunAgain() {
        next(Map.of());

        assertThat(next(Map.of("late", 8.0)).frame()).isEqualTo(1);
        assertThat(next(Map.of("late", 8.0, "early", 5.0)).frame()).isZero();
    }

    @Test
    void anErrorIsListedOnceAndGoesWithTheValueThatCausedIt() {
        next(Map.of("late", 2.0));

        assertThat(next(Map.of("late", 2.0)).errors())
                .extracting(error -> error.at().toString())
                .containsExactly("/frame/0");
        assertThat(next(Map.of()).errors()).isEmpty();
    }

    @Test
    void anEarlierFrameIsReachedByRunningAgainAndALaterOneIsNot() {
        reach(1);
        assertThat(reach(99).frame()).isEqualTo(2);
        assertThat(devices).isEqualTo(1);

        assertThat(reach(0).frame()).isZero();
        assertThat(devices).isEqualTo(2);
    }

    @Test
    void afterACancelledRunTheNextStartsAfresh() {
        next(Map.of());
        var cancelled = new Progress();
        cancelled.cancel();

        assertThatThrownBy(() ->
                        player.play(adapter, new Cue(SCENE, Map.of(), Mode.NATIVE, 0, OptionalInt.empty()), cancelled))
                .isInstanceOf(CancellationException.class);
        assertThat(next(Map.of()).frame()).isZero();
    }
}
