package bundlescope.debugger.frame;

import bundlescope.scene.SceneException;
import bundlescope.scene.json.Pointer;
import bundlescope.webgpu.core.GpuObject;

/// The debugger's own objects on a run's device.
public final class Scratch {
    private Scratch() {}

    /// Returns an object that the debugger made for itself, or says why it cannot go on.
    public static <T extends GpuObject> T valid(T object) {
        if (!object.isValid()) {
            throw refusal("The device has no room for the debugger's own copy of this frame");
        }
        return object;
    }

    public static SceneException refusal(String reason) {
        return new SceneException(SceneException.Kind.FAILED, reason, Pointer.ROOT);
    }
}
