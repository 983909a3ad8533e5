package bundlescope.app;

import bundlescope.debugger.warning.WarningInspector;
import bundlescope.samples.Samples;
import bundlescope.scene.Scene;
import bundlescope.scene.check.Check;
import bundlescope.scene.check.Report;
import bundlescope.vulkan.VulkanAdapter;
import bundlescope.vulkan.VulkanOptions;
import bundlescope.vulkan.device.NoDeviceException;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.type.Mode;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;

/// Checks the samples with the most objects, commands and bundles at their own size and at ten times that.
///
/// Time is the CPU time of the checking thread, the least of a few runs: reading, three frames, the picture and the
/// warnings. Memory is what the heap and the driver hold at the last frame.
public final class ScalingBenchmark {
    private static final int DRAWS = 10_000;
    private static final int GOAL = 12;
    private static final int RUNS = 3;
    private static final List<String> SAMPLES = List.of("animometer-groups", "meshes", "bundle-per-draw");

    private ScalingBenchmark() {}

    public static void main(String[] args) throws NoDeviceException {
        for (String name : SAMPLES) {
            Scene sample = Samples.named("bench/" + name).orElseThrow().scene();
            Scene small = sample.withParam("draws", DRAWS);
            Scene large = sample.withParam("draws", 10 * DRAWS);
            // The large one comes first and warms the code, so that neither figure is the compiler's.
            double largeMillis = onNewDevice(adapter -> millis(large, adapter));
            print(name, "ms", onNewDevice(adapter -> millis(small, adapter)), largeMillis);
            print(
                    name,
                    "MiB",
                    onNewDevice(adapter -> mebibytes(small, adapter)),
                    onNewDevice(adapter -> mebibytes(large, adapter)));
        }
    }

    /// What one run leaves in a device's pools would serve the next, which would then seem to need less.
    private static <T> T onNewDevice(Function<Adapter, T> measure) throws NoDeviceException {
        try (Adapter adapter = VulkanAdapter.open(VulkanOptions.defaults())) {
            return measure.apply(adapter);
        }
    }

    private static double millis(Scene scene, Adapter adapter) {
        var threads = ManagementFactory.getThreadMXBean();
        return IntStream.range(0, RUNS)
                .mapToDouble(_ -> {
                    long start = threads.getCurrentThreadCpuTime();
                    run(Check.in(Mode.NATIVE).inspectedBy(WarningInspector::new), Scene.parse(scene.text()), adapter);
                    return (threads.getCurrentThreadCpuTime() - start) / 1e6;
                })
                .min()
                .orElseThrow();
    }

    private static double mebibytes(Scene scene, Adapter adapter) {
        long before = HeldMemory.now().total();
        long[] held = {0};
        run(
                Check.in(Mode.NATIVE)
                        .reportingTo(frame -> held[0] = frame.frame() == Scene.DEFAULT_FRAMES - 1
                                ? HeldMemory.now().total()
                                : 0),
                scene,
                adapter);
        return (held[0] - before) / (double) (1 << 20);
    }

    private static void run(Check check, Scene scene, Adapter adapter) {
        Report report = check.run(scene, adapter);
        if (!report.isAsExpected()) {
            throw new IllegalStateException(report.status(), report.trouble());
        }
    }

    private static void print(String name, String unit, double small, double large) {
        System.out.printf(
                Locale.ROOT,
                "%-18s %8.1f %-3s at %,d draws, %8.1f at ten times: %4.1f times (goal: at most %d)%n",
                name,
                small,
                unit,
                DRAWS,
                large,
                large / small,
                GOAL);
    }
}
