package bundlescope.debugger.engine;

import bundlescope.webgpu.backend.AdapterInfo;
import org.jspecify.annotations.Nullable;

/// The device that the engine opened.
///
/// @param trouble why there is no GPU, in which case scenes are only validated; else null
public record DeviceStatus(AdapterInfo info, @Nullable String trouble) {
    public boolean draws() {
        return info.kind() != AdapterInfo.Kind.NONE;
    }
}
