package bundlescope.ui;

import static bundlescope.ui.TimedWindow.act;
import static bundlescope.ui.TimedWindow.get;
import static bundlescope.ui.TimedWindow.sample;

import bundlescope.debugger.compare.Spread;
import bundlescope.debugger.text.Times;
import bundlescope.scene.Scene;
import bundlescope.scene.bench.Benchmark;
import bundlescope.scene.run.Picture;
import bundlescope.ui.workspace.CostHistory;
import bundlescope.ui.workspace.Playback;
import bundlescope.webgpu.type.Mode;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.OptionalInt;
import javafx.animation.AnimationTimer;

/// Times the whole window as it starts and plays. For the figures of a display, run it under one:
/// `xvfb-run -s "-screen 0 1280x720x24" scripts/benchmark window`.
///
/// | part | workload |
/// | --- | --- |
/// | first picture | from the start of the JVM, with no AOT cache, until the first sample's picture is laid out |
/// | play | samples in a 1280x720 window: frames shown a second, the longest gap, and CPU time a frame |
/// | chart | what the CPU time pane says of 2,000 draws in each mode, and then what `bench` says |
public final class WindowBenchmark {
    private static final List<String> SAMPLES = List.of("basics/live-uniform", "basics/shelves", "basics/batch");
    private static final Duration SETTLING = Duration.ofSeconds(2);
    private static final Duration PLAYING = Duration.ofSeconds(3);

    private final TimedWindow window;
    private final Playback playback;

    private WindowBenchmark(TimedWindow window) {
        this.window = window;
        playback = window.playback;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        try (var window = new TimedWindow()) {
            System.out.printf(
                    "first picture: %d ms (goal: under 3000), %d ms of CPU%n",
                    ManagementFactory.getRuntimeMXBean().getUptime(),
                    processCpu().toMillis());
            var benchmark = new WindowBenchmark(window);
            benchmark.play("the first sample as it is", window.document.scene());
            for (String name : SAMPLES) {
                benchmark.play(name + " at 1280x720", Rounds.resized(sample(name), 1280, 720));
            }
            benchmark.chart(sample("bench/animometer-offsets").withParam("draws", 2_000));
        }
    }

    private static Duration processCpu() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }

    private void play(String name, Scene scene) throws InterruptedException {
        window.open(scene, true);
        Thread.sleep(SETTLING);
        var meter = new PulseMeter();
        Duration before = processCpu();
        act(meter::start);
        Thread.sleep(PLAYING);
        act(meter::stop);
        System.out.printf(
                "play %s: %.1f frames/s (goal: 50), longest gap %d ms (goal: under 100), %.1f ms of CPU a frame%n",
                name,
                meter.pictures / (double) PLAYING.toSeconds(),
                meter.longestGap / 1_000_000,
                (double) processCpu().minus(before).toMillis() / meter.pictures);
    }

    /// Counts the pulses that have a new picture to show, and finds the longest wait for one.
    private final class PulseMeter extends AnimationTimer {
        private int pictures;
        private long longestGap;
        private long lastShown;
        private Picture last;

        @Override
        public void handle(long pulseTime) {
            if (playback.pictureProperty().get() != last) {
                long now = System.nanoTime();
                longestGap = pictures++ == 0 ? 0 : Math.max(longestGap, now - lastShown);
                lastShown = now;
                last = playback.pictureProperty().get();
            }
        }
    }

    /// The chart comes first, so that it gains nothing from the warm-up of `bench`.
    private void chart(Scene scene) {
        window.open(scene, true);
        var charted = new EnumMap<Mode, Spread>(Mode.class);
        for (Mode mode : Mode.values()) {
            act(() -> playback.modeProperty().set(mode));
            window.until(() -> playback.costs().of(mode).size() == CostHistory.LENGTH);
            charted.put(mode, Spread.ofCpu(get(() -> playback.costs().of(mode))));
        }
        act(playback::pause);
        charted.forEach((mode, spread) -> {
            var figures = window.shell
                    .workspace()
                    .engine()
                    .submit((adapter, _) ->
                            new Benchmark(adapter, mode, () -> false).measure(scene, OptionalInt.empty()))
                    .result()
                    .join();
            System.out.printf(
                    "chart %s: median %s; bench %s (goal: within the chart's %s)%n",
                    mode.idlName(),
                    Times.format(spread.median()),
                    Times.format(figures.cpuMicros() * 1e3),
                    spread.range());
        });
    }
}
