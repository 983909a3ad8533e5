package bundlescope.ui;

import static bundlescope.ui.TimedWindow.act;
import static bundlescope.ui.TimedWindow.get;
import static bundlescope.ui.TimedWindow.sample;

import bundlescope.scene.run.Picture;
import bundlescope.ui.workspace.CostHistory;
import bundlescope.ui.workspace.Playback;
import bundlescope.webgpu.type.Mode;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.List;
import javafx.animation.AnimationTimer;

/// Times the whole window as it starts and plays.
///
/// | part | workload |
/// | --- | --- |
/// | first picture | from the start of the JVM until the first sample's picture has been laid out for the screen |
/// | play | samples with a 1280x720 canvas for 5 s each: frames shown a second, and the longest gap between pulses |
/// | chart | what the CPU time pane says of a benchmark in each mode, to hold against `bundlescope bench` |
public final class WindowBenchmark {
    private static final List<String> SAMPLES = List.of("basics/live-uniform", "basics/shelves", "basics/batch");

    private final TimedWindow window;
    private final Playback playback;

    private WindowBenchmark(TimedWindow window) {
        this.window = window;
        playback = window.playback;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        try (var window = new TimedWindow()) {
            System.out.printf(
                    "first picture: %d ms%n",
                    ManagementFactory.getRuntimeMXBean().getUptime());
            var benchmark = new WindowBenchmark(window);
            benchmark.play();
            benchmark.chart();
        }
    }

    private void play() throws InterruptedException {
        for (String name : SAMPLES) {
            window.open(Rounds.resized(sample(name), 1280, 720), true);
            Thread.sleep(2000);
            var meter = new PulseMeter();
            act(meter::start);
            Thread.sleep(5000);
            act(meter::stop);
            System.out.printf(
                    "play %s: %.1f frames/s, longest gap %d ms%n",
                    name, meter.pictures / 5.0, meter.longestGap / 1_000_000);
        }
    }

    /// Counts the pulses that have a new picture to show.
    private final class PulseMeter extends AnimationTimer {
        private int pictures;
        private long longestGap;
        private long lastPulse;
        private Picture last;

        @Override
        public void handle(long pulseTime) {
            long now = System.nanoTime();
            longestGap = lastPulse == 0 ? 0 : Math.max(longestGap, now - lastPulse);
            lastPulse = now;
            pictures += playback.pictureProperty().get() == last ? 0 : 1;
            last = playback.pictureProperty().get();
        }
    }

    private void chart() {
        window.open(sample("bench/animometer-offsets"), true);
        for (Mode mode : Mode.values()) {
            act(() -> playback.modeProperty().set(mode));
            window.until(() -> playback.costs().of(mode).size() == CostHistory.LENGTH);
            long[] nanos = get(() -> playback.costs().of(mode)).stream()
                    .mapToLong(cost -> cost.cpu().cpuNanos() / 1000)
                    .sorted()
                    .toArray();
            System.out.printf(
                    "chart %s: median %d us, 80%% in %d..%d%n",
                    mode.idlName(), nanos[nanos.length / 2], nanos[nanos.length / 10], nanos[nanos.length * 9 / 10]);
        }
    }
}
