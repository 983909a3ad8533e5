package bundlescope.ui;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/// Looks for a leak in 500 rounds of open, edit, resize and close.
public final class WindowMemoryBenchmark {
    private static final int ROUNDS = 500;
    private static final Path STATUS = Path.of("/proc/self/status");

    private WindowMemoryBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        try (var window = new TimedWindow()) {
            for (int round = 1; round <= ROUNDS; round++) {
                for (Runnable action : Rounds.of(window.shell, round)) {
                    TimedWindow.act(action);
                    window.until(window.playback::isSettled);
                }
                if (round % (ROUNDS / 5) == 0) {
                    report(round, window);
                }
            }
        }
    }

    private static void report(int round, TimedWindow window) throws IOException, InterruptedException {
        System.gc();
        // The collector hands the free part of the heap back a moment later.
        Thread.sleep(Duration.ofSeconds(2));
        var memory = ManagementFactory.getMemoryMXBean();
        System.out.printf(
                "after %d rounds (goal: flat): heap %.1f MB, %s, %d threads, Vulkan %s%n",
                round,
                memory.getHeapMemoryUsage().getUsed() / 1e6,
                resident(),
                Thread.activeCount(),
                window.adapter().liveObjects());
    }

    private static String resident() throws IOException {
        return Files.exists(STATUS)
                ? Files.readString(STATUS).replaceFirst("(?s).*VmRSS:\\s*(\\d+ kB).*", "resident $1")
                : "resident size unknown";
    }
}
