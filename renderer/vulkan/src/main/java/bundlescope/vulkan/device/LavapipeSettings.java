package bundlescope.vulkan.device;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.invoke.MethodHandle;
import java.util.Objects;
import org.lwjgl.system.Platform;

/// Turns off lavapipe's linear rasterizer, a shortcut for desktop compositing that draws push constants in
/// wrong colours. The driver has no switch for it but a variable in the process's environment.
final class LavapipeSettings {
    private static final String VARIABLE = "LP_PERF";
    private static final String FLAG = "no_rast_linear";

    private static boolean applied;

    private LavapipeSettings() {}

    /// Call before the first instance is made.
    static synchronized void apply() {
        String given = Objects.requireNonNullElse(System.getenv(VARIABLE), "");
        if (!applied && !given.contains(FLAG)) {
            setEnvironment(given.isEmpty() ? FLAG : given + "," + FLAG);
        }
        applied = true;
    }

    private static void setEnvironment(String value) {
        Linker linker = Linker.nativeLinker();
        MethodHandle putenv = linker.downcallHandle(
                linker.defaultLookup().findOrThrow(Platform.get() == Platform.WINDOWS ? "_putenv" : "putenv"),
                FunctionDescriptor.of(JAVA_INT, ADDRESS));
        try {
            // The C library keeps the pointer, so the text must outlive everything.
            int _ = (int) putenv.invokeExact(Arena.global().allocateFrom(VARIABLE + "=" + value));
        } catch (Throwable e) {
            throw new IllegalStateException("Cannot set " + VARIABLE, e);
        }
    }
}
