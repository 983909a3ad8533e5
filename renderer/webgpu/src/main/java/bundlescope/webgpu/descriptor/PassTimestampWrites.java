package bundlescope.webgpu.descriptor;

import bundlescope.webgpu.resource.GpuQuerySet;
import org.jspecify.annotations.Nullable;

/// Where a pass of either kind writes the times of its start and end.
public record PassTimestampWrites(
        GpuQuerySet querySet,
        @Nullable Long beginningOfPassWriteIndex,
        @Nullable Long endOfPassWriteIndex) {}
