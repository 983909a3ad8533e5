package bundlescope.ui;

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
    record Hold(long millis, long cpuMillis) {}

    private HoldMeter() {}

    static Hold during(Runnable work) {
        var done = new AtomicBoolean();
        var longest = CompletableFuture.supplyAsync(() -> probeUntil(done), Thread.ofPlatform()::start);
        try {
            work.run();
        } finally {
            done.set(true);
        }
        return longest.join();
    }

    private static Hold probeUntil(AtomicBoolean done) {
        long nanos = 0;
        long cpuNanos = 0;
        long cpuBefore = TimedWindow.get(THREADS::getCurrentThreadCpuTime);
        while (!done.get()) {
            LockSupport.parkNanos(GAP_NANOS);
            long sent = System.nanoTime();
            long[] reached = TimedWindow.get(() -> new long[] {System.nanoTime(), THREADS.getCurrentThreadCpuTime()});
            nanos = Math.max(nanos, reached[0] - sent);
            cpuNanos = Math.max(cpuNanos, reached[1] - cpuBefore);
            cpuBefore = reached[1];
        }
        return new Hold(nanos / 1_000_000, cpuNanos / 1_000_000);
    }
}
