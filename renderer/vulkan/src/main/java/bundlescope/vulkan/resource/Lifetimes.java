package bundlescope.vulkan.resource;

import bundlescope.vulkan.queue.Timeline;
import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.util.IdentityHashMap;
import java.util.List;

/// Frees the Vulkan side of objects that are destroyed or no longer reachable, as a browser's collector would.
///
/// A small Java object can stand for much native memory, so the heap alone may never prompt a collection. One is
/// due when the live bytes have grown to twice what the last one left, plus some slack. That keeps the
/// cost of collecting in proportion to what is made.
public final class Lifetimes {
    private static final long BYTE_SLACK = 256 << 20;

    private static final class Watch extends PhantomReference<Object> {
        private final Owned owned;
        private final long bytes;

        Watch(Object owner, Owned owned, long bytes, ReferenceQueue<Object> queue) {
            super(owner, queue);
            this.owned = owned;
            this.bytes = bytes;
        }
    }

    private final Timeline timeline;
    private final ReferenceQueue<Object> unreachable = new ReferenceQueue<>();
    private final IdentityHashMap<Owned, Watch> live = new IdentityHashMap<>();
    private long liveBytes;
    private long byteThreshold = BYTE_SLACK;

    public Lifetimes(Timeline timeline) {
        this.timeline = timeline;
    }

    /// Ties a handle, which must not refer to its owner, to the owner's life.
    ///
    /// @param bytes what it counts towards the memory budget
    public <T extends Owned> T tie(Object owner, T owned, long bytes) {
        live.put(owned, new Watch(owner, owned, bytes, unreachable));
        liveBytes += bytes;
        return owned;
    }

    /// Frees it once the GPU is done with it, unless that has been seen to.
    public void release(Owned owned) {
        Watch watch = live.remove(owned);
        if (watch != null) {
            watch.clear();
            liveBytes -= watch.bytes;
            owned.retire();
            timeline.freeLater(owned, watch.bytes);
        }
    }

    /// Releases what the collector has found by itself.
    public void reap() {
        for (Reference<?> found = unreachable.poll(); found != null; found = unreachable.poll()) {
            release(((Watch) found).owned);
        }
    }

    public long liveBytes() {
        return liveBytes;
    }

    public boolean isCollectionDue() {
        return liveBytes > byteThreshold;
    }

    /// Releases everything that is unreachable now.
    public void collect() {
        System.gc();
        // Another thread fills the queue some time later, but the references are cleared already.
        for (Watch watch : List.copyOf(live.values())) {
            if (watch.refersTo(null)) {
                release(watch.owned);
            }
        }
        byteThreshold = 2 * liveBytes + BYTE_SLACK;
    }

    /// Frees everything at once. The GPU must be done.
    public void close() {
        live.keySet().forEach(Owned::free);
        live.clear();
    }
}
