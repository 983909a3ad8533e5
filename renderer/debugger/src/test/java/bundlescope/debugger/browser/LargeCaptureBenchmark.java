package bundlescope.debugger.browser;

import bundlescope.debugger.TestGpu;
import bundlescope.scene.Scene;
import bundlescope.scene.SceneFiles;
import bundlescope.scene.compile.Program;
import bundlescope.scene.run.Run;
import bundlescope.webgpu.type.Mode;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/// Times opening two three.js captures of about 100 MB, one mostly steps and one mostly texels: reading, compiling, and
/// running up to the first picture. Run it with `-Xmx1g`. Files given as arguments are opened instead.
public final class LargeCaptureBenchmark {
    private static final List<String> PAGES = List.of("three.html?side=195", "three.html?texels=4400");

    private LargeCaptureBenchmark() {}

    public static void main(String[] args) throws Exception {
        System.out.printf("heap limit %,d MB%n", Runtime.getRuntime().maxMemory() >> 20);
        for (String name : args.length > 0 ? List.of(args) : PAGES) {
            open(name, args.length > 0 ? Path.of(name) : Captured.file(name));
        }
        System.exit(0);
    }

    private static void open(String name, Path file) throws Exception {
        long start = System.nanoTime();
        Scene scene = SceneFiles.read(file);
        long read = System.nanoTime();
        Program program = Program.compile(scene);
        long compiled = System.nanoTime();
        try (Run run = Run.open(program, TestGpu.adapter(), Mode.NATIVE)) {
            int errors = run.setup().errors().size() + run.frame().errors().size();
            run.picture();
            long drawn = System.nanoTime();
            System.gc();
            System.out.printf(
                    "%s: %,d MB, %,d steps, %d errors: read %.1f s, compiled %.1f s, first picture %.1f s; %,d MB of heap%n",
                    name,
                    Files.size(file) / 1_000_000,
                    scene.activeCalls().count(),
                    errors,
                    (read - start) / 1e9,
                    (compiled - start) / 1e9,
                    (drawn - start) / 1e9,
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20);
        }
    }
}
