package bundlescope.debugger.compare;

import bundlescope.scene.Scene;
import bundlescope.scene.json.Pointer;
import bundlescope.webgpu.backend.AdapterInfo;
import bundlescope.webgpu.type.Mode;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
/// Comparisons made of given figures, so that no test depends on a clock.

final class Supplied {
    static final AdapterInfo GPU = new AdapterInfo("A GPU", "", AdapterInfo.Kind.HARDWARE);

    private Supplied() {}

    /// Twenty frames that wander by up to 2% around a time.
    static Timing around(long micros) {
        return new Timing(IntStream.range(0, 20)
                .mapToObj(i -> new Timing.Frame(micros * (1000 + (i * 7L + micros) % 5 * 10 - 20), micros * 2000, 0))
                .toList());
    }

    static Census.Group group(String name, double commands, double callsRecording) {
        double atLoad = callsRecording > 0 ? 0 : commands + 2;
        return new Census.Group(
                Pointer.ROOT, name, 1, commands / 2, commands, commands - 1 - callsRecording, atLoad, callsRecording);
    }

    static Rivals rivals(boolean whatIf, Census.Group... groups) {
        double commands = Stream.of(groups).mapToDouble(Census.Group::commands).sum();
        double saved = Stream.of(groups).mapToDouble(Census.Group::callsSaved).sum();
        var census = new Census(8 + commands - saved, 8 + commands, commands / 2, List.of(groups), 1);
        return new Rivals(Scene.EMPTY, Scene.EMPTY, whatIf, census, census.directCalls());
    }

    static Comparison comparison(Rivals rivals, Timing direct, Timing replay, long recordingMicros) {
        var timings = Map.of(Mode.DIRECT, direct, Mode.REPLAY, replay, Mode.NATIVE, around(10));
        return new Comparison(rivals, GPU, timings, recordingMicros * 1000, 50_000_000, true);
    }

    static Comparison comparison(long directMicros, long replayMicros) {
        return comparison(rivals(false, group("all", 2000, 0)), around(directMicros), around(replayMicros), 1500);
    }
}
