package bundlescope.ui;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;

/// Finds the longest time for which an event had to wait for the FX thread, by sending it one after another.
final class HoldMeter {
    private static final long GAP_NANOS = 1_000_000;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    /// @param millis by the clock, which counts the collector's pauses and other programs too
    /// @param cpuMillis the most work that the FX thread itself did in one such wait
    /// @param collectorMillis how long the collector had all threads stopped in the longest wait
    record Hold(long millis, long cpuMillis, long collectorMillis) {}

    private HoldMeter() {}

    static Hold during(Runnable work) {
        var done = new AtomicBoolean();
        var probing = new CompletableFuture<Boolean>();
        var longest = CompletableFuture.supplyAsync(() -> probeUntil(done, probing), Thread.ofPlatform()::start);
        probing.join();
        try {
            work.run();
        } finally {
            done.set(true);
        }
        return longest.join();
    }

    private static Hold probeUntil(AtomicBoolean done, CompletableFuture<Boolean> probing) {
        long nanos = 0;
        long cpuNanos = 0;
        long collectorMillis = 0;
        long cpuBefore = TimedWindow.get(THREADS::getCurrentThreadCpuTime);
        probing.complete(true);
        do {
            LockSupport.parkNanos(GAP_NANOS);
            long collectedBefore = collectorMillis();
            long sent = System.nanoTime();
            long[] reached = TimedWindow.get(() -> new long[] {System.nanoTime(), THREADS.getCurrentThreadCpuTime()});
            if (reached[0] - sent > nanos) {
                nanos = reached[0] - sent;
                collectorMillis = collectorMillis() - collectedBefore;
            }
            cpuNanos = Math.max(cpuNanos, reached[1] - cpuBefore);
            cpuBefore = reached[1];
        } while (!done.get());
        return new Hold(nanos / 1_000_000, cpuNanos / 1_000_000, collectorMillis);
    }

    private static long collectorMillis() {
        return ManagementFactory.getGarbageCollectorMXBeans().stream()
                .mapToLong(GarbageCollectorMXBean::getCollectionTime)
                .sum();
    }
}
