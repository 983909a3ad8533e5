package bundlescope.debugger.engine;

import bundlescope.scene.run.Picture;
import bundlescope.scene.run.RunError;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// How far a [Player] has come.
///
/// @param frame the last that ran; -1 for setup
/// @param arrived false if the cue's frame is still ahead, and the player should be asked again
/// @param picture the last that this run drew
/// @param costs of each frame that ran for this shot
/// @param errors the first of each kind at each step, since the scene or a param last changed
public record Shot(
        int frame, boolean arrived, @Nullable Picture picture, List<FrameCost> costs, List<RunError> errors) {}
