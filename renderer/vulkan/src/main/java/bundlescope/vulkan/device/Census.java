package bundlescope.vulkan.device;

import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLongArray;

/// Counts the live Vulkan objects of a device, so that a leak can be seen.
public final class Census {
    public enum Kind {
        BUFFER,
        IMAGE,
        IMAGE_VIEW,
        QUERY_POOL,
        DESCRIPTOR_POOL,
        DESCRIPTOR_SET,
        COMMAND_POOL,
        SECONDARY_COMMAND_BUFFER,
        /// Pipelines, layouts and samplers, in use or cached.
        SHARED_OBJECT,
        /// Not objects, but the bytes of the buffers and images.
        MEMORY_BYTES
    }

    private final AtomicLongArray counts = new AtomicLongArray(Kind.values().length);

    public void add(Kind kind, long change) {
        counts.addAndGet(kind.ordinal(), change);
    }

    public Map<Kind, Long> snapshot() {
        Map<Kind, Long> snapshot = new EnumMap<>(Kind.class);
        for (Kind kind : Kind.values()) {
            snapshot.put(kind, counts.get(kind.ordinal()));
        }
        return snapshot;
    }
}
