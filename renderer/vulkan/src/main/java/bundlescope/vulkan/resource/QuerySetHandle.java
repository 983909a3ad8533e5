package bundlescope.vulkan.resource;

import bundlescope.vulkan.device.Gpu;
import bundlescope.vulkan.queue.QueryPool;
import bundlescope.webgpu.resource.GpuQuerySet;
import java.util.BitSet;

/// A query set. It knows which queries have been written, as the others must resolve to 0.
public final class QuerySetHandle implements Owned {
    private final QueryPool pool;
    private final BitSet written = new BitSet();

    public QuerySetHandle(Gpu gpu, GpuQuerySet querySet) {
        pool = QueryPool.create(gpu, Enums.vk(querySet.type()), Math.max(1, (int) querySet.count()));
    }

    public static QuerySetHandle of(GpuQuerySet querySet) {
        return (QuerySetHandle) querySet.handle();
    }

    /// The `VkQueryPool`.
    public long vk() {
        return pool.handle();
    }

    public BitSet written() {
        return written;
    }

    @Override
    public void free() {
        pool.free();
    }
}
