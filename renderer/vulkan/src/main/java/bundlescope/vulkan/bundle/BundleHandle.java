package bundlescope.vulkan.bundle;

import bundlescope.webgpu.backend.Handle;
import bundlescope.webgpu.encoder.GpuRenderBundle;
import org.jspecify.annotations.Nullable;

/// What has happened to a bundle in native mode. Its secondary command buffers are in the [SecondaryCache].
public final class BundleHandle implements Handle {
    boolean wasRecorded;

    @Nullable
    ReplayReason replayReason;

    /// When it was last replayed, on the cache's clock.
    long replayedAt;

    static BundleHandle of(GpuRenderBundle bundle) {
        return (BundleHandle) bundle.handle();
    }

    boolean hasRun() {
        return wasRecorded || replayReason != null;
    }
}
