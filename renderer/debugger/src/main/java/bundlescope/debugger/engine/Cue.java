package bundlescope.debugger.engine;

import bundlescope.scene.Param;
import bundlescope.scene.Scene;
import bundlescope.webgpu.type.Mode;
import java.util.Map;
import java.util.OptionalInt;

/// What a [Player] is asked to show.
///
/// @param scene compiled again only if it is another object than last time
/// @param params values in place of the scene's own
/// @param take any other number than last time starts the run again
/// @param frame the frame to reach; empty for the next, which after the last of a scene with a length is the first
public record Cue(Scene scene, Map<String, Double> params, Mode mode, int take, OptionalInt frame) {
    /// The next frame of the same scene in another mode.
    public Cue nextIn(Mode other) {
        return new Cue(scene, params, other, take, OptionalInt.empty());
    }

    double valueOf(Param param) {
        return params.getOrDefault(param.name(), param.value());
    }
}
