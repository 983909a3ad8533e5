package bundlescope.ui;

import bundlescope.debugger.engine.Engine;
import bundlescope.samples.Samples;
import bundlescope.scene.Scene;
import bundlescope.scene.run.Picture;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.workspace.CostHistory;
import bundlescope.ui.workspace.Document;
import bundlescope.ui.workspace.Playback;
import bundlescope.ui.workspace.SampleScene;
import bundlescope.ui.workspace.Source;
import bundlescope.webgpu.type.Mode;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.stage.Stage;

/// Times the real window on a real display, such as Xvfb. The arguments choose among `play`, `edit`, `chart` and
/// `memory`; the first picture is always timed.
///
/// | part | workload |
/// | --- | --- |
/// | first picture | from the start of the JVM until the first sample's picture has been laid out for the screen |
/// | `play` | samples with a 1280x720 canvas for 5 s each: frames shown a second, and the longest gap between pulses |
/// | `edit` | 20 edits of each paused sample, each until its picture has been laid out: median and worst |
/// | `chart` | what the CPU time pane says of a benchmark in each mode, to hold against `bundlescope bench` |
/// | `memory` | 500 rounds of open, edit, resize and close: heap, resident memory and threads |
public final class WindowBenchmark {
    private static final List<String> SAMPLES = List.of("basics/live-uniform", "basics/shelves", "basics/batch");

    private final Shell shell;
    private final Document document;
    private final Playback playback;
    private final Queue<BooleanSupplier> watchers = new ConcurrentLinkedQueue<>();

    private WindowBenchmark(Shell shell) {
        this.shell = shell;
        document = shell.workspace().document();
        playback = shell.workspace().playback();
        shell.stage().getScene().addPostLayoutPulseListener(() -> watchers.removeIf(BooleanSupplier::getAsBoolean));
    }

    public static void main(String[] args) throws Exception {
        var samples = Samples.all().stream()
                .map(s -> new SampleScene(s.name(), s.title(), s::scene, s::task))
                .toList();
        var environment = new Environment(
                WindowTest::vulkan, samples, null, Files.createTempDirectory("bundlescope"), "benchmark");
        try (var engine = new Engine(environment.adapters())) {
            Platform.startup(() -> {});
            var benchmark = onFx(() -> new WindowBenchmark(MainWindow.show(new Stage(), environment, engine, _ -> {})));
            benchmark.run(args.length == 0 ? List.of("play", "edit", "chart", "memory") : List.of(args));
        } finally {
            Platform.exit();
        }
    }

    private void run(List<String> parts) throws InterruptedException {
        until(() -> playback.pictureProperty().get() != null);
        System.out.printf(
                "first picture: %d ms%n", ManagementFactory.getRuntimeMXBean().getUptime());
        for (String part : parts) {
            switch (part) {
                case "play" -> play();
                case "edit" -> SAMPLES.forEach(this::edit);
                case "chart" -> chart();
                case "memory" -> memory();
                default -> throw new IllegalArgumentException("No such part: " + part);
            }
        }
        act(shell.stage()::hide);
    }

    private void play() throws InterruptedException {
        for (String name : SAMPLES) {
            open(resized(sample(name), 1280, 720), true);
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

    private void edit(String name) {
        open(sample(name), false);
        long[] millis = new long[20];
        for (int i = 0; i < millis.length; i++) {
            int size = 300 + i;
            long start = System.nanoTime();
            act(() -> document.edit("Resize", scene -> resized(scene, size, size)));
            until(() -> playback.pictureProperty().get().width() == size);
            millis[i] = (System.nanoTime() - start) / 1_000_000;
        }
        Arrays.sort(millis);
        System.out.printf(
                "edit %s: median %d ms, worst %d ms%n", name, millis[millis.length / 2], millis[millis.length - 1]);
    }

    private void chart() {
        open(sample("bench/animometer-offsets"), true);
        for (Mode mode : Mode.values()) {
            act(() -> playback.modeProperty().set(mode));
            until(() -> playback.costs().of(mode).size() == CostHistory.LENGTH);
            long[] nanos = onFx(() -> playback.costs().of(mode)).stream()
                    .mapToLong(cost -> cost.cpu().cpuNanos() / 1000)
                    .sorted()
                    .toArray();
            System.out.printf(
                    "chart %s: median %d us, 80%% in %d..%d%n",
                    mode.idlName(), nanos[nanos.length / 2], nanos[nanos.length / 10], nanos[nanos.length * 9 / 10]);
        }
    }

    private void memory() {
        for (int round = 1; round <= 500; round++) {
            int size = 200 + round % 97;
            open(sample(SAMPLES.get(round % SAMPLES.size())), false);
            act(() -> document.edit("Resize", scene -> resized(scene, size, size)));
            act(() -> shell.stage().setWidth(900.0 + size));
            until(playback::isSettled);
            open(Scene.EMPTY, false);
            if (round % 100 == 0) {
                System.gc();
                long heap =
                        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
                System.out.printf(
                        "memory after %d rounds: heap %.1f MB, %d threads, %s%n",
                        round, heap / 1e6, Thread.activeCount(), resident());
            }
        }
    }

    private static String resident() {
        try (var lines = Files.lines(Path.of("/proc/self/status"))) {
            return lines.filter(line -> line.startsWith("VmRSS"))
                    .findAny()
                    .orElse("")
                    .replaceAll("\\s+", " ");
        } catch (IOException _) {
            return "resident size unknown";
        }
    }

    private static Scene sample(String name) {
        return Samples.named(name).orElseThrow().scene();
    }

    private static Scene resized(Scene scene, int width, int height) {
        return new Scene(scene.json()
                .with(
                        "canvas",
                        scene.json().object("canvas").with("width", width).with("height", height)));
    }

    private void open(Scene scene, boolean playing) {
        act(() -> {
            document.open(scene, new Source.Untitled());
            playback.playingProperty().set(playing);
        });
        until(playback::isSettled);
    }

    /// Waits for the first pulse in which the condition holds.
    private void until(BooleanSupplier condition) {
        var met = new CompletableFuture<Boolean>();
        watchers.add(() -> {
            Platform.requestNextPulse();
            return condition.getAsBoolean() && met.complete(true);
        });
        act(Platform::requestNextPulse);
        met.orTimeout(2, TimeUnit.MINUTES).join();
    }

    private static void act(Runnable action) {
        CompletableFuture.runAsync(action, Platform::runLater).join();
    }

    private static <T> T onFx(Supplier<T> value) {
        return CompletableFuture.supplyAsync(value, Platform::runLater).join();
    }
}
