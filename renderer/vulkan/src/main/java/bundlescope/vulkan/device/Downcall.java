package bundlescope.vulkan.device;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.SwitchPoint;

/// Calls a `vkCmd` function for about the price of a call in C.
///
/// An ordinary native call tells the JVM that the thread has left Java, and pays a memory fence for that. Recording a
/// command is brief, so these calls are *critical* ones, which skip it. A critical call must never call back into
/// Java, so they all become ordinary once the validation layer has a listener.
///
/// Every 64-bit calling convention lets a function ignore further arguments, and the upper half of a 32-bit one. So
/// one signature serves for all functions that take up to eight integers, handles and pointers.
public final class Downcall {
    private static final SwitchPoint NO_CALLBACKS = new SwitchPoint();
    private static final FunctionDescriptor SIGNATURE = FunctionDescriptor.ofVoid(
            JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG);
    private static final MethodHandle CALL = NO_CALLBACKS.guardWithTest(
            Linker.nativeLinker().downcallHandle(SIGNATURE, Linker.Option.critical(false)),
            Linker.nativeLinker().downcallHandle(SIGNATURE));

    private Downcall() {}

    static void expectCallbacks() {
        SwitchPoint.invalidateAll(new SwitchPoint[] {NO_CALLBACKS});
    }

    public static void call(long function, long a, long b, long c, long d, long e, long f, long g, long h) {
        try {
            CALL.invokeExact(MemorySegment.ofAddress(function), a, b, c, d, e, f, g, h);
        } catch (RuntimeException | Error unchecked) {
            throw unchecked;
        } catch (Throwable impossible) {
            throw new AssertionError(impossible);
        }
    }
}
